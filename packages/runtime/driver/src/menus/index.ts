// These exports are kept out of the package's main index, so that a test which uses no menu does not load them.
export { changesBetween } from './changes.js';
export { Fit, fitOf, labelOf } from './labels.js';
export { recognizeMenu } from './recognize.js';
export { Watch } from './watch.js';
