export { BLANK, blankText } from './blank.js';
export { Redactor } from './redactor.js';
export { linesOfSecret, Secrets } from './secrets.js';
