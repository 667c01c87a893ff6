import { createHash } from 'node:crypto';
import { extname, join, posix, relative, sep, win32 } from 'node:path';
import type { TestInfo } from '@playwright/test';
import { checkString, quote } from '#values';
import { configFolder } from '../config-folder.js';
import type { SnapshotName } from './options.js';

export const SNAPSHOT_TEMPLATE = 'snapshots/{testFilePath}/{arg}{-projectName}{ext}';

/** Leaves room under the usual limit of 255 bytes for a project's name. */
const MAX_NAME_BYTES = 120;

/** Playwright's `snapshotPath` does not advance its own counter. */
const unnamedCounts = new WeakMap<TestInfo, number>();

function fileSafe(text: string): string {
  const safe = text.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, '-');
  if (Buffer.byteLength(safe) <= MAX_NAME_BYTES) return safe;
  const start = Buffer.from(safe)
    .toString('utf8', 0, MAX_NAME_BYTES - 9)
    .replace(/\ufffd+$/, '');
  return `${start}-${createHash('sha256').update(text).digest('hex').slice(0, 8)}`;
}

function segmentsOf(testInfo: TestInfo, name: SnapshotName | undefined, extension: '.txt' | '.png'): string[] {
  if (name === undefined) {
    const count = (unnamedCounts.get(testInfo) ?? 0) + 1;
    unnamedCounts.set(testInfo, count);
    return [`${fileSafe(testInfo.titlePath.slice(1).join(' '))}-${count}${extension}`.replace(/--(?=\d+\.\w+$)/, '-')];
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

export interface SnapshotPath {
  readonly absolute: string;
  /** From the config's folder, with forward slashes. */
  readonly shown: string;
}

export function snapshotPath(
  testInfo: TestInfo,
  name: SnapshotName | undefined,
  extension: '.txt' | '.png',
): SnapshotPath {
  const folder = configFolder(testInfo.config);
  let absolute = testInfo.snapshotPath(...segmentsOf(testInfo, name, extension));
  // With no template in the config, Playwright's default would add the platform to the name.
  if (absolute.startsWith(testInfo.snapshotDir + sep)) {
    const file = relative(testInfo.snapshotDir, absolute).replace(new RegExp(`-${process.platform}(?=\\.\\w+$)`), '');
    absolute = join(folder, 'snapshots', relative(testInfo.project.testDir, testInfo.file), file);
  }
  return { absolute, shown: relative(folder, absolute).replaceAll(sep, posix.sep) };
}
