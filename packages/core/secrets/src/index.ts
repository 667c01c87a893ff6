export { BLANK, blankText } from './blank.js';
export { Concealer } from './concealer.js';
export { linesOfSecret, Secrets } from './secrets.js';
