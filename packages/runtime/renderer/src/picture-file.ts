import { closeSync, openSync, readSync, statSync } from 'node:fs';

/** How a PNG, a GIF and an SVG begin. */
const PICTURE = /^(?:\x89PNG|GIF8|(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?<svg)/;

/** A command may replace a picture with a new one. This throws if the path holds any other file. */
export function checkPictureFile(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new TypeError(`${path} is a folder. Name a file for the picture.`);
  if (!stats?.isFile() || stats.size === 0) return;
  const head = Buffer.alloc(256);
  const fd = openSync(path, 'r');
  try {
    readSync(fd, head);
  } finally {
    closeSync(fd);
  }
  if (!PICTURE.test(head.toString('latin1')))
    throw new TypeError(`${path} exists and is not a picture, so it was left alone. Choose another name.`);
}
