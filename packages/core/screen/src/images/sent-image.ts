import { unzlibSync } from 'fflate';
import type { SentImage } from '../screen.js';
import { walkSixel } from './sixel.js';
import { readTiff } from './tiff.js';

export { SIXEL_COLORS } from './sixel.js';

export const MAX_IMAGE_BYTES = 32 * 1024 * 1024;
export const MAX_IMAGE_PIXELS = 25_000_000;
export const MAX_IMAGE_SIDE = 10_000;

/** Thrown for an image that cannot be drawn. The message gives the reason. */
export class ImageError extends Error {}

type ImageHeader = Pick<SentImage, 'format' | 'width' | 'height'>;

export function checkBytes(length: number): void {
  if (length > MAX_IMAGE_BYTES) throw new ImageError(`it has over ${MAX_IMAGE_BYTES} bytes`);
}

/**
 * Returns a fast 64-bit hash, based on FNV-1a. It tells images apart, but is no defence against deliberate collisions.
 */
function digestOf(bytes: Uint8Array): string {
  let a = 0x811c9dc5;
  let b = bytes.length;
  for (let index = 0; index < bytes.length; index++) {
    a = Math.imul(a ^ (bytes[index] as number), 0x01000193);
    b = Math.imul(b ^ (a >>> 13), 0x5bd1e995);
  }
  return `${(a >>> 0).toString(36)}-${(b >>> 0).toString(36)}`;
}

function createImage(protocol: SentImage['protocol'], bytes: Uint8Array, header: ImageHeader): SentImage {
  const { format, width, height } = header;
  checkBytes(bytes.length);
  if (!(width > 0 && height > 0)) throw new ImageError('it has no pixels');
  if (Math.max(width, height) > MAX_IMAGE_SIDE || width * height > MAX_IMAGE_PIXELS)
    throw new ImageError(`it is ${width}×${height}, over ${MAX_IMAGE_SIDE} a side or ${MAX_IMAGE_PIXELS} pixels`);
  return { protocol, format, width, height, bytes, digest: `${format}-${width}-${digestOf(bytes)}` };
}

export function sixelImage(bytes: Uint8Array): SentImage {
  return createImage('sixel', bytes, { format: 'sixel', ...walkSixel(bytes) });
}

export function rawImage(bytes: Uint8Array, header: ImageHeader): SentImage {
  const length = header.width * header.height * header.format.length;
  if (bytes.length < length) throw new ImageError(`it has ${bytes.length} bytes, and its size takes ${length}`);
  return createImage('kitty', bytes.subarray(0, length), header);
}

function readJpegHeader(view: DataView): ImageHeader {
  for (let at = 2; ; at += 2 + view.getUint16(at + 2)) {
    const marker = view.getUint8(at + 1);
    // The size is in a start-of-frame segment, whose marker is any of C0 to CF except C4, C8 and CC.
    if (marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker))
      return { format: 'jpeg', width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
  }
}

function readHeader(bytes: Uint8Array): ImageHeader | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const head = String.fromCharCode(...bytes.subarray(0, 4));
  if (head === '\x89PNG') return { format: 'png', width: view.getUint32(16), height: view.getUint32(20) };
  if (head === 'GIF8') return { format: 'gif', width: view.getUint16(6, true), height: view.getUint16(8, true) };
  if (head.startsWith('\xff\xd8')) return readJpegHeader(view);
  const tiff = head === 'II*\0' || head === 'MM\0*' ? readTiff(bytes) : undefined;
  return tiff && { format: 'tiff', width: tiff.width, height: tiff.height };
}

export function fileImage(protocol: SentImage['protocol'], bytes: Uint8Array): SentImage {
  let header: ImageHeader | undefined;
  try {
    header = readHeader(bytes);
  } catch {
    throw new ImageError('its file is cut short');
  }
  if (!header) throw new ImageError('it is no PNG, JPEG, GIF or uncompressed TIFF');
  return createImage(protocol, bytes, header);
}

/** Decompresses zlib data into at most `length` bytes. */
export function inflate(bytes: Uint8Array, length: number): Uint8Array {
  checkBytes(length);
  try {
    return unzlibSync(bytes, { out: new Uint8Array(length) });
  } catch {
    throw new ImageError('its compressed data is damaged');
  }
}
