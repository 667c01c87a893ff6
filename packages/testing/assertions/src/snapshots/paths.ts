import { createHash } from 'node:crypto';
import { extname, join, parse, win32 } from 'node:path';
import { checkString, quote } from '#values';
import type { SnapshotHost, SnapshotPath } from '../host.js';
import type { SnapshotName } from './options.js';

/** The longest file name to make, in bytes. It leaves room for a project's name within the usual limit of 255. */
const MAX_NAME_BYTES = 120;

function fileSafe(text: string): string {
  const safe = text.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, '-');
  if (Buffer.byteLength(safe) <= MAX_NAME_BYTES) return safe;
  const start = Buffer.from(safe)
    .toString('utf8', 0, MAX_NAME_BYTES - 9)
    .replace(/\ufffd+$/, '');
  return `${start}-${createHash('sha256').update(text).digest('hex').slice(0, 8)}`;
}

/**
 * Returns the folders and the file name for a snapshot's name. An unnamed snapshot is named after the test's title, and
 * numbered.
 */
export function segmentsOf(host: SnapshotHost, name: SnapshotName | undefined, extension: '.txt' | '.png'): string[] {
  if (name === undefined) {
    return [
      `${fileSafe(host.titlePath.slice(1).join(' '))}-${host.nextNumber()}${extension}`.replace(/--(?=\d+\.\w+$)/, '-'),
    ];
  }
  const written = [name]
    .flat()
    .map((part) => checkString("A snapshot's name", part))
    .join('/');
  const parts = written.split(/[\\/]/);
  if (win32.isAbsolute(written) || parts.some((part) => /^\.{0,2}$/.test(part))) {
    throw new TypeError(
      `The snapshot name ${quote(written)} is empty or would leave the snapshot folder. Use a plain name such as "menu${extension}".`,
    );
  }
  const file = parts.pop() ?? '';
  const given = /^\.[a-z]\w{0,9}$/i.test(extname(file)) ? extname(file) : '';
  if (given && (given === '.png') !== (extension === '.png')) {
    throw new TypeError(
      `The snapshot name ${quote(written)} ends in ${given}, but this kind of snapshot is a ${extension} file. Rename it.`,
    );
  }
  return [...parts.map(fileSafe), fileSafe(file.slice(0, file.length - given.length)) + (given || extension)];
}

/** Replaces the characters that are unsafe in a file name with dashes, as Playwright does. */
const dashed = (name: string): string => name.replace(/[^a-z\d\u0080-\uffff-]+/gi, '-');

/**
 * Returns the path at which Playwright would keep a baseline under Stagelight's config. Runners that have no path
 * template use it.
 */
export function conventionalPath(
  root: string,
  spec: string,
  project: string,
  segments: readonly string[],
): SnapshotPath {
  const { name, ext } = parse(segments.at(-1) ?? '');
  const file = `${segments.length === 1 ? dashed(name) : name}${project && `-${dashed(project)}`}${ext}`;
  const shown = ['snapshots', spec.replaceAll('\\', '/'), ...segments.slice(0, -1), file].join('/');
  return { absolute: join(root, shown), shown };
}
