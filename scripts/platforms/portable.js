/** Filters for all that needs no program but Node. */
export const PORTABLE_TESTS = [
  'portable/',
  'pure/',
  'history/',
  'log/',
  'contracts/xterm',
  'renderer/',
  'sandbox/workspace',
];
export const PORTABLE_EXAMPLES = ['assistant', 'clack', 'ink', 'listr2', 'ora', 'specimen'];
