import type { Launch } from '../platform.js';
import { checkBatchArguments, commandLine, environmentBlock, isBatchFile } from './command-line.js';
import { kernel, koffi, systemError, type WindowsHandle } from './kernel.js';

const SUSPENDED = 0x4;
const UNICODE_ENVIRONMENT = 0x400;
const EXTENDED_STARTUP = 0x80000;
const NO_WINDOW = 0x8000000;
const HANDLE_LIST = 0x20002;
const PSEUDO_CONSOLE = 0x20016;
const USE_STD_HANDLES = 0x100;
const INHERIT = 1;
/** The size of a `STARTUPINFOEXW`, and the offsets of its fields, in bytes. */
const STARTUP = { size: 112, flags: 60, streams: 80, attributes: 104 };

const wide = (text: string): Buffer => Buffer.from(`${text}\0`, 'utf16le');

interface ConsoleAccess {
  readonly job: WindowsHandle;
  readonly console: WindowsHandle | undefined;
  /** The handles for stdin, stdout and stderr. A stream whose handle is 0 is connected to the console. */
  readonly streams: readonly WindowsHandle[];
}

/** Starts a process suspended, and adds it to the job before it runs, so that not even its first child can escape. */
export function spawnInJob(
  { file, args, cwd, env }: Launch,
  { job, console, streams }: ConsoleAccess,
): { pid: number; process: WindowsHandle } {
  if (isBatchFile(file)) checkBatchArguments(args);
  const inherited = BigInt64Array.from(new Set(streams.filter(Boolean)), BigInt);
  for (const handle of inherited) kernel.setHandleFlags(Number(handle), INHERIT, INHERIT);
  const attributes = Buffer.alloc(256);
  if (!kernel.initAttributes(attributes, 2, 0, BigUint64Array.of(256n))) throw systemError('Preparing the process');
  const created = Buffer.alloc(24);
  try {
    const set = (name: number, value: number | bigint, size: number): void => {
      if (!kernel.setAttribute(attributes, 0, name, value, size, null, null))
        throw systemError('Preparing the process');
    };
    if (console) set(PSEUDO_CONSOLE, console, 8);
    if (inherited.length > 0) set(HANDLE_LIST, koffi.address(inherited), inherited.byteLength);
    const startup = Buffer.alloc(STARTUP.size);
    startup.writeUInt32LE(STARTUP.size);
    startup.writeUInt32LE(USE_STD_HANDLES, STARTUP.flags);
    for (const [index, handle] of streams.entries())
      startup.writeBigInt64LE(BigInt(handle), STARTUP.streams + 8 * index);
    startup.writeBigUInt64LE(koffi.address(attributes), STARTUP.attributes);
    const flags = SUSPENDED | UNICODE_ENVIRONMENT | EXTENDED_STARTUP | (console ? 0 : NO_WINDOW);
    const line = wide(commandLine([file, ...args]));
    const variables = wide(environmentBlock(env));
    // If this process ignores Ctrl-C, the child would inherit that, so the setting is cleared.
    kernel.ignoreCtrlC(null, 0);
    if (
      !kernel.createProcess(
        null,
        line,
        null,
        null,
        Math.sign(inherited.length),
        flags,
        variables,
        cwd,
        startup,
        created,
      )
    )
      throw systemError('CreateProcess');
  } finally {
    kernel.deleteAttributes(attributes);
    // The attribute list held only the address of this array. Using the array here keeps it from being
    // garbage-collected earlier.
    inherited.fill(0n);
  }
  const process = Number(created.readBigInt64LE(0));
  const thread = Number(created.readBigInt64LE(8));
  const error = kernel.joinJob(job, process) ? undefined : systemError('Putting it in a job');
  if (error) kernel.terminate(process, 1);
  else kernel.resume(thread);
  kernel.close(thread);
  if (!error) return { pid: created.readUInt32LE(16), process };
  kernel.close(process);
  throw error;
}
