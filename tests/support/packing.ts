import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from 'stagelight/driver';
import { expect, root } from './index.ts';

/** Runs a command as a user would. It gets the real home, for the package managers' settings and caches. */
export function runAsUser(cwd, [command, ...args], env = {}) {
  const inherited = Object.keys(process.env).filter((name) =>
    /^(CI$|TEST_|PW_|FORCE_COLOR|npm_(package|lifecycle|config_local|execpath|config_user_agent))/.test(name),
  );
  const removed = Object.fromEntries(inherited.map((name) => [name, undefined]));
  return run(command, args, { cwd, timeout: 0, env: { ...removed, ...env } });
}

export function outputOfSuccess(result) {
  expect(result.error && result.error + result.stdout + result.stderr).toBeNull();
  return result.stdout;
}

/** Runs a command that has to succeed, and returns its stdout. */
export const succeed = async (cwd, ...words) => outputOfSuccess(await runAsUser(cwd, words));

/** Packs the built checkout as `stagelight.tgz` in a folder, and returns that path. */
export async function packInto(folder) {
  // npm 10 runs `prepare` in spite of --ignore-scripts, which would rebuild dist under the other tests.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  for (const name of ['bin', 'dist']) cpSync(join(root, name), join(folder, name), { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  const [{ filename }] = JSON.parse(await succeed(folder, 'npm', 'pack', '--json'));
  renameSync(join(folder, filename), join(folder, 'stagelight.tgz'));
  return join(folder, 'stagelight.tgz');
}
