export { CHECKS, DEFAULT_CHECKS, findingsByHarm } from './catalogue.js';
export type { Check } from './check.js';
export { type CheckOutcome, CheckRunner, type LearntProgram } from './check-runner.js';
export { minorSettingsAfter } from './checks/after-exit.js';
export { DURATIONS } from './durations.js';
export { checkConventionsOn } from './fixture.js';
export { checkConventionOptions } from './options.js';
export { stackTraceIn } from './output-patterns.js';
export { waitForSilence } from './silence.js';
