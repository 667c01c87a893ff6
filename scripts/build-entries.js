// Playwright's loader hooks cost about 3 ms a module, in the runner and in each worker, so the entries are bundled.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { dist, installed, root } from './paths.js';

/** These share classes and state within one process, so they share chunks. */
const LIBRARY = ['index', 'driver', 'renderer', 'vitest', 'zero-config'];
/** Started as processes of their own, by code that looks for them beside itself. */
const SCRIPTS = {
  sweeper: 'packages/platform/src/unix/sweeper.ts',
  'input-probe': 'packages/platform/src/windows/input-probe.ts',
  'stub-client': 'packages/sandbox/src/stubs/stub-client.ts',
};

const BUNDLED_LICENCES = ['get-east-asian-width/license', 'fastest-levenshtein/LICENSE.md'];

export function buildEntries() {
  const licences = BUNDLED_LICENCES.map((file) => `${file}\n\n${readFileSync(installed(file), 'utf8')}`);
  writeFileSync(dist('entries', 'LICENSES.txt'), licences.join('\n\n'));
  for (const file of readdirSync(dist('entries'))) if (file.endsWith('.js')) rmSync(dist('entries', file));
  copyFileSync(join(root, 'packages/platform/src/windows/launcher.exe'), dist('entries', 'launcher.exe'));
  bundle(sources(LIBRARY), { splitting: true });
  bundle(sources(['cli']), { splitting: true });
  bundle({ ...sources(['reporter', 'vitest-reporter', 'pruner', 'last-run']), ...SCRIPTS });
}

const sources = (names) => Object.fromEntries(names.map((name) => [name, `src/${name}.ts`]));

function bundle(entryPoints, { splitting = false } = {}) {
  buildSync({
    absWorkingDir: root,
    entryPoints,
    outdir: dist('entries'),
    alias: { '@xterm/headless': './scripts/lazy-xterm.js', fflate: './scripts/lazy-fflate.js' },
    external: ['@playwright/test', 'node-pty', 'vitest'],
    inject: ['./scripts/real-clock.js'],
    bundle: true,
    splitting,
    format: 'esm',
    platform: 'node',
    target: 'node20',
  });
}
