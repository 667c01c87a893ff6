import { text as streamText } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { type ConsoleEvent, type ConsoleRequest, lendConsole, whyNotInteractive } from '#headed/console';
import {
  COMMANDS,
  type Command,
  type CommandName,
  DEFAULT_NAME,
  type Reply,
  type SessionRequest,
  Sessions,
} from '#sessions';
import { findProjectFolder } from '../find-config.js';
import { FLAG, ownArgs, VALUE, VALUES, withBareCopy } from '../flags.js';
import { type CommandOptions, dispatch, errorReply } from './dispatch.js';

const EXIT_CODES = { ok: 0, failed: 1, error: 2 };
const KINDS = { string: VALUE, integer: VALUE, boolean: FLAG, strings: VALUES };
const COMMON = { name: VALUE, json: FLAG };

function usageOf([name, { description, parameters }]: [string, Command]): string {
  const entries = Object.entries(parameters);
  const words = entries.flatMap(([key, { positional, type }]) => {
    const word = type === 'strings' ? `${key}…` : key;
    return positional ? [positional === 'required' ? `<${word}>` : `[${word}]`] : [];
  });
  const flags = entries.flatMap(([key, each]) =>
    each.positional ? [] : [`      --${key.padEnd(24)}${each.description}`],
  );
  return [
    `  ${[name, ...(name === 'start' ? ['--'] : []), ...words].join(' ').padEnd(30)}${description}`,
    ...flags,
  ].join('\n');
}

export const sessionUsage = (): string => `Usage: stagelight session <command> [--name <name>] [--json]

${Object.entries(COMMANDS).map(usageOf).join('\n')}
  attach                        Watch it in this terminal

The exit code is 1 if an assertion or an action failed, and 2 if the command was wrong or there is no such session.
Put -- before a text that starts with a dash. The guide is node_modules/stagelight/docs/agents.md.`;

function parse(command: CommandName, words: string[]): CommandOptions {
  const args = command === 'start' ? withBareCopy(words) : words;
  const parameters = Object.entries((COMMANDS[command] as Command).parameters);
  const flags = parameters.flatMap(([key, { type, positional }]) => (positional ? [] : [[key, KINDS[type]] as const]));
  const { values, positionals } = parseArgs({
    args,
    options: { ...COMMON, ...Object.fromEntries(flags) },
    allowPositionals: true,
  });
  const options: Record<string, unknown> = { ...values };
  for (const [key, { type, positional, description }] of parameters) {
    if (positional && positionals.length > 0)
      options[key] = type === 'strings' ? positionals.splice(0) : positionals.shift();
    if (positional === 'required' && options[key] === undefined)
      throw new Error(`${command} needs its ${key}. ${description}.`);
    if (type !== 'integer' || options[key] === undefined) continue;
    if (!/^\d+$/.test(String(options[key])))
      throw new Error(`${key} is ${JSON.stringify(options[key])}; it must be a whole number.`);
    options[key] = Number(options[key]);
  }
  if (positionals.length > 0)
    throw new Error(`${command} has no use for ${JSON.stringify(positionals[0])}. Put a text with spaces in quotes.`);
  return command === 'screenshot' ? { path: `${values.name ?? 'screen'}.png`, ...options } : options;
}

async function attach(args: string[]): Promise<Reply> {
  const { name = DEFAULT_NAME } = parseArgs({ args, options: COMMON }).values;
  const why = whyNotInteractive();
  if (why) throw new Error(`attach needs a person at a terminal, but ${why}. Use screen instead.`);
  const channel = await new Sessions(findProjectFolder()).connect<ConsoleEvent | SessionRequest, ConsoleRequest>(name);
  channel.send({ command: 'attach' });
  await channel.next();
  await lendConsole(channel);
  return { status: 'ok', text: '' };
}

async function run([command = '', ...args]: string[]): Promise<Reply> {
  if (command === 'attach') return attach(args);
  if (!Object.hasOwn(COMMANDS, command))
    throw new Error(
      `${command ? `There is no command ${JSON.stringify(command)}.` : 'Name a command.'}\n\n${sessionUsage()}`,
    );
  const options = parse(command as CommandName, args);
  const readsStdin = command === 'write' && options.text === undefined && !process.stdin.isTTY;
  // With nothing on stdin, the text was more likely forgotten than meant to be empty.
  const text = readsStdin ? (await streamText(process.stdin)) || undefined : options.text;
  return dispatch(command as CommandName, { ...options, text });
}

export async function session(args: string[]): Promise<void> {
  const { text, png: _, ...reply } = await run(args).catch(errorReply);
  process.exitCode = EXIT_CODES[reply.status];
  if (ownArgs(args).includes('--json')) console.log(JSON.stringify(reply));
  else if (reply.status === 'error') console.error(`stagelight: ${text}`);
  else if (text) console.log(text);
}
