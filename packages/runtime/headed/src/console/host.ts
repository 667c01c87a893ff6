// A runner's workers have no terminal. They borrow the terminal of the main process, one worker at a time.
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addressOf, Channel } from './channel.js';
import { type Console, type ConsoleEvent, OwnConsole, whyNotInteractive } from './console.js';
import { borrowConsole, type ConsoleRequest, lendConsole } from './relay.js';

/**
 * The environment variable that holds the console's socket address. If there is no console, it holds `NO_CONSOLE` followed
 * by the reason.
 */
const VARIABLE = 'STAGELIGHT_CONSOLE';
const NO_CONSOLE = 'none: ';
/** A longer temporary folder is not used, because the whole path of a socket can have at most 104 bytes. */
const LONGEST_TEMPORARY_FOLDER = 50;

export function socketsFolder(): string {
  return process.platform !== 'win32' && Buffer.byteLength(tmpdir()) > LONGEST_TEMPORARY_FOLDER ? '/tmp' : tmpdir();
}

/** Offers this process's terminal to the workers. Call it in a runner's main process, before the workers start. */
export function hostConsole(argv: readonly string[] = process.argv): void {
  const { env } = process;
  if (argv.includes('--headed')) env.STAGELIGHT_HEADED = '1';
  if (argv.some((arg, at) => arg === '--debug=inspector' || (arg === '--debug' && argv[at + 1] !== 'cli')))
    env.STAGELIGHT_DEBUG = '1';
  if (env[VARIABLE]) return;
  const why = whyNotInteractive();
  if (why) {
    env[VARIABLE] = NO_CONSOLE + why;
    if (env.STAGELIGHT_HEADED === '1') console.error(`The screens will not be shown, because ${why}.`);
    return;
  }
  const folder = mkdtempSync(join(socketsFolder(), 'stagelight-console-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  let turn = Promise.resolve();
  env[VARIABLE] = addressOf(join(folder, 'socket'));
  createServer((socket) => {
    const channel = new Channel<ConsoleEvent, ConsoleRequest>(socket);
    turn = turn.then(() => (socket.destroyed ? undefined : lendConsole(channel)));
  })
    // A failure to listen is ignored. Few runs need the console, and a worker that does reports that it cannot connect.
    .on('error', () => {})
    .listen(env[VARIABLE])
    .unref();
}

/**
 * Opens the runner's console, or this process's own if there is no runner. If there is no console, returns the reason
 * as a string.
 */
export async function openConsole(): Promise<Console | string> {
  const address = process.env[VARIABLE];
  if (!address) return whyNotInteractive() ?? new OwnConsole();
  if (address.startsWith(NO_CONSOLE)) return address.slice(NO_CONSOLE.length);
  return (await borrowConsole(new Channel(connect(address)))) ?? "the runner's terminal cannot be reached";
}
