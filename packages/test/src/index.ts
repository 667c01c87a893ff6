export * from './config.js';
export type { Matcher } from './define-matcher.js';
export * from './expect.js';
export * from './fixtures.js';
export type * from './options.js';
export { SNAPSHOT_TEMPLATE } from './snapshot-host.js';
export type { SweepOptions, SweepResult, SweepRun } from './sweep/options.js';
