import { readFileSync } from 'node:fs';
import { parseRecording, type Recording } from '#recording';

/** The first bytes of gzip, zstd, xz, bzip2 and zip, in hex. */
const COMPRESSED = /^(1f8b|28b52ffd|fd377a58|425a68|504b0304)/;
/** The first bytes of a UTF-16 recording, in hex: a byte order mark, or an opening brace that takes two bytes. */
const UTF_16 = /^(fffe|feff|7b00|007b)/;

export function readCast(file: string): Recording {
  try {
    const bytes = readFileSync(file);
    const start = bytes.toString('hex', 0, 4);
    if (COMPRESSED.test(start)) throw new Error('It is compressed. Unpack it first.');
    if (UTF_16.test(start)) throw new Error('It is in UTF-16, as some shells on Windows write. Save it as UTF-8.');
    return parseRecording(bytes.toString());
  } catch (error) {
    throw new Error(`Cannot read the recording ${file}. ${(error as Error).message}`);
  }
}
