export type * from '#harness/public-types';
export type { ReporterOptions } from '#reporter';
export type { ExpectTerminal, VitestOptions } from '#vitest';
export { expect, test } from '#vitest';
export * from './driver.js';
