import './require-recent-runner.js';

export { type ExpectTerminal, expect, type VitestExpect } from './expect.js';
export { test, type VitestOptions } from './fixtures.js';
