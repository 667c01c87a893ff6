// Playwright's loader hooks cost about 3 ms a module, in the runner and in each worker, so the entries are bundled.
import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { dist, root } from './paths.js';
import { HELPERS } from './platforms/helpers.js';

/** These share classes and state within one process, so they share chunks. */
const LIBRARY = {
  index: 'entries/index.ts',
  driver: 'entries/driver.ts',
  renderer: 'entries/renderer.ts',
  vitest: 'entries/vitest.ts',
  'zero-config': 'packages/frontends/playwright/src/zero-config.ts',
};
const COMMANDS = {
  cli: 'packages/frontends/cli/src/index.ts',
  'session-daemon': 'packages/tools/sessions/src/daemon/main.ts',
};
/** A runner loads each reporter by its path, and our own code starts the last three as processes. */
const STANDALONE = {
  reporter: 'entries/reporter.ts',
  'vitest-reporter': 'entries/vitest-reporter.ts',
  pruner: 'packages/frontends/playwright/src/reporters/pruner.ts',
  'last-run': 'packages/frontends/playwright/src/reporters/last-run.ts',
  'watchdog-killer': 'packages/runtime/platform/src/unix/watchdog-killer.ts',
  'input-probe': 'packages/runtime/platform/src/windows/input-probe.ts',
  'stub-client': 'packages/runtime/sandbox/src/stubs/stub-client.ts',
};
/** This runs inside the program under test. Only CommonJS can be loaded before a program's own preloads. */
const PRELOAD_FOLDER = 'packages/runtime/driver/src/preload';
const LAZY_LIBRARIES = {
  '@xterm/headless': './packages/core/emulator/src/xterm/lazy-xterm.js',
  fflate: './packages/core/screen/src/images/lazy-fflate.js',
};
const REAL_CLOCK = './packages/runtime/platform/src/real-clock.js';

/**
 * Keeps the code of a plain test in a few chunks. esbuild makes one chunk for each set of importers that share some code,
 * which would be two dozen. This makes every lazily loaded file import the driver, so the driver's code has a single set.
 * Never import lazily a file that the driver also imports directly, because that would make a cycle.
 */
const oneSharedChunk = {
  name: 'one-shared-chunk',
  setup({ onResolve, onLoad, resolve }) {
    const lazyFiles = new Set();
    onResolve({ filter: /^[.#]/ }, async ({ kind, path, importer, resolveDir }) => {
      if (kind === 'dynamic-import')
        lazyFiles.add((await resolve(path, { kind: 'import-statement', importer, resolveDir })).path);
    });
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      if (!lazyFiles.has(path)) return undefined;
      const driver = JSON.stringify(join(root, LIBRARY.driver));
      return { contents: `import ${driver};${readFileSync(path, 'utf8')}`, loader: 'ts' };
    });
  },
};

export async function buildEntries() {
  for (const file of readdirSync(dist('entries')))
    if (/\.js$|^(session-leader|confine)-/.test(file)) rmSync(dist('entries', file));
  copyFileSync(join(root, 'packages/runtime/platform/src/windows/launcher.exe'), dist('entries', 'launcher.exe'));
  for (const { file, folder, distFolder } of HELPERS)
    for (const target of ['entries', distFolder]) copyFileSync(join(folder, file), dist(target, file));
  const bundled = [
    ...(await bundle(LIBRARY, { splitting: true, plugins: [oneSharedChunk] })),
    // No test runner fakes the timers of a command, and a session's command would start slower with the shim.
    ...(await bundle(COMMANDS, { splitting: true, inject: [] })),
    ...(await bundle(STANDALONE)),
    ...(await bundle({ preload: `${PRELOAD_FOLDER}/main.ts` }, { format: 'cjs', inject: [] })),
  ];
  cpSync(join(root, PRELOAD_FOLDER, 'sitecustomize.py'), dist('entries', 'python/sitecustomize.py'));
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

/** Returns the source files that went into the bundles. */
async function bundle(entryPoints, { splitting = false, inject = [REAL_CLOCK], format = 'esm', plugins = [] } = {}) {
  const { metafile } = await build({
    plugins,
    absWorkingDir: root,
    entryPoints,
    outdir: dist('entries'),
    alias: LAZY_LIBRARIES,
    external: ['@playwright/test', 'node-pty', 'vitest'],
    inject,
    bundle: true,
    splitting,
    format,
    outExtension: format === 'cjs' ? { '.js': '.cjs' } : {},
    platform: 'node',
    target: 'node20',
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}
