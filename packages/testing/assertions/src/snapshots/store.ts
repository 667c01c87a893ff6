import { createHash, randomUUID } from 'node:crypto';
import { chmodSync, linkSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { threadId } from 'node:worker_threads';
import type { SnapshotHost } from '../host.js';

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');
const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

export function readBaseline(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** Writes the content to a temporary file, and calls `publish` to move that file into place atomically. */
function viaTemporaryFile(folder: string, content: Buffer | string, publish: (temporary: string) => void): void {
  mkdirSync(folder, { recursive: true });
  const temporary = join(folder, `.stagelight-${randomUUID()}.tmp`);
  try {
    writeFileSync(temporary, content);
    publish(temporary);
  } finally {
    rmSync(temporary, { force: true });
  }
}

export function writeBaseline(stagingFolder: string, path: string, content: Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  const mode = statSync(path, { throwIfNoEntry: false })?.mode;
  const write = (folder: string): void =>
    viaTemporaryFile(folder, content, (temporary) => {
      if (mode !== undefined) chmodSync(temporary, mode);
      renameSync(temporary, path);
    });
  try {
    // The temporary file goes among the test results, so that a worker killed halfway leaves nothing among the
    // snapshots.
    write(stagingFolder);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
    write(dirname(path));
  }
}

interface Claim {
  readonly test: string;
  readonly attempt: string;
  readonly worker: string;
  readonly content: string;
}

/**
 * Records which content a test gave a baseline in this run. Returns the title of an earlier test that gave it different
 * content, if there is one.
 */
export function claimBaseline(host: SnapshotHost, path: string, content: string): string | undefined {
  const folder = join(host.outputFolder, '.snapshot-claims');
  // File names that differ only in case are one file on macOS and Windows.
  const file = join(folder, sha256(path.toLowerCase()));
  const attempt = host.attempt;
  const mine: Claim = {
    test: host.titlePath.join(' › '),
    attempt,
    worker: `${process.pid} ${threadId}`,
    content: sha256(content),
  };
  let conflictingTest: string | undefined;
  viaTemporaryFile(folder, JSON.stringify(mine), (temporary) => {
    try {
      linkSync(temporary, file);
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
      const first: Claim = JSON.parse(readFileSync(file, 'utf8'));
      // Playwright's UI mode runs the same attempt again without clearing the folder, so the new run replaces the old
      // claim.
      if (first.attempt === attempt && first.worker !== mine.worker) renameSync(temporary, file);
      else if (first.content !== mine.content) conflictingTest = first.test;
    }
  });
  return conflictingTest;
}
