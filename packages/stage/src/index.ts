export * from './assertion-host.js';
export * from './call-site.js';
export type * from './options.js';
export * from './pending-calls.js';
export type * from './running-test.js';
export * from './snapshot-evidence.js';
export * from './stage.js';
export type { SweepOptions, SweepResult, SweepRun } from './sweep/options.js';
export * from './sweep/sweep.js';
