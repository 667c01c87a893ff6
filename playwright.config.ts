import { defineConfig } from 'stagelight';

export default defineConfig({
  testDir: 'examples',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // The examples start Node and React, which can take a while on a busy machine.
  expect: { timeout: 15_000 },
  timeout: 60_000,
  // Here Stagelight is not under node_modules, so Playwright would compile it again.
  build: { external: ['**/dist/**'] },
});
