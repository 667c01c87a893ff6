export * from './checks.js';
export * from './format.js';
export * from './invisible.js';
export * from './list.js';
export * from './not-text.js';
