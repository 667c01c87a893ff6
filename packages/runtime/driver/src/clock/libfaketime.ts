// Sets the date of programs that are not Node, through a library that answers their calls to libc.
import { existsSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Variables, withFirst } from '../control/preload-environment.js';
import { dateAt, realDate, realTime, type Timeline, ticksAt } from './timeline.js';

const MULTIARCH = `${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-linux-gnu`;
const LIBRARY_FOLDERS = [`lib/${MULTIARCH}/faketime`, 'lib/faketime', 'lib64/faketime', 'lib64/libfaketime'];

/** What Python prints if it has not loaded our repair of its sleep. */
export const SLEEP_FAILURE = {
  text: 'OSError: [Errno 22]',
  cause:
    'libfaketime 0.9.10 makes time.sleep fail with Errno 22. Stagelight repairs that through PYTHONPATH, which ' +
    'python -I and -E ignore. Leave those flags out, or install a newer libfaketime.',
};

/** Returns the path of libfaketime, if it is installed beside any folder of PATH or in the system's folders. */
export function findLibfaketime(): string | undefined {
  const { STAGELIGHT_LIBFAKETIME: given, PATH = '' } = process.env;
  if (given !== undefined) return existsSync(given) ? given : undefined;
  if (process.platform !== 'linux') return undefined;
  const prefixes = [...PATH.split(delimiter).map((folder) => join(folder, '..')), '/usr/local', '/usr'];
  return prefixes
    .flatMap((prefix) => LIBRARY_FOLDERS.map((folder) => join(prefix, folder, 'libfaketimeMT.so.1')))
    .find(existsSync);
}

/** `dateFile` holds a text from `formatForLibfaketime`, which the library reads again at each call. */
export function withLibfaketime(env: Variables, library: string, dateFile: string): Variables {
  return {
    ...withFirst(env, { variable: 'LD_PRELOAD', value: library, separator: ':' }),
    FAKETIME_TIMESTAMP_FILE: dateFile,
    FAKETIME_FMT: '%s',
    FAKETIME_NO_CACHE: '1',
    // Waits with a timeout hang if the monotonic clock is faked too.
    FAKETIME_DONT_FAKE_MONOTONIC: '1',
    DONT_FAKE_MONOTONIC: '1',
    // Node has our preload, and checks certificates against the real date.
    FAKETIME_SKIP_CMDS: 'node',
    NO_FAKE_STAT: '1',
  };
}

/** Returns a date that stands still as seconds since 1970, and one that flows as its distance from the real date. */
export function formatForLibfaketime(timeline: Timeline): string {
  const date = dateAt(timeline, ticksAt(timeline, realTime()));
  if (timeline.fixedDate !== null || timeline.flowingSince === null) return `${(date / 1000).toFixed(3)}\n`;
  const ahead = date - realDate();
  return `${ahead < 0 ? '' : '+'}${(ahead / 1000).toFixed(3)}\n`;
}

/** Removes the shared memory that the library made in a process, and leaves behind if that process is killed. */
export function removeSharedMemory(pid: number): void {
  for (const name of [`faketime_shm_${pid}`, `sem.faketime_sem_${pid}`])
    rmSync(join('/dev/shm', name), { force: true });
}
