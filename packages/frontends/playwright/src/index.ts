export { defineConfig, type StagelightConfig } from './config.js';
export type { Matcher } from './define-matcher.js';
export { expect, type StagelightMatchers } from './expect.js';
export { test } from './fixtures.js';
export type { WatchedRun } from './reporters/last-run.js';
