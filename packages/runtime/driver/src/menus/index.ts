// These exports are kept out of the package's main index, so that a test which uses no menu does not load them.
export { fitOf, isAsGood, labelOf, Tier } from './labels.js';
export { recognizeMenu } from './recognize.js';
