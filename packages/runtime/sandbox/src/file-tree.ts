// Lists the files in a folder that a program may be changing meanwhile.
import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { closeSync, lstatSync, openSync, readdirSync, readFileSync, readlinkSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';

export interface TreeEntry {
  /** The path from the tree's root, with forward slashes. */
  readonly path: string;
  /** A folder is listed only if nothing in it is. `special` is a socket, a FIFO or a device. */
  readonly kind: 'file' | 'folder' | 'link' | 'special';
  readonly isExecutable: boolean;
  /** Where a link points to. */
  readonly target?: string;
}

export const MAX_TREE_ENTRIES = 50_000;
/** A larger file is known by its hash alone. */
const MAX_TEXT_BYTES = 16 * 1024 * 1024;

/** Returns undefined if the path has gone, or leads through something that is not a folder. */
export function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'ELOOP', 'EINVAL'].includes((error as NodeJS.ErrnoException).code ?? ''))
      return undefined;
    throw error;
  }
}

/** Returns a folder's entries, sorted by path. `isIgnored` gets a folder's path with a final slash. Links are not followed. */
export function readTree(root: string, isIgnored: (path: string) => boolean): TreeEntry[] {
  const entries: TreeEntry[] = [];
  const visit = (folder: string): void => {
    const before = entries.length;
    for (const found of unlessGone(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? []) {
      const path = folder + found.name;
      const absolute = join(root, path);
      if (isIgnored(found.isDirectory() ? `${path}/` : path)) continue;
      if (found.isDirectory()) visit(`${path}/`);
      else if (found.isSymbolicLink())
        entries.push({
          path,
          kind: 'link',
          isExecutable: false,
          target: unlessGone(() => readlinkSync(absolute)) ?? '',
        });
      else {
        const isExecutable = found.isFile() && Boolean((unlessGone(() => lstatSync(absolute).mode) ?? 0) & 0o100);
        entries.push({ path, kind: found.isFile() ? 'file' : 'special', isExecutable });
      }
      if (entries.length > MAX_TREE_ENTRIES)
        throw new RangeError(
          `The folder has more than ${MAX_TREE_ENTRIES} files. Leave some out, as with { ignore: ['node_modules'] }.`,
        );
    }
    if (folder && entries.length === before)
      entries.push({ path: folder.slice(0, -1), kind: 'folder', isExecutable: false });
  };
  visit('');
  return entries.sort((a, b) => (a.path < b.path ? -1 : 1));
}

export function hashOfFile(path: string): string {
  const hash = createHash('sha256');
  const buffer = Buffer.allocUnsafe(1 << 16);
  const fd = openSync(path, 'r');
  try {
    for (let size = readSync(fd, buffer); size > 0; size = readSync(fd, buffer)) hash.update(buffer.subarray(0, size));
  } finally {
    closeSync(fd);
  }
  return hash.digest('hex');
}

/** Returns a file's text, or undefined if it is binary, too large, or not a regular file. */
export function textOfFile(path: string): string | undefined {
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > MAX_TEXT_BYTES) return undefined;
  const bytes = readFileSync(path);
  return isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : undefined;
}

/** Returns a text as `toHaveFile` compares it: with no BOM, with LF line ends, and without the line break at its end. */
export const comparableText = (text: string): string =>
  text
    .replace(/^\ufeff/, '')
    .replaceAll('\r\n', '\n')
    .replace(/\n$/, '');
