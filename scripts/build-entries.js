// Playwright's loader hooks cost about 3 ms a module, in the runner and in each worker, so the entries are bundled.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { dist, installed, root } from './paths.js';

/** Started as processes of their own, by code that looks for them beside itself. */
const SCRIPTS = {
  sweeper: 'packages/driver/src/platform/unix/sweeper.ts',
  'stub-client': 'packages/sandbox/src/stubs/stub-client.ts',
};

const BUNDLED_LICENCES = ['get-east-asian-width/license', 'fastest-levenshtein/LICENSE.md'];

export function buildEntries() {
  const licences = BUNDLED_LICENCES.map((file) => `${file}\n\n${readFileSync(installed(file), 'utf8')}`);
  writeFileSync(dist('entries', 'LICENSES.txt'), licences.join('\n\n'));
  const entries = readdirSync(join(root, 'src')).flatMap((file) =>
    file.endsWith('.ts') ? [[file.slice(0, -3), `src/${file}`]] : [],
  );
  for (const file of readdirSync(dist('entries'))) if (file.endsWith('.js')) rmSync(dist('entries', file));
  buildSync({
    absWorkingDir: root,
    entryPoints: { ...Object.fromEntries(entries), ...SCRIPTS },
    outdir: dist('entries'),
    alias: { '@xterm/headless': './scripts/lazy-xterm.js' },
    external: ['@playwright/test', 'node-pty'],
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
  });
}
