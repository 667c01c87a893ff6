import { createHash } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { type Grid, picturesKey, restoreGrid, type StoredGrid, storeGrid } from '#screen';
import { drawGrid } from './draw.js';
import { fontDigest } from './fonts.js';
import type { RenderSettings } from './options.js';
import { type Chunk, encodePng, readChunks, writeChunks } from './png.js';

/**
 * The type of the PNG chunk that stores the cells. Its capitalization marks it as ancillary, private and not safe to
 * copy, so an editor that changes the pixels should drop it.
 */
const CHUNK = 'stGL';
const VERSION = 1;
const DRAWING = 2;
const MAX_CHUNK_BYTES = 128 * 1024 * 1024;
const PICTURE_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT'];

interface BaselineChunk {
  readonly version: number;
  readonly look: RenderSettings;
  readonly grid: StoredGrid;
  readonly sha256: string;
  /** Baselines written by the first release have neither `drawing` nor `pictures`. */
  readonly drawing?: typeof DRAWING;
  readonly pictures?: string | undefined;
}

/** The data that a baseline PNG stores beside its pixels. */
export interface BaselineCells {
  /**
   * The stored cells. Undefined unless they can be compared in place of the pixels, which needs the same settings and
   * an unedited picture.
   */
  readonly grid: Grid | undefined;
  readonly pictures: string | undefined;
  /**
   * True if the baseline was drawn with colour emoji and with the palette that the program set. Undefined if that is
   * not known.
   */
  readonly isColored: boolean | undefined;
}

function pictureHash(chunks: readonly Chunk[]): string {
  const hash = createHash('sha256');
  for (const { type, data } of chunks) if (PICTURE_CHUNKS.includes(type)) hash.update(data);
  return hash.digest('hex');
}

const withFontDigests = (look: RenderSettings): RenderSettings => ({ ...look, fonts: look.fonts.map(fontDigest) });

/** Draws a grid as a PNG that also stores the grid's cells. */
export function encodeBaseline(grid: Grid, look: RenderSettings): Buffer {
  const chunks = readChunks(encodePng(drawGrid(grid, look)));
  const stored: BaselineChunk = {
    version: VERSION,
    look: withFontDigests(look),
    grid: storeGrid(grid),
    sha256: pictureHash(chunks),
    drawing: DRAWING,
    pictures: picturesKey(grid),
  };
  return writeChunks(chunks.toSpliced(-1, 0, { type: CHUNK, data: deflateSync(JSON.stringify(stored)) }));
}

/** Reads the cells that a baseline stores. Throws if the file is not a PNG. */
export function cellsOfBaseline(png: Buffer, look: RenderSettings): BaselineCells {
  const chunks = readChunks(png);
  const data = chunks.find(({ type }) => type === CHUNK)?.data;
  const wanted = JSON.stringify(withFontDigests(look));
  try {
    const stored: BaselineChunk = JSON.parse(inflateSync(data ?? '', { maxOutputLength: MAX_CHUNK_BYTES }).toString());
    const usable =
      stored.version === VERSION && JSON.stringify(stored.look) === wanted && stored.sha256 === pictureHash(chunks);
    return {
      grid: usable ? restoreGrid(stored.grid) : undefined,
      pictures: stored.pictures,
      isColored: stored.drawing === DRAWING,
    };
  } catch {
    // The chunk is missing or damaged. The picture itself is intact, so the pixels can still be compared.
    return { grid: undefined, pictures: undefined, isColored: undefined };
  }
}
