import { fileURLToPath } from 'node:url';
import { libc, openPipe, systemError } from './libc.js';
import { spawnLeader } from './spawn.js';

/** A shell costs next to nothing while it waits; Node starts only if there is something to kill. */
const SCRIPT = 'while read -r line; do tags=$line; done; [ -z "$tags" ] || exec "$0" "$1" $tags';

const guarded = new Set<string>();
let pipe: number | undefined;

/** The pipe closes however this process ends, even by SIGKILL, and the last line names the families to kill. */
function tellWatchdog(): void {
  const isNew = pipe === undefined;
  if (pipe === undefined) {
    const [read, write] = openPipe();
    const sweeper = fileURLToPath(new URL('./sweeper.js', import.meta.url));
    const argv = ['stagelight-watchdog', '-c', SCRIPT, process.execPath, sweeper];
    try {
      spawnLeader({ file: '/bin/sh', argv, cwd: '/', env: {}, fds: [read] });
    } finally {
      libc.close(read);
    }
    pipe = write;
  }
  const line = Buffer.from(`${[...guarded].join(' ')}\n`);
  if (libc.write(pipe, line, line.length) >= 0) return;
  const error = systemError('Writing to the watchdog, which kills programs if this process dies,');
  // The next call starts another.
  libc.close(pipe);
  pipe = undefined;
  if (isNew) throw error;
  tellWatchdog();
}

export function guard(tag: string): void {
  guarded.add(tag);
  tellWatchdog();
}

export function unguard(tag: string): void {
  if (guarded.delete(tag)) tellWatchdog();
}
