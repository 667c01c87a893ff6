export { CHECKS, DEFAULT_CHECKS, findingsByHarm } from './catalogue.js';
export type { Check } from './check.js';
export { type CheckOutcome, CheckRunner, type LearntProgram } from './check-runner.js';
export { checkConventionsOn } from './fixture.js';
export { checkConventionOptions } from './options.js';
