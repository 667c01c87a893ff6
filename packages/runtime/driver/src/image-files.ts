import { readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, sep } from 'node:path';
import { MAX_IMAGE_BYTES } from '#screen';

/** The protocol has the terminal delete a temporary file, but only one with this in its path. */
const DISPOSABLE = 'tty-graphics-protocol';

/** Reads a file that an image names, in base64. Empty if it is no plain file in the temporary folder, where workspaces are. */
export function readImageFile(path: string, isTemporary: boolean): string {
  try {
    const real = realpathSync.native(path);
    const stats = statSync(real);
    const isAllowed = isAbsolute(path) && real.startsWith(realpathSync.native(tmpdir()) + sep);
    if (!isAllowed || !stats.isFile() || stats.size > MAX_IMAGE_BYTES) return '';
    const content = readFileSync(real, 'base64');
    if (isTemporary && real.includes(DISPOSABLE)) rmSync(real);
    return content;
  } catch {
    // The program is told that it could not be read, and not why: it could otherwise probe for files.
    return '';
  }
}
