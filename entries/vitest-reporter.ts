export type { ReporterOptions } from '#reporter';
export { StagelightVitestReporter as default } from '#vitest/reporter';
