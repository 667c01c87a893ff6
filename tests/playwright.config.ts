import { defineConfig } from 'stagelight';

export default defineConfig({
  fullyParallel: true,
  workers: '100%',
  forbidOnly: Boolean(process.env.CI),
  // Many tests run a whole Stagelight project, and no test here measures time.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  outputDir: 'test-results',
  // Tests of the comparison make their own baselines, afresh in each run.
  updateSnapshots: 'missing',
  snapshotPathTemplate: 'test-results/baselines/{testName}/{arg}{ext}',
  reporter: [['dot'], ['../dist/entries/reporter.js', { open: 'never' }]],
  build: { external: ['**/dist/**'] },
});
