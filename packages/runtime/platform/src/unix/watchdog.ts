import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { scriptCommand } from '../runtime.js';
import { watchExit } from './exits.js';
import { libc, openPipe, systemError } from './libc.js';
import { spawnSession } from './spawn.js';

/**
 * The watchdog's script. It keeps the last line that it reads, and at the end of its input runs the killer with that
 * line. A waiting shell costs almost nothing, and Node starts only if there is something to kill.
 */
const SCRIPT = 'while read -r line; do tags=$line; done; [ -z "$tags" ] || exec "$0" "$@" $tags';

/** Maps the tag of each guarded process tree to its session id, if the session's members are to be killed too. */
const guarded = new Map<string, number | undefined>();
let pipe: number | undefined;
let watchdog = 0;

/**
 * Sends the watchdog the current list of process trees, and starts it if necessary. Its pipe closes however this
 * process ends, even by SIGKILL, and it then kills the trees in the last list.
 */
function updateWatchdog(): void {
  const isNew = pipe === undefined;
  if (pipe === undefined) {
    const [read, write] = openPipe();
    const killer = fileURLToPath(new URL('./watchdog-killer.js', import.meta.url));
    const argv = ['stagelight-watchdog', '-c', SCRIPT, ...scriptCommand(killer)];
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
  // The watchdog has died. With the pipe closed, the next call starts a new one.
  libc.close(pipe);
  pipe = undefined;
  if (isNew) throw error;
  updateWatchdog();
}

export function guard(tag: string, session?: number): void {
  guarded.set(tag, session);
  updateWatchdog();
}

export function forgetSession(tag: string): void {
  if (guarded.get(tag) !== undefined) guard(tag);
}

export function unguard(tag: string): void {
  if (!guarded.delete(tag)) return;
  updateWatchdog();
  if (isMainThread || guarded.size > 0 || pipe === undefined) return;
  // A worker thread ends its watchdog once nothing is guarded. A thread's descriptors outlive it, and a thread pool
  // starts a new thread for each test file, so watchdogs would pile up.
  libc.close(pipe);
  pipe = undefined;
  watchExit(watchdog, () => {});
}
