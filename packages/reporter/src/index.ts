export * from './open.js';
export * from './pruner.js';
export { DEFAULT_FOLDER, isReport } from './report-folder.js';
export * from './reporter.js';
