import { type Arms, armsOf } from './box-character-arms.js';

const ASCII_ARMS: Readonly<Record<string, Arms>> = {
  '+': { left: 1, up: 1, right: 1, down: 1 },
  '|': { left: 0, up: 1, right: 0, down: 1 },
};

/** True if a box-drawing character, `+` or `|` has lines to both side `a` and side `b` of its cell. */
export function joins(glyph: string, a: keyof Arms, b: keyof Arms): boolean {
  const arms = armsOf(glyph) ?? ASCII_ARMS[glyph];
  return arms !== undefined && arms[a] > 0 && arms[b] > 0;
}

export const isVertical = (glyph: string): boolean => joins(glyph, 'up', 'down');
export const isHorizontal = (glyph: string): boolean => glyph === '-' || joins(glyph, 'left', 'right');

/** The box-drawing and block characters, as a range for a RegExp's character class. */
export const DRAWING = String.raw`\u2500-\u259f`;

/** Returns a global RegExp that matches every character with lines to both side `a` and side `b`. */
export function joining(a: keyof Arms, b: keyof Arms): RegExp {
  const lines = Array.from({ length: 0x80 }, (_, index) => String.fromCharCode(0x2500 + index));
  return new RegExp(`[${[...lines, '+', '|'].filter((glyph) => joins(glyph, a, b)).join('')}]`, 'g');
}

export const VERTICAL = joining('up', 'down');
