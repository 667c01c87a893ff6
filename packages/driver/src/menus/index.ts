// Apart from the package's index, so that a test which has no menu does not load them.
export * from './changes.js';
export * from './labels.js';
export * from './recognize.js';
export * from './watch.js';
