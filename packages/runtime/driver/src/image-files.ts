import { readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, sep } from 'node:path';
import { MAX_IMAGE_BYTES } from '#screen';

/**
 * The kitty graphics protocol has the terminal delete a temporary file after reading it, but only if its path contains
 * this text.
 */
const DISPOSABLE = 'tty-graphics-protocol';

/**
 * Reads an image file that a program named, and returns it in base64. Returns an empty string unless it is a regular
 * file inside the temporary folder, which is where workspaces are.
 */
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
    // The program learns only that the read failed. If it learnt why, it could probe for files.
    return '';
  }
}
