// A daemon that is too busy to answer can still be named and ended, through a file that it leaves beside its socket.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

export interface DaemonRecord {
  readonly name: string;
  readonly pid: number;
  readonly scratchFolder: string;
}

const fileOf = (socket: string): string => join(dirname(socket), `record-${basename(socket)}`);

export function writeDaemonRecord(socket: string, record: DaemonRecord): void {
  writeFileSync(fileOf(socket), JSON.stringify(record));
}

/** Returns undefined for a daemon of an earlier release, which left none. */
export function readDaemonRecord(socket: string): DaemonRecord | undefined {
  return existsSync(fileOf(socket)) ? JSON.parse(readFileSync(fileOf(socket), 'utf8')) : undefined;
}

/** Removes the socket, and all that its daemon would have removed had it not been killed. */
export function removeDaemonFiles(socket: string): void {
  const { scratchFolder } = readDaemonRecord(socket) ?? {};
  for (const path of [fileOf(socket), socket]) rmSync(path, { force: true });
  if (scratchFolder) rmSync(scratchFolder, { recursive: true, force: true, maxRetries: 3 });
}
