export * from './changes.js';
export type * from './report-data.js';
export * from './trace.js';
