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

/** A worker holds the lock for a few milliseconds. One that is older than this was left by a worker that was killed. */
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

/** Writes a baseline's content into a call. `check` sees the spec just before, and may throw to refuse. */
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

/** The file is replaced by a rename, which its own permissions would not stop. */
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
