export * from './current.js';
export type * from './platform.js';
export { scriptCommand } from './runtime.js';
export { readShebang } from './shebang.js';
export { isBatchFile } from './windows/command-line.js';
