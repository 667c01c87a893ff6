import { defineConfig } from 'stagelight';

export default defineConfig({
  fullyParallel: true,
  // Many tests spend their time waiting for a program, so there are more workers than cores.
  workers: '150%',
  forbidOnly: Boolean(process.env.CI),
  // The timeouts are generous, because some tests run a whole Stagelight project and none measures speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  outputDir: 'test-results',
  // The tests of snapshot comparison make their own baselines, afresh in each run.
  updateSnapshots: 'missing',
  snapshotPathTemplate: 'test-results/baselines/{testName}/{arg}{ext}',
  reporter: [['dot'], ['../dist/entries/reporter.js', { open: 'never' }]],
  build: { external: ['**/dist/**'] },
});
