import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { canvas, fontkit } from './libraries.js';

export interface Font {
  /** Registers the font at first use, and gives the family to draw with. */
  family(): string;
  covers(codePoint: number): boolean;
}

/** Written by the build: each font's file, and the first and last code point of each range that it covers. */
type Manifest = Record<string, { file: string; ranges: number[] }>;

const FOLDER = new URL('../fonts/', import.meta.url);
const loaded = new Map<string, Font>();
const digests = new Map<string, string>();
let manifest: Manifest | undefined;

function lazyFont(file: string, covers: Font['covers']): Font {
  let registered = false;
  const family = (): string => {
    // The canvas has one table of fonts for the process, which another copy of this module may fill too.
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

function bundled(name: string): Font {
  const { file = '', ranges = [] } = readManifest()[name] ?? {};
  const covers = (code: number): boolean =>
    ranges.some((first, at) => at % 2 === 0 && first <= code && code <= (ranges[at + 1] ?? 0));
  const font = loaded.get(name) ?? lazyFont(fileURLToPath(new URL(file, FOLDER)), covers);
  loaded.set(name, font);
  return font;
}

/** The bundled text font in a style such as `BoldItalic`, as WOFF2. */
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

function extra(file: string): Font {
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

/** Names a font by its content, which unlike its path is the same on every machine. */
export function fontDigest(file: string): string {
  const digest = digests.get(file) ?? createHash('sha256').update(readFont(file)).digest('hex').slice(0, 16);
  digests.set(file, digest);
  return digest;
}

/** The parts of the colour font that have these characters. None if one of the user's fonts has them. */
export function colorFonts(extras: readonly string[], codePoints: readonly number[]): Font[] {
  const hasAll = (font: Font): boolean => codePoints.every(font.covers);
  if (extras.map(extra).some(hasAll)) return [];
  return Object.keys(readManifest())
    .filter((name) => name.startsWith('color'))
    .map(bundled)
    .filter(hasAll);
}

export interface FontChoice {
  readonly font: Font;
  /** Whether the font itself has the weight and slant that were asked for. */
  readonly styled: boolean;
  /** Its size, relative to the text's. */
  readonly size: number;
}

/** The fonts to try, in order. Coverage is checked here because the canvas would fall back to the host's fonts. */
export function fontChain(extras: readonly string[], bold: boolean, italic: boolean, emoji: boolean): FontChoice[] {
  const style = `${bold ? 'Bold' : ''}${italic ? 'Italic' : ''}` || 'Regular';
  const plain = (font: Font, size = 1): FontChoice => ({ font, styled: false, size });
  return [
    ...extras.map((file) => plain(extra(file))),
    ...(emoji ? [plain(bundled('emoji'))] : []),
    { font: bundled(`text${style}`), styled: true, size: 1 },
    ...['mono', 'sans', 'symbols', 'emoji'].map((name) => plain(bundled(name))),
    // Drawn on a grid of 16 pixels, and sharp only at multiples of that.
    plain(bundled('unifont'), 16 / 15),
  ];
}
