export { snapshotsOf } from './attachments.js';
export { snapshotChanges } from './changes.js';
export { openInBrowser } from './open.js';
export { Report, type ReporterOptions } from './report.js';
export { DEFAULT_FOLDER, isReport } from './report-folder.js';
export type { ReportedAttempt, ReportedError, ReportedStep, ReportedTest } from './reported.js';
