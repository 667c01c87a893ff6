export { type ReporterOptions, StagelightReporter as default } from '#reporter';
