// iTerm2's inline images protocol: https://iterm2.com/documentation-images.html
import { checkBytes, fileImage, fromBase64, ImageError } from '#screen';
import { REPORTED_CELL } from '../xterm/queries.js';
import { type ImagePlacement, place } from './placement.js';

type Arguments = Readonly<Record<string, string | undefined>>;

const parseArguments = (text: string): Arguments =>
  Object.fromEntries(text.split(';').map((pair) => pair.split('=', 2)));

/**
 * Converts a width or height to pixels. It may be given in cells (`3`), as `30px` or as `50%`. `auto` gives undefined.
 */
function lengthOf(given: string | undefined, cell: number, cells: number): number | undefined {
  const [, amount, unit] = /^(\d+(?:\.\d+)?)(px|%)?$/.exec(given ?? '') ?? [];
  return Number(amount) * (unit === 'px' ? 1 : unit === '%' ? (cell * cells) / 100 : cell) || undefined;
}

/** Parses the iTerm2 commands that send a file, whole or in several parts. */
export class ItermFiles {
  #parts: { readonly args: Arguments; readonly texts: string[]; length: number } | undefined;

  /** Handles one command. Returns the file to display once all of it has arrived. */
  handle(command: string): { args: Arguments; base64: string } | undefined {
    const [, name, rest = ''] = /^(\w+)=?(.*)$/s.exec(command) ?? [];
    const parts = this.#parts;
    let file: { args: Arguments; base64: string } | undefined;
    if (name === 'File') {
      const [args = ''] = rest.split(':', 1);
      file = { args: parseArguments(args), base64: rest.slice(args.length + 1) };
    } else if (name === 'MultipartFile') {
      this.#parts = { args: parseArguments(rest), texts: [], length: 0 };
    } else if (parts && (name === 'FilePart' || name === 'FileEnd')) {
      this.#parts = undefined;
      parts.length += rest.length;
      checkBytes(parts.length * 0.75);
      parts.texts.push(rest);
      if (name === 'FilePart') this.#parts = parts;
      else file = { args: parts.args, base64: parts.texts.join('') };
    }
    // A file without `inline=1` is a download, and is not displayed.
    return file?.args.inline === '1' ? file : undefined;
  }
}

export function placeFile(
  { args, base64 }: { args: Arguments; base64: string },
  screen: { cols: number; rows: number },
): ImagePlacement {
  const bytes = fromBase64(base64);
  if (!bytes) throw new ImageError('it is not in base64');
  const image = fileImage('iterm2', bytes);
  const width = lengthOf(args.width, REPORTED_CELL.width, screen.cols);
  const height = lengthOf(args.height, REPORTED_CELL.height, screen.rows);
  if (width && height && args.preserveAspectRatio === '0') return place(image, { width, height });
  const fitted = Math.min((width ?? Infinity) / image.width, (height ?? Infinity) / image.height);
  const scale = Number.isFinite(fitted) ? fitted : Math.min(1, (screen.cols * REPORTED_CELL.width) / image.width);
  return place(image, { width: image.width * scale, height: image.height * scale });
}
