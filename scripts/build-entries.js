// Playwright's loader hooks cost about 3 ms a module, in the runner and in each worker, so the entries are bundled.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { dist, root } from './paths.js';
import { LEADER_FOLDER, LEADER_TARGETS } from './platforms/session-leader.js';

/** These share classes and state within one process, so they share chunks. */
const LIBRARY = ['index', 'driver', 'renderer', 'vitest', 'zero-config'];
/** Started as processes of their own, by code that looks for them beside itself. */
const SCRIPTS = {
  sweeper: 'packages/platform/src/unix/sweeper.ts',
  'input-probe': 'packages/platform/src/windows/input-probe.ts',
  'stub-client': 'packages/sandbox/src/stubs/stub-client.ts',
};

export function buildEntries() {
  for (const file of readdirSync(dist('entries')))
    if (/\.js$|^session-leader-/.test(file)) rmSync(dist('entries', file));
  copyFileSync(join(root, 'packages/platform/src/windows/launcher.exe'), dist('entries', 'launcher.exe'));
  for (const system of Object.keys(LEADER_TARGETS))
    for (const folder of ['entries', 'platform/unix'])
      copyFileSync(join(LEADER_FOLDER, `session-leader-${system}`), dist(folder, `session-leader-${system}`));
  const bundled = [
    ...bundle(sources(LIBRARY), { splitting: true }),
    // No runner fakes this one's clock, and a session's command has no time to load another.
    ...bundle(sources(['cli', 'session-daemon']), { splitting: true, inject: [] }),
    ...bundle({ ...sources(['reporter', 'vitest-reporter', 'pruner', 'last-run']), ...SCRIPTS }),
  ];
  writeFileSync(dist('entries', 'LICENSES.txt'), licencesOf(bundled));
}

function licencesOf(files) {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const texts = [...folders].sort().map((folder) => {
    const licence = readdirSync(join(root, folder)).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(join(root, folder, licence), 'utf8')}`;
  });
  return texts.join('\n\n');
}

const sources = (names) => Object.fromEntries(names.map((name) => [name, `src/${name}.ts`]));

/** Gives the files that went in. */
function bundle(entryPoints, { splitting = false, inject = ['./scripts/real-clock.js'] } = {}) {
  const { metafile } = buildSync({
    absWorkingDir: root,
    entryPoints,
    outdir: dist('entries'),
    alias: { '@xterm/headless': './scripts/lazy-xterm.js', fflate: './scripts/lazy-fflate.js' },
    external: ['@playwright/test', 'node-pty', 'vitest'],
    inject,
    bundle: true,
    splitting,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}
