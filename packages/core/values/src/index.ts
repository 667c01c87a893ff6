export {
  checkBoolean,
  checkDuration,
  checkInteger,
  checkKeys,
  checkNumber,
  checkOneOf,
  checkPattern,
  checkString,
  show,
} from './checks.js';
export { formatCall, formatValue, milliseconds, occurrences, shorten } from './format.js';
export { codePointName, controlPicture, quote, showInvisible, singleQuote } from './invisible.js';
export { listSome } from './list.js';
export { refuseAsText } from './not-text.js';
export { randomWords } from './random.js';
