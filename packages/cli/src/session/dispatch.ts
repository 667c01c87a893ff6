import { resolve } from 'node:path';
import { type Arguments, type CommandName, DEFAULT_IDLE, DEFAULT_NAME, type Reply, Sessions } from '#sessions';
import { findProjectFolder } from '../find-config.js';
import type { StartFlags } from '../start-flags.js';

const MAX_IDLE = 7 * 24 * 3600;

export type Given = Arguments &
  Omit<StartFlags, 'cols' | 'rows'> & {
    readonly name?: string;
    readonly command?: readonly string[];
    readonly idle?: number;
    readonly all?: boolean;
  };

async function carryOut(command: CommandName, { name = DEFAULT_NAME, ...given }: Given): Promise<Reply> {
  const sessions = new Sessions(findProjectFolder());
  if (command === 'start') {
    const { idle = DEFAULT_IDLE } = given;
    if (idle < 1 || idle > MAX_IDLE) throw new Error(`idle is ${idle}; it must be from 1 to ${MAX_IDLE} seconds.`);
    return sessions.start(name, (await import('../start-flags.js')).startOf(given.command ?? [], given), idle);
  }
  if (command === 'list') {
    const all = await sessions.list();
    const lines = all.map((each) => `${each.name}  ${each.exit ? 'exited' : 'running'}  ${each.command}`);
    return { status: 'ok', text: lines.join('\n') || 'There are no sessions.', sessions: all };
  }
  if (command === 'stop' && given.all) {
    const replies = await Promise.all((await sessions.list()).map((each) => sessions.send(each.name, { command })));
    return { status: 'ok', text: replies.map(({ text }) => text).join('\n') || 'There are no sessions.' };
  }
  return sessions.send(name, { ...given, command, path: given.path && resolve(given.path) });
}

export const errorReply = ({ message }: Error): Reply => ({ status: 'error', text: message, message });

/** It never rejects. */
export const dispatch = (command: CommandName, given: Given): Promise<Reply> =>
  carryOut(command, given).catch(errorReply);
