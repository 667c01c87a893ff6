import { existsSync, readFileSync } from 'node:fs';

/** A zombie is dead too: whether it is collected soon is up to init. */
export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
