import { constants, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { closeOnExec, libc } from './libc.js';

/** The error codes which mean that a process has exited, as it can between any two reads. */
const GONE = ['ENOENT', 'ESRCH'];
const FORBIDDEN = ['EACCES', 'EPERM'];

let spare = -1;

/**
 * Keeps one descriptor in reserve, so that programs can be found and killed even when this process has run out of
 * descriptors.
 */
export function reserveDescriptor(): void {
  if (spare < 0) spare = closeOnExec(libc.open('/dev/null', constants.O_RDONLY));
}

function attempt<T>(read: () => T, ifGone: T, ifForbidden: T | undefined): T {
  try {
    return read();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (GONE.includes(code)) return ifGone;
    if (FORBIDDEN.includes(code) && ifForbidden !== undefined) return ifForbidden;
    if (code !== 'EMFILE' || spare < 0) {
      const advice = code === 'EMFILE' ? ' Raise ulimit -n, or keep fewer terminals open.' : '';
      throw new Error(`The process table cannot be read, so what is running is not known: ${message}.${advice}`);
    }
  }
  libc.close(spare);
  spare = -1;
  try {
    return attempt(read, ifGone, ifForbidden);
  } finally {
    reserveDescriptor();
  }
}

// These functions take a path under /proc, and return an empty value if the process has exited. If permission is denied
// they return `ifForbidden`, when it is given. Any other failure throws.

export function readProc(path: string, ifForbidden?: string): string {
  return attempt(() => readFileSync(`/proc/${path}`, 'utf8'), '', ifForbidden);
}

export function listProc(path: string, ifForbidden?: string[]): string[] {
  return attempt(() => readdirSync(`/proc/${path}`), [], ifForbidden);
}

export function followProc(path: string, ifForbidden?: string): string {
  return attempt(() => readlinkSync(`/proc/${path}`), '', ifForbidden);
}
