import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { checkString, show } from '#values';

/** Returns the file for a shell to read at its start. `cleanCopy` is written if the shell could not read `rc` itself. */
export function resolveRcFile(rc: string, cwd: string, cleanCopy: string): string {
  const path = resolve(cwd, checkString('rc', rc));
  if (rc.includes('\n') || !statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new Error(
      `rc is ${show(rc)}, which is not a file in ${cwd}. Write the commands to a file, and pass its path.`,
    );
  const saved = readFileSync(path, 'latin1');
  // A shell takes a BOM or a carriage return for a part of a command.
  const clean = saved.replace(/^\xef\xbb\xbf|\r(?=\n)/g, '');
  if (clean === saved) return path;
  writeFileSync(cleanCopy, clean, 'latin1');
  return cleanCopy;
}
