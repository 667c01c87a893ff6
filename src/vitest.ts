export type { ExpectTerminal, VitestOptions } from '#vitest';
export { expect, test } from '#vitest';
export * from './driver.js';
export type * from './shared.js';
