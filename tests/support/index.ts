import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { root } from '../../scripts/paths.js';
import { base, expect } from './runner.ts';
import { cli, config, makeProject } from './scratch-project.js';

export { isAlive } from './is-alive.js';
export { isVitest, setOptions } from './runner.ts';
export { cli, expect, root };
export const playwrightCli = join(root, 'node_modules/@playwright/test/cli.js');

/** The options for a wait that has to time out while its program is still running. */
export const briefly = { timeout: 50 };

/** Returns the error message of a call or a promise, and throws if it did not fail. */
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
 * Returns the environment for a runner that a test starts. The workspaces that its failing tests keep go into
 * `temporary`. Playwright compiles this checkout's bundles, because they are not in node_modules, and that takes seconds
 * unless all runs share one cache.
 */
export const nestedRunEnv = (temporary) => ({
  TMPDIR: temporary,
  PLAYWRIGHT_TRANSFORM_CACHE_DIR: join(root, 'tests/test-results/compiled'),
});

/** The soak repeats tests many times in one nested run, on a loaded machine. */
const NESTED_TIMEOUT = Math.max(150_000, 30_000 * Number(process.env.STAGELIGHT_REPEATS ?? 1));

/** Returns the helpers with which a test fills the project in `folder`, and runs commands in it through `run`. */
export function projectIn(folder, run, ownEnv) {
  const path = (...parts) => join(folder, ...parts);
  const write = async (files) => {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), content);
    }
  };
  const node = async (args, env = {}) => {
    const result = await run('node', args, { cwd: folder, env: { ...ownEnv, ...env }, timeout: NESTED_TIMEOUT });
    return { ...result, output: stripVTControlCharacters(result.stdout + result.stderr) };
  };
  return {
    dir: folder,
    env: ownEnv,
    path,
    write,
    read: (name) => readFileSync(path(name), 'utf8'),
    node,
    stagelight: (args, env = {}) => node([cli, ...args], env),
    test: (args = [], env = {}) => node([cli, 'test', ...args], env),
    spec: (body, name = 'a.spec.ts') => write({ [name]: spec(body) }),
    config: (settings) => write({ 'playwright.config.ts': config(settings) }),
    snapshots: () => filesIn(path('snapshots')),
  };
}

/** Returns the first attempt of each test in the output of Playwright's JSON reporter, by the test's title. */
export function resultsByTitle(json) {
  const specsOf = (suite) => [...(suite.specs ?? []), ...(suite.suites ?? []).flatMap(specsOf)];
  return Object.fromEntries(specsOf(JSON.parse(json)).map(({ title, tests }) => [title, tests[0].results[0]]));
}

/** Runs `body`, and returns what it printed through `console`. */
export async function printedBy(body) {
  const { log, warn, error } = console;
  let printed = '';
  const collect = (text) => {
    printed += `${text}\n`;
  };
  Object.assign(console, { log: collect, warn: collect, error: collect });
  try {
    await body();
  } finally {
    Object.assign(console, { log, warn, error });
  }
  return stripVTControlCharacters(printed);
}

export const test = base.extend({
  /** Runs a line of bash in the test's terminal. */
  sh: ({ terminal }, use) => use((script, options = {}) => terminal.spawn('bash', ['-c', script], options)),

  /** A small Stagelight project in the workspace. Each run of its tests costs about two CPU-seconds. */
  project: async ({ workspace, run }, use) => {
    makeProject(workspace.dir);
    await workspace.write({ '~/tmp/.keep': '' });
    await use(projectIn(workspace.dir, run, nestedRunEnv(workspace.path('~/tmp'))));
  },
});

export const fixture = (name) => join(root, 'tests/fixtures', name);

/** Returns the engine behind a terminal. The symbol that it is kept under is private to the bundle. */
export const internalsOf = (terminal) => terminal[Object.getOwnPropertySymbols(terminal)[0]].engine;
