// Each daemon writes a file beside its socket, so that it can be listed and killed even when it is too busy to answer.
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

/** Returns undefined for a daemon of an earlier release, which wrote no record. */
export function readDaemonRecord(socket: string): DaemonRecord | undefined {
  return existsSync(fileOf(socket)) ? JSON.parse(readFileSync(fileOf(socket), 'utf8')) : undefined;
}

/** Removes a daemon's socket, record and temporary folder. A client calls this for a daemon that was killed. */
export function removeDaemonFiles(socket: string): void {
  const { scratchFolder } = readDaemonRecord(socket) ?? {};
  for (const path of [fileOf(socket), socket]) rmSync(path, { force: true });
  if (scratchFolder) rmSync(scratchFolder, { recursive: true, force: true, maxRetries: 3 });
}
