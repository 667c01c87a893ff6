// What `stagelight test` runs with when the folder has no config. Paths are absolute, since this file lives elsewhere.
import { join } from 'node:path';
import { defineConfig, type StagelightConfig } from './config.js';
import { SNAPSHOT_TEMPLATE } from './playwright-test.js';

const config: StagelightConfig = defineConfig({
  testDir: process.cwd(),
  outputDir: join(process.cwd(), 'test-results'),
  snapshotPathTemplate: `{testDir}/${SNAPSHOT_TEMPLATE}`,
  metadata: { stagelightZeroConfig: true },
});

export default config;
