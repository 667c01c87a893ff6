export { platform } from './current.js';
export type {
  Child,
  ChildEvents,
  Launch,
  Leftover,
  Outlet,
  OutputName,
  ProcessorUse,
  ProcessTree,
  ProgramInput,
  Shutdown,
  Wiring,
} from './platform.js';
export { scriptCommand } from './runtime.js';
export { readShebang } from './shebang.js';
export { keepingLoaderVariables } from './unix/mac/loader-variables.js';
export { makeExecutable } from './unix/make-executable.js';
export { quoteForShell } from './unix/platform.js';
export { processExists, unlessHidden } from './unix/process-table.js';
export { ThreadWatch } from './unix/thread-watch.js';
export { isBatchFile } from './windows/command-line.js';
