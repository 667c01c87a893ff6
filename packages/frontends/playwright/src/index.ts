import './require-recent-runner.js';

export { defineConfig, type StagelightConfig } from './config.js';
export { expect, type Matcher, type StagelightMatchers } from './expect.js';
export { test } from './fixtures.js';
export type { WatchedRun } from './reporters/last-run.js';
