import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve } from 'node:path';
import {
  contentOf,
  InlineRefusal,
  readBaseline,
  readInlineCall,
  SPEC_CHANGED,
  writeBaseline,
  writeInlineCall,
} from '#assertions';
import type { InlineSite, SnapshotChange } from '#recording';

/** A baseline as it is on disk now, in a file of its own or inline in a spec. */
export interface CurrentBaseline {
  readonly content: Buffer | undefined;
  replace(content: Buffer): Promise<void> | void;
}

/** Resolves symbolic links, even in a path whose last parts do not exist yet. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(realPath(dirname(path)), relative(dirname(path), path));
}

/**
 * True if a path looks like a baseline's. A report may come from anywhere, so it must not be able to overwrite other
 * files.
 */
function mayBeBaseline(path: string, isInline: boolean): boolean {
  const parts = path.split(/[\\/]/);
  if (isAbsolute(path) || parts.some((part) => /^(\.\.|\.git|node_modules)$/i.test(part))) return false;
  return (
    isInline || /\.(txt|png)$/.test(path) || parts.slice(0, -1).some((part) => /snapshots|screenshots/i.test(part))
  );
}

/** Returns the baseline that a change is for, or a string with the reason why it cannot be replaced. */
export function openBaseline(project: string, { path, inline }: SnapshotChange): CurrentBaseline | string {
  const file = realPath(resolve(project, path));
  if (!mayBeBaseline(relative(realPath(project), file), inline !== undefined))
    return 'it is outside the project, or is not named like a baseline. Use --update';
  if (inline) return openInlineBaseline(file, inline);
  return { content: readBaseline(file), replace: (content: Buffer) => writeBaseline(dirname(file), file, content) };
}

function openInlineBaseline(file: string, site: InlineSite): CurrentBaseline | string {
  if (!existsSync(file)) return SPEC_CHANGED;
  try {
    const content = contentOf(readInlineCall(file, site).call);
    return {
      content: content === undefined ? undefined : Buffer.from(content),
      replace: (next: Buffer) => writeInlineCall(file, site, next.toString()),
    };
  } catch (error) {
    if (error instanceof InlineRefusal) return error.message;
    throw error;
  }
}

/**
 * Decodes a text baseline, and evens out what Git and editors change: a byte order mark, line endings, trailing spaces
 * and final newlines.
 */
export const plainText = (content: Buffer | undefined): string =>
  new TextDecoder()
    .decode(content)
    .replace(/ *\r*\n/g, '\n')
    .replace(/\n*$/, '\n');

export function isSame({ kind }: SnapshotChange, a: Buffer | undefined, b: Buffer | undefined): boolean {
  if (!a || !b) return a === b;
  return kind === 'image' ? a.equals(b) : plainText(a) === plainText(b);
}
