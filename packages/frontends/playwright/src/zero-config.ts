// `stagelight test` uses this config in a folder that has none. Its paths are absolute, because this file is not in
// that folder.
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
