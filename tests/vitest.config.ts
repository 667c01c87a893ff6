// Runs the matchers' tests a second time, under Vitest.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { root } from '../scripts/paths.js';

// These tests make their own baselines, afresh in each run.
rmSync(join(root, 'snapshots/tests'), { recursive: true, force: true });

export default defineConfig({
  root,
  resolve: { alias: { './runner.ts': './runner.vitest.ts' } },
  test: {
    include: [
      'tests/testing/assertions/*.spec.ts',
      'tests/testing/assertions/snapshots/comparison.spec.ts',
      'tests/testing/harness/{left-running,sweep}.spec.ts',
      'tests/runtime/sandbox/*.spec.ts',
    ],
    // These files test pure functions, which no runner can affect.
    exclude: ['**/{inline-source,built-in-masks}.spec.ts'],
    // Loading Stagelight anew for each file would take longer than most files do.
    isolate: false,
    testTimeout: 180_000,
    provide: { expectTimeout: 30_000 },
    update: 'new',
    reporters: ['dot'],
    server: { deps: { external: [/\/dist\//] } },
  },
});
