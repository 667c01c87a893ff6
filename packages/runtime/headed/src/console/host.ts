// A runner's workers have no terminal. They borrow that of its main process, one at a time.
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addressOf, Channel } from './channel.js';
import { type Console, type ConsoleEvent, OwnConsole, whyNobodyIsThere } from './console.js';
import { borrowConsole, type ConsoleRequest, lendConsole } from './relay.js';

/** Holds an address, or this and the reason why there is none. */
const VARIABLE = 'STAGELIGHT_CONSOLE';
const NOBODY = 'none: ';
/** The path of a socket has at most 104 bytes. */
const LONGEST_TEMPORARY_FOLDER = 50;

export function socketsFolder(): string {
  return process.platform !== 'win32' && Buffer.byteLength(tmpdir()) > LONGEST_TEMPORARY_FOLDER ? '/tmp' : tmpdir();
}

/** Call it in a runner's main process, before the workers start. */
export function hostConsole(argv: readonly string[] = process.argv): void {
  const { env } = process;
  if (argv.includes('--headed')) env.STAGELIGHT_HEADED = '1';
  if (argv.some((arg, at) => arg === '--debug=inspector' || (arg === '--debug' && argv[at + 1] !== 'cli')))
    env.STAGELIGHT_DEBUG = '1';
  if (env[VARIABLE]) return;
  const why = whyNobodyIsThere();
  if (why) {
    env[VARIABLE] = NOBODY + why;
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
    // Few runs need it, and one that does is told when it cannot connect.
    .on('error', () => {})
    .listen(env[VARIABLE])
    .unref();
}

/** The console of the runner, or else of this process; or why there is none. */
export async function openConsole(): Promise<Console | string> {
  const address = process.env[VARIABLE];
  if (!address) return whyNobodyIsThere() ?? new OwnConsole();
  if (address.startsWith(NOBODY)) return address.slice(NOBODY.length);
  return (await borrowConsole(new Channel(connect(address)))) ?? "the runner's terminal cannot be reached";
}
