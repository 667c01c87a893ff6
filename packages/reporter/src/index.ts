export type { WatchedRun } from './last-run.js';
export * from './open.js';
export * from './pruner.js';
export * from './report.js';
export { DEFAULT_FOLDER, isReport } from './report-folder.js';
export type * from './reported.js';
export * from './reporter.js';
