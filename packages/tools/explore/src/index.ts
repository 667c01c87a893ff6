export { Explorer } from './explorer.js';
export { testFor } from './fault-test.js';
export { exploreOn } from './fixture.js';
export type { Fault } from './investigate.js';
export { FINDING_KINDS } from './symptoms/symptom.js';
