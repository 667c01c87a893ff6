export * from './config.js';
export type { Matcher } from './define-matcher.js';
export * from './expect.js';
export * from './fixtures.js';
export { SNAPSHOT_TEMPLATE } from './playwright-test.js';
