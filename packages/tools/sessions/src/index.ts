// This exports the client and not the daemon. Every session command loads it, so it has to stay small.
export { Sessions } from './client.js';
export { COMMANDS, type Command, type CommandName, DEFAULT_IDLE, DEFAULT_NAME } from './commands.js';
export type { Arguments, Reply, SessionRequest } from './protocol.js';
