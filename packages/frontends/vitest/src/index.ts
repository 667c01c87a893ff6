export { type ExpectTerminal, expect } from './expect.js';
export { test, type VitestOptions } from './fixtures.js';
