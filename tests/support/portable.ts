// Helpers for the tests that need nothing but Node, and so run on every platform.
import { test as base } from './index.ts';

export const isWindows = process.platform === 'win32';
/** True under Wine, whose console repaints the screen and has no escape sequences, resizing or Ctrl-C. */
export const isWine = process.env.TESTED_PLATFORM === 'wine';
export const WINE_LIMIT = "Wine's console cannot do this";

export const FOREVER = 'setInterval(() => {}, 1000)';
/** A JavaScript expression that starts a detached child, and evaluates to its pid. */
export const DAEMON = `(() => {
  const child = require('child_process').spawn(process.execPath, ['-e', '${FOREVER}'], { detached: true, stdio: 'ignore' });
  child.unref();
  return child.pid;
})()`;

export const test = base.extend({
  /** Runs a script with Node in the test's terminal. */
  node: ({ terminal }, use) => use((script, options = {}) => terminal.spawn('node', ['-e', script], options)),
});

export const pidOn = async (terminal) => Number(/\d+/.exec(await terminal.getByText(/pid \d+;/).textContent()));
