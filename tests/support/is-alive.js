import { readFileSync } from 'node:fs';

/** True if the process is running. A zombie counts as dead, because it is up to init when that is reaped. */
export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
