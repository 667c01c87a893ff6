import { createHash } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { type Grid, picturesKey, restoreGrid, type StoredGrid, storeGrid } from '#screen';
import { drawGrid } from './draw.js';
import { fontDigest } from './fonts.js';
import type { RenderSettings } from './options.js';
import { type Chunk, encodePng, readChunks, writeChunks } from './png.js';

/** Ancillary, private, and not safe to copy: an editor that changes the pixels is meant to drop it. */
const CHUNK = 'stGL';
const VERSION = 1;
const DRAWING = 2;
const MAX_CHUNK_BYTES = 128 * 1024 * 1024;
const PICTURE_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT'];

interface Stored {
  readonly version: number;
  readonly look: RenderSettings;
  readonly grid: StoredGrid;
  readonly sha256: string;
  /** The first release has neither. */
  readonly drawing?: typeof DRAWING;
  readonly pictures?: string | undefined;
}

/** What a baseline says of itself. */
export interface BaselineCells {
  /** If they can stand in for its pixels. */
  readonly grid: Grid | undefined;
  readonly pictures: string | undefined;
  /** Whether it shows emoji in colour, and the colours that the program set. Undefined if that is not known. */
  readonly isColored: boolean | undefined;
}

function pictureHash(chunks: readonly Chunk[]): string {
  const hash = createHash('sha256');
  for (const { type, data } of chunks) if (PICTURE_CHUNKS.includes(type)) hash.update(data);
  return hash.digest('hex');
}

const portable = (look: RenderSettings): RenderSettings => ({ ...look, fonts: look.fonts.map(fontDigest) });

/** A PNG that also carries the cells that it shows. */
export function encodeBaseline(grid: Grid, look: RenderSettings): Buffer {
  const chunks = readChunks(encodePng(drawGrid(grid, look)));
  const stored: Stored = {
    version: VERSION,
    look: portable(look),
    grid: storeGrid(grid),
    sha256: pictureHash(chunks),
    drawing: DRAWING,
    pictures: picturesKey(grid),
  };
  return writeChunks(chunks.toSpliced(-1, 0, { type: CHUNK, data: deflateSync(JSON.stringify(stored)) }));
}

/** Throws if the file is no PNG. */
export function cellsOfBaseline(png: Buffer, look: RenderSettings): BaselineCells {
  const chunks = readChunks(png);
  const data = chunks.find(({ type }) => type === CHUNK)?.data;
  const wanted = JSON.stringify(portable(look));
  try {
    const stored: Stored = JSON.parse(inflateSync(data ?? '', { maxOutputLength: MAX_CHUNK_BYTES }).toString());
    const usable =
      stored.version === VERSION && JSON.stringify(stored.look) === wanted && stored.sha256 === pictureHash(chunks);
    return {
      grid: usable ? restoreGrid(stored.grid) : undefined,
      pictures: stored.pictures,
      isColored: stored.drawing === DRAWING,
    };
  } catch {
    // The picture is still whole, so its pixels can decide.
    return { grid: undefined, pictures: undefined, isColored: undefined };
  }
}
