import { closeSync, openSync, readSync } from 'node:fs';

export function readHead(file: string): Buffer {
  const head = Buffer.alloc(256);
  const fd = openSync(file, 'r');
  try {
    return head.subarray(0, readSync(fd, head));
  } finally {
    closeSync(fd);
  }
}

/** Returns the rest of a file's first line if that starts with `#!`. A final carriage return is kept. */
export function readShebang(file: string): string | undefined {
  return /^#!(.*\r?)/.exec(readHead(file).toString())?.[1];
}
