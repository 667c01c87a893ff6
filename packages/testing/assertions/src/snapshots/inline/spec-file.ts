// Reads and rewrites a spec on the disk, for a run of the tests and for `accept`.
import { createHash } from 'node:crypto';
import { accessSync, constants, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { InlineSite } from '#recording';
import { writeBaseline } from '../store.js';
import { callAtFirstFormatSite } from './first-format-site.js';
import { inlineContent } from './literal.js';
import { type InlineCall, InlineRefusal, SpecSource } from './spec-source.js';

/**
 * The age at which a lock is stale, in milliseconds. A worker holds the lock only for a few, so an older lock was left
 * by a worker that was killed.
 */
const STALE_LOCK = 10_000;
const RETRY_PAUSE = 20;

export const SPEC_CHANGED = 'the spec has changed since it was run. Run it again';

/** Finds the call at a site in the spec as it is now. */
export function readInlineCall(file: string, site: InlineSite): { spec: SpecSource; call: InlineCall } {
  const spec = SpecSource.fromBytes(readFileSync(file), file);
  const call = spec.outline === site.outline ? spec.calls[site.index] : callAtFirstFormatSite(spec, site);
  if (!call) throw new InlineRefusal(SPEC_CHANGED);
  return { spec, call };
}

export const contentOf = ({ text }: InlineCall): string | undefined =>
  text === undefined ? undefined : inlineContent(text);

/**
 * Writes a baseline's content into a call, under a lock on the spec. `check` is called just before the write, and may
 * throw to refuse it.
 */
export async function writeInlineCall(
  link: string,
  site: InlineSite,
  content: string,
  check?: (call: InlineCall, spec: SpecSource) => void,
): Promise<void> {
  const file = realpathSync(link);
  const unlock = await lock(file);
  try {
    const { spec, call } = readInlineCall(file, site);
    check?.(call, spec);
    checkWritable(file);
    writeBaseline(dirname(file), file, Buffer.from(spec.withContent(call, content)));
  } finally {
    await unlock();
  }
}

/**
 * Throws if the file is read-only. The write replaces the file by a rename, which the file's permissions would not
 * stop.
 */
function checkWritable(file: string): void {
  try {
    accessSync(file, constants.W_OK);
  } catch {
    throw new InlineRefusal('the file is read-only. Make it writable, and run again');
  }
}

function lock(file: string): Promise<() => Promise<void>> {
  const lockfile = createRequire(import.meta.url)('proper-lockfile') as typeof import('proper-lockfile');
  const name = createHash('sha256').update(file).digest('hex').slice(0, 16);
  return lockfile.lock(file, {
    lockfilePath: join(tmpdir(), `stagelight-${process.getuid?.() ?? ''}-${name}.lock`),
    stale: STALE_LOCK,
    retries: { retries: (2 * STALE_LOCK) / RETRY_PAUSE, minTimeout: RETRY_PAUSE, maxTimeout: RETRY_PAUSE },
  });
}
