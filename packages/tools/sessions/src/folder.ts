import { lstatSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { socketsFolder } from '#headed/console';

/** Hashes a text with FNV-1a. Loading `node:crypto` would take longer than the rest of a command. */
function digest(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

/**
 * Returns the sockets' folder. Only this user may enter it, since whoever reaches a socket can type into its program.
 */
export function privateFolder(): string {
  const user = process.getuid?.();
  const folder = join(socketsFolder(), `stagelight-${user ?? 'sessions'}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const stats = lstatSync(folder);
  if (user !== undefined && (!stats.isDirectory() || stats.uid !== user || stats.mode & 0o077))
    throw new Error(`${folder} is not a folder that you alone can enter. Remove it, or set TMPDIR to another place.`);
  return folder;
}

/** Returns the prefix that the names of all of a project's sockets share. */
export const prefixOf = (project: string): string => `${digest(project)}-`;

export function socketPath(project: string, name: string): string {
  if (!/^[\w.-]{1,64}$/.test(name))
    throw new Error(`The name is ${JSON.stringify(name)}; it must be up to 64 letters, digits, dots and dashes.`);
  return join(privateFolder(), prefixOf(project) + digest(name));
}
