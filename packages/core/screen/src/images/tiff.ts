// Reads the one kind of TIFF that terminal programs such as chafa send: 8 bits a sample, RGB or RGBA, in one
// uncompressed strip.
const Tag = { width: 256, height: 257, compression: 259, strip: 273, samples: 277, extraSamples: 338 } as const;
const SHORT = 3;
const PREMULTIPLIED = 1;

export interface Tiff {
  readonly width: number;
  readonly height: number;
  readonly samples: Uint8Array;
  readonly isPremultiplied: boolean;
}

/**
 * Parses a TIFF file. Returns undefined for an unsupported kind, and throws a RangeError if its header is cut short.
 */
export function readTiff(bytes: Uint8Array): Tiff | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const little = bytes[0] === 0x49;
  const directory = view.getUint32(4, little);
  const tags = new Map<number, number>();
  for (let index = 0, at = directory + 2; index < view.getUint16(directory, little); index++, at += 12) {
    const value =
      view.getUint16(at + 2, little) === SHORT ? view.getUint16(at + 8, little) : view.getUint32(at + 8, little);
    if (view.getUint32(at + 4, little) === 1) tags.set(view.getUint16(at, little), value);
  }
  const [width = 0, height = 0, strip, perPixel = 0] = [Tag.width, Tag.height, Tag.strip, Tag.samples].map((tag) =>
    tags.get(tag),
  );
  const length = width * height * perPixel;
  if ((tags.get(Tag.compression) ?? 1) !== 1 || ![3, 4].includes(perPixel) || !strip || strip + length > bytes.length)
    return undefined;
  return {
    width,
    height,
    samples: bytes.subarray(strip, strip + length),
    isPremultiplied: tags.get(Tag.extraSamples) === PREMULTIPLIED,
  };
}
