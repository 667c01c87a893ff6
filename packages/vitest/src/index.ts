export * from './expect.js';
export * from './fixtures.js';
