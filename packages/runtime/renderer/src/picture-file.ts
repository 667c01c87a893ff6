import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { extname } from 'node:path';

/** The extensions of each picture format, and the bytes that its files start with. */
const FORMATS = {
  PNG: { extensions: ['.png', '.apng'], signature: /^\x89PNG/ },
  GIF: { extensions: ['.gif'], signature: /^GIF8/ },
  SVG: { extensions: ['.svg'], signature: /^(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?<svg/ },
};
type PictureFormat = keyof typeof FORMATS;
const FORMAT_NAMES = Object.keys(FORMATS) as PictureFormat[];

/** An extension that looks like a file type, such as `.ts` or `.mp4`. The end of `step.2` or `menu.v2` does not. */
const FILE_TYPE = /^\.(?:[a-z]{1,5}|[a-z]{2,4}\d)$/;

function readHead(path: string): string {
  const head = Buffer.alloc(256);
  const fd = openSync(path, 'r');
  try {
    readSync(fd, head);
  } finally {
    closeSync(fd);
  }
  return head.toString('latin1');
}

/**
 * Throws unless a picture may be written to the path. The name must not promise another format, and a file that is
 * already there must be empty or a picture of the same format. The format defaults to the one that the name promises.
 */
export function checkPictureFile(path: string, format?: PictureFormat): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new TypeError(`${path} is a folder. Name a file for the picture.`);
  const extension = extname(path).toLowerCase();
  const promised = FORMAT_NAMES.find((name) => FORMATS[name].extensions.includes(extension));
  const written = format ?? promised;
  if (stats?.isFile() && stats.size > 0) {
    const head = readHead(path);
    const existing = FORMAT_NAMES.find((name) => FORMATS[name].signature.test(head));
    if (!existing)
      throw new TypeError(`${path} exists and is not a picture, so it was left alone. Choose another name.`);
    if (existing !== written)
      throw new TypeError(
        `${path} exists and is a picture in another format, ${existing}, so it was left alone. Choose another name.`,
      );
  }
  if (written && promised !== written && FILE_TYPE.test(extension))
    throw new TypeError(
      `${path} ends in ${extension}, but the picture's format is ${written}. Use a name that ends in ${FORMATS[written].extensions[0]}.`,
    );
}
