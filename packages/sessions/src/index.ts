// The client alone, which every command loads. It has to stay small.
export * from './client.js';
export * from './commands.js';
export type * from './protocol.js';
