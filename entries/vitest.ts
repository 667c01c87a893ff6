export { defineCheck } from '#harness';
export type * from '#harness/public-types';
export type { ReporterOptions } from '#reporter';
export type { ExpectTerminal, VitestExpect, VitestOptions } from '#vitest';
export { expect, test } from '#vitest';
export * from './driver.js';
