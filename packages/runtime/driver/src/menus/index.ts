// Apart from the package's index, so that a test which has no menu does not load them.
export { changesBetween } from './changes.js';
export { Fit, fitOf, labelOf } from './labels.js';
export { recognizeMenu } from './recognize.js';
export { Watch } from './watch.js';
