export { defineCheck } from '#harness';
export type * from '#harness/public-types';
export type { Matcher, StagelightConfig, StagelightMatchers } from '#playwright';
export { defineConfig, expect, test } from '#playwright';
export type { ReporterOptions } from '#reporter';
export * from './driver.js';
