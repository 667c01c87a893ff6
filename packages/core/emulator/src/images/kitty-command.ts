import type { SentImage } from '#screen';
import {
  checkBytes,
  fileImage,
  fromBase64,
  fromUtf8,
  ImageError,
  inflate,
  joinBytes,
  MAX_IMAGE_BYTES,
  rawImage,
} from '#screen';
import { REPORTED_CELL } from '../xterm/queries.js';
import { type ImagePlacement, place } from './placement.js';

/** Returns a file's content in base64, or an empty string if the file may not be read. */
export type ReadFile = (path: string, isTemporary: boolean) => string;

/** An image error with the code, such as `ENOENT`, that the kitty protocol sends back to the program. */
export class KittyError extends ImageError {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** One kitty graphics command: its `key=value` options, and its data, which may arrive in several chunks. */
export class KittyCommand {
  readonly #keys: ReadonlyMap<string, string>;
  readonly #pieces: Uint8Array[] = [];
  #length = 0;
  #isBase64 = true;

  constructor(keys: string) {
    this.#keys = new Map(keys.split(',').map((pair) => [pair.charAt(0), pair.slice(2)]));
  }

  letter(key: string, fallback: string): string {
    return this.#keys.get(key) ?? fallback;
  }

  number(key: string): number {
    const value = this.#keys.get(key) ?? '';
    return (key === 'z' ? /^-?\d{1,10}$/ : /^\d{1,10}$/).test(value) ? Number(value) : 0;
  }

  add(base64: string): void {
    const piece = fromBase64(base64);
    this.#isBase64 &&= piece !== undefined;
    this.#length += piece?.length ?? 0;
    if (piece && this.#length <= MAX_IMAGE_BYTES) this.#pieces.push(piece);
  }

  image(readFile: ReadFile): SentImage {
    checkBytes(this.#length);
    if (!this.#isBase64) throw new ImageError('it is not in base64');
    const stored = this.#read(joinBytes(this.#pieces), readFile);
    const unpacked = (length: number): Uint8Array => (this.letter('o', '') === 'z' ? inflate(stored, length) : stored);
    const depth = this.number('f') || 32;
    if (depth === 100)
      return fileImage(
        'kitty',
        unpacked((this.letter('t', 'd') === 'd' && this.number('S')) || MAX_IMAGE_BYTES).slice(),
      );
    if (depth !== 24 && depth !== 32) throw new ImageError(`there is no format ${depth}`);
    const width = this.number('s');
    const height = this.number('v');
    return rawImage(unpacked((width * height * depth) / 8), { format: depth === 24 ? 'rgb' : 'rgba', width, height });
  }

  placement(image: SentImage): ImagePlacement {
    if (this.number('U') || this.number('P'))
      throw new KittyError('ENOTSUP', 'Unicode placeholders and relative placements are not supported');
    const left = Math.min(this.number('x'), image.width - 1);
    const top = Math.min(this.number('y'), image.height - 1);
    const within = (key: string, room: number): number => Math.min(this.number(key) || room, room);
    const crop = { x: left, y: top, width: within('w', image.width - left), height: within('h', image.height - top) };
    const cell = REPORTED_CELL;
    const x = Math.min(this.number('X'), cell.width - 1);
    const y = Math.min(this.number('Y'), cell.height - 1);
    // If only columns (`c`) or only rows (`r`) are given, the image keeps its aspect ratio.
    const wide = this.number('c') && this.number('c') * cell.width - x;
    const tall = this.number('r') && this.number('r') * cell.height - y;
    const scale = wide / crop.width || tall / crop.height || 1;
    return place(
      image,
      { x, y, width: wide || crop.width * scale, height: tall || crop.height * scale },
      crop,
      this.number('z'),
    );
  }

  #read(payload: Uint8Array, readFile: ReadFile): Uint8Array {
    const medium = this.letter('t', 'd');
    if (medium === 'd') return payload;
    if (medium !== 'f' && medium !== 't') throw new KittyError('ENOTSUP', 'shared memory is not supported');
    const content = fromBase64(readFile(fromUtf8(payload), medium === 't'));
    if (!content?.length)
      throw new KittyError('EBADF', 'its file is not a readable one in the workspace or the temporary folder');
    const offset = this.number('O');
    return content.subarray(offset, offset + (this.number('S') || content.length));
  }
}
