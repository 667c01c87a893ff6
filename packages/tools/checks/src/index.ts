export { CHECKS } from './catalogue.js';
export type { Check } from './check.js';
export { type CheckOutcome, CheckRunner } from './check-runner.js';
export { checkConventionsOn } from './fixture.js';
export { checkConventionOptions } from './options.js';
export type { ReferenceRun } from './reference-run.js';
