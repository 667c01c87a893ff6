// What kind of file a program is, and what its processes are doing. Most of this is known only on Linux.
import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, resolve } from 'node:path';
import { readShebang } from '../shebang.js';
import { followProc, readProc } from './proc-files.js';

/** Only a `dynamic` executable loads the libraries of LD_PRELOAD, and asks them for the time. */
export type ExecutableKind = 'dynamic' | 'static' | 'go' | 'musl' | 'setuid' | 'unknown';

const ELF_64_LITTLE_ENDIAN = '\x7fELF\x02\x01';
const PT_INTERP = 3;
const SET_ID_BITS = 0o6000;
const MAX_READ = 1 << 20;

function kindOfOpenFile(fd: number): ExecutableKind {
  const read = (position: bigint, length: number | bigint): Buffer => {
    const bytes = Buffer.alloc(Math.min(Number(length), MAX_READ));
    readSync(fd, bytes, 0, bytes.length, position);
    return bytes;
  };
  const header = read(0n, 64);
  if (!header.toString('latin1').startsWith(ELF_64_LITTLE_ENDIAN)) return 'unknown';
  // The numbers are the offsets of fields in the ELF header, in a program header and in a section header.
  const segments = Array.from({ length: header.readUInt16LE(56) }, (_, index) =>
    read(header.readBigUInt64LE(32) + BigInt(56 * index), 56),
  );
  const namesHeader = read(header.readBigUInt64LE(40) + BigInt(64 * header.readUInt16LE(62)), 64);
  const hasSections = header.readUInt16LE(60) > 0;
  const sectionNames = hasSections ? read(namesHeader.readBigUInt64LE(24), namesHeader.readBigUInt64LE(32)) : '';
  if (sectionNames.includes('.go.buildinfo') || sectionNames.includes('.gopclntab')) return 'go';
  const loader = segments.find((segment) => segment.readUInt32LE(0) === PT_INTERP);
  if (!loader) return 'static';
  return read(loader.readBigUInt64LE(8), loader.readBigUInt64LE(32)).includes('ld-musl') ? 'musl' : 'dynamic';
}

export function kindOfExecutable(file: string): ExecutableKind {
  let fd: number | undefined;
  try {
    if (statSync(file).mode & SET_ID_BITS) return 'setuid';
    fd = openSync(file, 'r');
    return kindOfOpenFile(fd);
  } catch {
    // A file may be executable without being readable.
    return 'unknown';
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

function shebangOf(file: string): string | undefined {
  try {
    return readShebang(file);
  } catch {
    return undefined;
  }
}

export const isNode = (binary: string): boolean => /^node(js)?(\.exe)?$/.test(basename(binary));

/** Returns the binary that runs a file: the file itself, or the interpreter on its `#!` line. */
export function binaryOf(file: string, path: string): string {
  const [first, ...rest] = shebangOf(file)?.trim().split(/\s+/) ?? [];
  if (!first) return realpathSync(file);
  const name = basename(first) === 'env' ? rest.find((word) => !/^-|=/.test(word)) : first;
  const found = path
    .split(delimiter)
    .map((folder) => resolve(folder, name ?? first))
    .find(existsSync);
  return found && found !== file ? binaryOf(found, path) : file;
}

/** Of these processes, returns those whose stdout is a terminal that they have not handed on to a child. */
export function drawingProcesses(pids: readonly number[]): { pid: number; binary: string }[] {
  const writers = pids.filter((pid) => /^\/dev\/(pts\/|tty$)/.test(followProc(`${pid}/fd/1`, '')));
  const parents = writers.map((pid) => Number(/^PPid:\s*(\d+)/m.exec(readProc(`${pid}/status`, ''))?.[1]));
  return writers.flatMap((pid) => {
    const binary = followProc(`${pid}/exe`, '');
    return parents.includes(pid) || !binary ? [] : [{ pid, binary }];
  });
}

/** Returns the names of the environment variables with which a process was started. */
export const variableNamesOf = (pid: number): string[] =>
  readProc(`${pid}/environ`, '').match(/(?<=^|\0)[^=\0]+(?==)/g) ?? [];

/** True if a debugger such as gdb, lldb or Delve has stopped the process. */
export const isHeldByDebugger = (pid: number): boolean => /\) t [^)]*$/.test(readProc(`${pid}/stat`, ''));

/** True if a signal has stopped the process, as Ctrl-Z does. */
export const isSuspended = (pid: number): boolean => /\) T [^)]*$/.test(readProc(`${pid}/stat`, ''));
