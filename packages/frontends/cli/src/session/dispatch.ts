import { resolve } from 'node:path';
import { type Arguments, type CommandName, DEFAULT_IDLE, DEFAULT_NAME, type Reply, Sessions } from '#sessions';
import { findProjectFolder } from '../find-config.js';
import type { StartFlags } from '../start-flags.js';

const MAX_IDLE = 7 * 24 * 3600;

export type CommandOptions = Arguments &
  Omit<StartFlags, 'cols' | 'rows'> & {
    readonly name?: string;
    readonly command?: readonly string[];
    readonly idle?: number;
    readonly all?: boolean;
  };

/** The settings that the MCP server passes with a command, and the command line does not. */
interface Caller {
  /** Aborting this signal cancels the command. */
  readonly signal?: AbortSignal;
  /** True if a session that the command starts is to end with this process. */
  readonly ownsSessions?: boolean;
}

async function execute(
  command: CommandName,
  { name = DEFAULT_NAME, ...options }: CommandOptions,
  { signal, ownsSessions = false }: Caller,
): Promise<Reply> {
  const sessions = new Sessions(findProjectFolder());
  if (command === 'start') {
    const { idle = DEFAULT_IDLE } = options;
    if (idle < 1 || idle > MAX_IDLE) throw new Error(`idle is ${idle}; it must be from 1 to ${MAX_IDLE} seconds.`);
    const start = (await import('../start-flags.js')).startOf(options.command ?? [], options);
    signal?.throwIfAborted();
    const reply = await sessions.start(name, start, { idle, hasOwner: ownsSessions });
    if (signal?.aborted && reply.status === 'ok') await sessions.stop(name);
    signal?.throwIfAborted();
    return reply;
  }
  if (command === 'list') {
    const all = await sessions.list();
    const lines = all.map((each) =>
      `${each.name}  ${each.busy ? 'busy' : each.exit ? 'exited' : 'running'}  ${each.command}`.trimEnd(),
    );
    return { status: 'ok', text: lines.join('\n') || 'There are no sessions.', sessions: all };
  }
  if (command === 'stop' && options.all) {
    const replies = await Promise.all((await sessions.list()).map((each) => sessions.stop(each.name)));
    return { status: 'ok', text: replies.map(({ text }) => text).join('\n') || 'There are no sessions.' };
  }
  if (command === 'stop') return sessions.stop(name);
  const path = command === 'write' ? options.path : options.path && resolve(options.path);
  return sessions.send(name, { ...options, command, path }, signal);
}

export const errorReply = ({ message }: Error): Reply => ({ status: 'error', text: message, message });

/** Runs a session command. It never rejects: an error becomes a reply with the status `error`. */
export const dispatch = (command: CommandName, options: CommandOptions, caller: Caller = {}): Promise<Reply> =>
  execute(command, options, caller).catch(errorReply);
