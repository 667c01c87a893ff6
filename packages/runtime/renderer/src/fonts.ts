import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { canvas, fontkit } from './libraries.js';

export interface Font {
  /** Registers the font at the first call, and returns the family name to draw with. */
  family(): string;
  covers(codePoint: number): boolean;
}

/**
 * The list of bundled fonts, which the build writes. `ranges` has the first and last code point of each range that a
 * font covers.
 */
type Manifest = Record<string, { file: string; ranges: number[] }>;

const FOLDER = new URL('../fonts/', import.meta.url);
const loaded = new Map<string, Font>();
const digests = new Map<string, string>();
let manifest: Manifest | undefined;

function lazyFont(file: string, covers: Font['covers']): Font {
  let registered = false;
  const family = (): string => {
    // The name is derived from the font's content. The canvas has one font table for the whole process, which another
    // copy of this module may also fill.
    const name = `Stagelight ${fontDigest(file)}`;
    registered ||= canvas().GlobalFonts.registerFromPath(file, name) !== null;
    if (!registered) throw new Error(`The font ${file} could not be loaded. Use a TTF, OTF or WOFF2 file.`);
    return name;
  };
  return { family, covers };
}

function readManifest(): Manifest {
  manifest ??= JSON.parse(readFileSync(new URL('manifest.json', FOLDER), 'utf8')) as Manifest;
  return manifest;
}

function bundledFont(name: string): Font {
  const { file = '', ranges = [] } = readManifest()[name] ?? {};
  const covers = (code: number): boolean =>
    ranges.some((first, at) => at % 2 === 0 && first <= code && code <= (ranges[at + 1] ?? 0));
  const font = loaded.get(name) ?? lazyFont(fileURLToPath(new URL(file, FOLDER)), covers);
  loaded.set(name, font);
  return font;
}

/** Returns the WOFF2 file of the bundled text font, in a style such as `BoldItalic`. */
export function textFontFile(style: string): Buffer {
  return readFileSync(new URL(readManifest()[`text${style}`]?.file ?? '', FOLDER));
}

function readFont(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new Error(
      `The font ${file} cannot be read (${(error as NodeJS.ErrnoException).code}). Check the fonts option.`,
    );
  }
}

function userFont(file: string): Font {
  const known = loaded.get(file);
  if (known) return known;
  const bytes = readFont(file);
  let characters: Set<number>;
  try {
    characters = new Set(fontkit().create(bytes).characterSet);
  } catch {
    characters = new Set();
  }
  if (characters.size === 0) throw new Error(`${file} is not a single font. Use a TTF, OTF or WOFF2 file.`);
  const font = lazyFont(file, (code) => characters.has(code));
  loaded.set(file, font);
  return font;
}

/** Returns a hash of a font's content. Unlike the font's path, the hash is the same on every machine. */
export function fontDigest(file: string): string {
  const digest = digests.get(file) ?? createHash('sha256').update(readFont(file)).digest('hex').slice(0, 16);
  digests.set(file, digest);
  return digest;
}

/**
 * Returns the files of the bundled colour emoji font that cover these characters. Returns none if one of the user's
 * fonts covers them.
 */
export function colorFonts(extras: readonly string[], codePoints: readonly number[]): Font[] {
  const hasAll = (font: Font): boolean => codePoints.every(font.covers);
  if (extras.map(userFont).some(hasAll)) return [];
  return Object.keys(readManifest())
    .filter((name) => name.startsWith('color'))
    .map(bundledFont)
    .filter(hasAll);
}

export interface FontChoice {
  readonly font: Font;
  /** Whether the font itself has the weight and slant that were asked for. */
  readonly styled: boolean;
  /** The size to draw the font at, as a multiple of the font size. */
  readonly size: number;
}

/**
 * Returns the fonts to try, in order. Callers must check that a font has the glyph. Otherwise the canvas uses a
 * system font, and pictures differ between machines.
 */
export function fontChain(extras: readonly string[], bold: boolean, italic: boolean, emoji: boolean): FontChoice[] {
  const style = `${bold ? 'Bold' : ''}${italic ? 'Italic' : ''}` || 'Regular';
  const plain = (font: Font, size = 1): FontChoice => ({ font, styled: false, size });
  return [
    ...extras.map((file) => plain(userFont(file))),
    ...(emoji ? [plain(bundledFont('emoji'))] : []),
    { font: bundledFont(`text${style}`), styled: true, size: 1 },
    ...['mono', 'sans', 'symbols', 'emoji'].map((name) => plain(bundledFont(name))),
    // Unifont is designed on a grid of 16 pixels, and is sharp only at multiples of that size.
    plain(bundledFont('unifont'), 16 / 15),
  ];
}
