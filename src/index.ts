export type { Matcher, StagelightConfig, StagelightMatchers } from '#test';
export { defineConfig, expect, test } from '#test';
export * from './driver.js';
export type * from './shared.js';
