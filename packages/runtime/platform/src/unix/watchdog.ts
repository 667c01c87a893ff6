import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { scriptCommand } from '../runtime.js';
import { watchExit } from './exits.js';
import { libc, openPipe, systemError } from './libc.js';
import { spawnSession } from './spawn.js';

/** A shell costs next to nothing while it waits; Node starts only if there is something to kill. */
const SCRIPT = 'while read -r line; do tags=$line; done; [ -z "$tags" ] || exec "$0" "$@" $tags';

/** Each family's tag, and its session if that is to be swept too. */
const guarded = new Map<string, number | undefined>();
let pipe: number | undefined;
let watchdog = 0;

/** The pipe closes however this process ends, even by SIGKILL, and the last line names the families to kill. */
function tellWatchdog(): void {
  const isNew = pipe === undefined;
  if (pipe === undefined) {
    const [read, write] = openPipe();
    const sweeper = fileURLToPath(new URL('./sweeper.js', import.meta.url));
    const argv = ['stagelight-watchdog', '-c', SCRIPT, ...scriptCommand(sweeper)];
    try {
      watchdog = spawnSession({ file: '/bin/sh', argv, cwd: '/', env: {}, fds: [read] });
    } finally {
      libc.close(read);
    }
    pipe = write;
  }
  const line = Buffer.from(`${[...guarded].map((entry) => entry.join(':')).join(' ')}\n`);
  if (libc.write(pipe, line, line.length) >= 0) return;
  const error = systemError('Writing to the watchdog, which kills programs if this process dies,');
  // The next call starts another.
  libc.close(pipe);
  pipe = undefined;
  if (isNew) throw error;
  tellWatchdog();
}

export function guard(tag: string, session?: number): void {
  guarded.set(tag, session);
  tellWatchdog();
}

export function forgetSession(tag: string): void {
  if (guarded.get(tag) !== undefined) guard(tag);
}

export function unguard(tag: string): void {
  if (!guarded.delete(tag)) return;
  tellWatchdog();
  if (isMainThread || guarded.size > 0 || pipe === undefined) return;
  // A thread's descriptors outlive it, and a pool of threads starts one for each file of tests.
  libc.close(pipe);
  pipe = undefined;
  watchExit(watchdog, () => {});
}
