export * from './blank.js';
export * from './concealer.js';
export * from './secrets.js';
