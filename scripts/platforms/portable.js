/** Filters for all that needs no program but Node. */
export const PORTABLE_TESTS = [
  'e2e/portable/',
  'tests/core/',
  'driver/(decode|keys|menu-marks|home-variables)',
  'platform/(command-lines|termios|unread-input)',
  'assertions/(inline-source|ready-masks)',
  'runtime/renderer/',
  'sandbox/workspace',
];
export const PORTABLE_EXAMPLES = ['assistant', 'clack', 'ink', 'listr2', 'ora', 'specimen'];
