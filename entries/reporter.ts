export { StagelightReporter as default } from '#playwright/reporter';
export type { ReporterOptions } from '#reporter';
