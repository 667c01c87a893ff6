/** The filters that select every test which needs no program but Node. */
export const PORTABLE_TESTS = [
  'e2e/portable/',
  'tests/core/',
  'driver/(decode|keys|menu-marks|home-variables|sent-input|sequence-hooks|unanswered)',
  'platform/(command-lines|console-greeting|termios|unread-input)',
  'assertions/(inline-source|built-in-masks)',
  'runtime/renderer/',
  'sandbox/workspace',
];
/** The examples that need no program but Node. */
export const PORTABLE_EXAMPLES = ['assistant', 'clack', 'ink', 'listr2', 'ora', 'specimen'];
