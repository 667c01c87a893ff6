export * from './screens.js';
export * from './secrets.js';
