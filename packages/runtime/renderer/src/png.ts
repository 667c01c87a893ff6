import { crc32 } from 'node:zlib';
import type { PNG } from 'pngjs';
import { type Image, MAX_PIXELS } from './bitmap.js';
import { pngjs } from './libraries.js';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');

export interface Chunk {
  readonly type: string;
  readonly data: Buffer;
}

/**
 * Encodes a PNG with no filter, which is five times faster than pngjs's defaults. Flat colours and repeated glyphs
 * compress well without one.
 */
export function encodePng(image: Image): Buffer {
  return pngjs().PNG.sync.write(image as PNG, { filterType: 0, deflateLevel: 3, deflateStrategy: 0 });
}

export function decodePng(png: Buffer): Image {
  const header = readChunks(png)[0]?.data;
  if (header?.length !== 13) throw new Error('it has no image header');
  if (header.readUInt32BE(0) * header.readUInt32BE(4) > MAX_PIXELS) throw new Error(`it has over ${MAX_PIXELS} pixels`);
  return pngjs().PNG.sync.read(png);
}

/**
 * Splits a PNG into its chunks. For a damaged file, it throws an error whose message completes "The file is
 * unreadable:".
 */
export function readChunks(png: Buffer): Chunk[] {
  if (!png.subarray(0, SIGNATURE.length).equals(SIGNATURE)) throw new Error('it does not start as a PNG does');
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE.length; chunks.at(-1)?.type !== 'IEND'; ) {
    const end = at + 8 + (at + 4 <= png.length ? png.readUInt32BE(at) : 0);
    if (end + 4 > png.length) throw new Error('it is cut short');
    const type = png.toString('latin1', at + 4, at + 8);
    const intact = crc32(png.subarray(at + 4, end)) === png.readUInt32BE(end);
    // A damaged chunk is skipped if its type starts with a lower-case letter, which marks it as optional.
    if (intact) chunks.push({ type, data: png.subarray(at + 8, end) });
    else if (!/^[a-z]/.test(type)) throw new Error('its image data is damaged');
    at = end + 4;
  }
  return chunks;
}

export function uint32Bytes(...values: number[]): Buffer {
  const bytes = Buffer.alloc(values.length * 4);
  for (const [index, value] of values.entries()) bytes.writeUInt32BE(value, index * 4);
  return bytes;
}

export function writeChunks(chunks: readonly Chunk[]): Buffer {
  const parts = chunks.flatMap(({ type, data }) => [
    uint32Bytes(data.length),
    Buffer.from(type, 'latin1'),
    data,
    uint32Bytes(crc32(data, crc32(type))),
  ]);
  return Buffer.concat([SIGNATURE, ...parts]);
}
