import type { SKRSContext2D } from '@napi-rs/canvas';
import { type CellMetrics, cellMetrics, glyphShapes, type Shape } from '#screen';
import { colorFonts, fontChain } from './fonts.js';
import { hexShapes } from './hex-glyph.js';
import { canvas } from './libraries.js';

/**
 * The pixels that a glyph covers, as triples of x, y and an opacity from 1 to 255. Positions are relative to the
 * glyph's cell.
 */
export type GlyphMask = Int16Array;

const MAX_MASKS = 20_000;
const SLANT = 0.2;
/** An emoji's width, and the height of its middle above the baseline, as multiples of the font size. */
const EMOJI_ADVANCE = 1.245;
const EMOJI_MIDDLE = 0.34;
const atlases = new Map<string, GlyphAtlas>();

/**
 * Returns the text to draw and the code points that a font must cover. Variation selectors are removed, because they
 * make the canvas look for a colour font on the machine.
 */
function drawnPart(glyph: string): { text: string; needed: number[] } {
  const text = glyph.replace(/\p{Variation_Selector}/gu, '');
  return {
    text,
    needed: Array.from(text.replace(/\p{Default_Ignorable_Code_Point}/gu, ''), (part) => part.codePointAt(0) ?? 0),
  };
}

/** Draws each glyph once. Blending its mask is five times faster than drawing text for each cell. */
export class GlyphAtlas {
  readonly cell: CellMetrics;
  readonly #fontSize: number;
  readonly #extraFonts: readonly string[];
  readonly #masks = new Map<string, GlyphMask>();
  readonly #emoji = new Map<string, Uint8ClampedArray | undefined>();
  readonly #context: SKRSContext2D;

  static for(fontSize: number, extraFonts: readonly string[]): GlyphAtlas {
    const key = JSON.stringify([fontSize, extraFonts]);
    const atlas = atlases.get(key) ?? new GlyphAtlas(fontSize, extraFonts);
    atlases.set(key, atlas);
    return atlas;
  }

  private constructor(fontSize: number, extraFonts: readonly string[]) {
    this.cell = cellMetrics(fontSize);
    this.#fontSize = fontSize;
    this.#extraFonts = extraFonts;
    // The canvas fits a wide glyph with a spare column on each side, for italics that lean out of their cell.
    this.#context = canvas()
      .createCanvas(this.cell.width * 4, this.cell.height)
      .getContext('2d');
  }

  mask(glyph: string, columns: number, bold: boolean, italic: boolean): GlyphMask {
    const key = `${columns + (bold ? 2 : 0) + (italic ? 4 : 0)}${glyph}`;
    let mask = this.#masks.get(key);
    if (!mask) {
      if (this.#masks.size >= MAX_MASKS) this.#masks.clear();
      mask = this.#draw(glyph, columns * this.cell.width, bold, italic);
      this.#masks.set(key, mask);
    }
    return mask;
  }

  /** Returns the RGBA pixels of an emoji's two cells, or undefined if the glyph is not an emoji in the colour font. */
  emoji(glyph: string): Uint8ClampedArray | undefined {
    if (!/\p{Emoji}/u.test(glyph) || glyph.includes('\ufe0e')) return undefined;
    if (!this.#emoji.has(glyph)) this.#emoji.set(glyph, this.#drawEmoji(glyph));
    return this.#emoji.get(glyph);
  }

  #drawEmoji(glyph: string): Uint8ClampedArray | undefined {
    const context = this.#context;
    const width = 2 * this.cell.width;
    const height = this.cell.height;
    const { text, needed } = drawnPart(glyph);
    const size = Math.min(width, height) / EMOJI_ADVANCE;
    for (const font of colorFonts(this.#extraFonts, needed)) {
      context.font = `${size}px "${font.family()}"`;
      // A font may have every part of an emoji sequence and still not join them into one glyph. The width shows whether
      // it did.
      const joined = [text, glyph].find((form) => context.measureText(form).width < 1.5 * size * EMOJI_ADVANCE);
      if (!joined) continue;
      context.clearRect(0, 0, 2 * width, height);
      context.fillText(joined, 0, Math.round(height / 2 + size * EMOJI_MIDDLE));
      return context.getImageData(0, 0, width, height).data;
    }
    return undefined;
  }

  #draw(glyph: string, width: number, bold: boolean, italic: boolean): GlyphMask {
    const context = this.#context;
    const { width: margin, height } = this.cell;
    context.clearRect(0, 0, margin * 4, height);
    context.save();
    // Glyphs are drawn in white. Skia thins black text, which would then look faint on a dark theme.
    context.fillStyle = '#fff';
    context.translate(margin, 0);
    const shapes = glyphShapes(glyph, this.cell);
    if (shapes) this.#drawShapes(shapes, width);
    else this.#drawText(glyph, width, bold, italic);
    context.restore();
    const { data } = context.getImageData(0, 0, margin * 4, height);
    const inked: number[] = [];
    for (let pixel = 0; pixel < margin * 4 * height; pixel++) {
      const alpha = data[pixel * 4 + 3];
      if (alpha) inked.push((pixel % (margin * 4)) - margin, Math.floor(pixel / (margin * 4)), alpha);
    }
    return Int16Array.from(inked);
  }

  #drawShapes(shapes: readonly Shape[], width: number): void {
    const context = this.#context;
    const { Path2D } = canvas();
    context.beginPath();
    context.rect(0, 0, width, this.cell.height);
    context.clip();
    for (const shape of shapes) {
      if (!('path' in shape)) {
        context.globalAlpha = shape.opacity ?? 1;
        context.fillRect(shape.x, shape.y, shape.width, shape.height);
      } else if (shape.stroke) {
        context.lineWidth = shape.stroke;
        context.stroke(new Path2D(shape.path));
      } else {
        context.fill(new Path2D(shape.path));
      }
    }
  }

  #drawText(glyph: string, width: number, bold: boolean, italic: boolean): void {
    const context = this.#context;
    const { text, needed } = drawnPart(glyph);
    if (needed.length === 0) return;
    const isEmoji = width > this.cell.width && /\p{Emoji}/u.test(text);
    const chain = fontChain(this.#extraFonts, bold, italic, isEmoji);
    const choice = chain.find(({ font }) => needed.every(font.covers));
    if (!choice) {
      const missing = needed.find((code) => !chain.some(({ font }) => font.covers(code))) ?? needed.at(-1) ?? 0;
      this.#drawShapes(hexShapes(missing, width, this.cell), width);
      return;
    }
    const setSize = (size: number): number => {
      context.font = `${size}px "${choice.font.family()}"`;
      return context.measureText(text).width;
    };
    const size = this.#fontSize * choice.size;
    let advance = setSize(size);
    if (advance > width + 1) advance = setSize((size * width) / advance);
    context.translate(Math.max(0, Math.floor((width - advance) / 2)), this.cell.baseline);
    if (italic && !choice.styled) context.transform(1, 0, -SLANT, 1, 0, 0);
    context.fillText(text, 0, 0);
    if (bold && !choice.styled) context.fillText(text, this.cell.line / 2, 0);
  }
}
