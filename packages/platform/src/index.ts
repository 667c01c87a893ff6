export * from './current.js';
export type * from './platform.js';
