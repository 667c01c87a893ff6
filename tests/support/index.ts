import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { root } from '../../scripts/paths.js';
import { base, expect } from './runner.ts';
import { cli, config, makeProject } from './scratch-project.js';

export { isAlive } from './is-alive.js';
export { isVitest, setOptions } from './runner.ts';
export { cli, expect, root };
export const playwrightCli = join(root, 'node_modules/@playwright/test/cli.js');

/** For a wait that has to fail while its program is still running. */
export const briefly = { timeout: 50 };

/** The message of a call that must fail. */
export async function failure(call) {
  try {
    await (typeof call === 'function' ? call() : call);
  } catch (error) {
    return stripVTControlCharacters(error.message);
  }
  throw new Error('This should have failed.');
}

export function filesIn(folder) {
  if (!existsSync(folder)) return [];
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map((entry) => join(entry.parentPath, entry.name).slice(folder.length + 1)).sort();
}

export const spec = (body) => `import { expect, masks, test } from 'stagelight';
const sh = (terminal, script) => terminal.spawn('bash', ['-c', script]);
${body}`;

/**
 * For a Playwright run inside a test. Workspaces that its failing tests keep go with `temporary`. It compiles this
 * checkout's bundles, as they are not in node_modules, which takes seconds unless the runs share a cache.
 */
export const nestedRunEnv = (temporary) => ({
  TMPDIR: temporary,
  PLAYWRIGHT_TRANSFORM_CACHE_DIR: join(root, 'tests/test-results/compiled'),
});

export const test = base.extend({
  /** Runs a line of bash in the test's terminal. */
  sh: ({ terminal }, use) => use((script, options = {}) => terminal.spawn('bash', ['-c', script], options)),

  /** A small Stagelight project in the workspace. */
  project: async ({ workspace, run }, use) => {
    makeProject(workspace.dir);
    await workspace.write({ '~/tmp/.keep': '' });
    const ownEnv = nestedRunEnv(workspace.path('~/tmp'));
    const node = async (args, env = {}) => {
      const result = await run('node', args, {
        cwd: workspace.dir,
        env: { ...ownEnv, ...env },
        timeout: 150_000,
      });
      return { ...result, output: stripVTControlCharacters(result.stdout + result.stderr) };
    };
    await use({
      env: ownEnv,
      node,
      stagelight: (args, env) => node([cli, ...args], env),
      test: (args = [], env = {}) => node([cli, 'test', ...args], env),
      spec: (body, name = 'a.spec.ts') => workspace.write({ [name]: spec(body) }),
      config: (settings) => workspace.write({ 'playwright.config.ts': config(settings) }),
      snapshots: () => filesIn(workspace.path('snapshots')),
    });
  },
});

export const fixture = (name) => join(root, 'tests/fixtures', name);

/** The working parts of a terminal. Their key is private to the bundle. */
export const internalsOf = (terminal) => terminal[Object.getOwnPropertySymbols(terminal)[0]].engine;
