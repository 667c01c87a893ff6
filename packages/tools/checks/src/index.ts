export { CHECKS } from './catalogue.js';
export type { Check } from './check.js';
export type { Course } from './course.js';
export { type Examined, Examiner } from './examine.js';
export { checkConventionsOn } from './fixture.js';
export { checkConventionOptions } from './options.js';
export { drawingFrom, remainsOn } from './remains.js';
export { cursorControlIn, stackTraceIn } from './signs.js';
