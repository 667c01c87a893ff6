import { type Arms, armsOf } from './arms.js';

const ASCII_ARMS: Readonly<Record<string, Arms>> = {
  '+': { left: 1, up: 1, right: 1, down: 1 },
  '|': { left: 0, up: 1, right: 0, down: 1 },
};

/** Whether a character has lines to both sides. */
export function joins(glyph: string, a: keyof Arms, b: keyof Arms): boolean {
  const arms = armsOf(glyph) ?? ASCII_ARMS[glyph];
  return arms !== undefined && arms[a] > 0 && arms[b] > 0;
}

export const isVertical = (glyph: string): boolean => joins(glyph, 'up', 'down');
export const isHorizontal = (glyph: string): boolean => glyph === '-' || joins(glyph, 'left', 'right');

/** Lines and blocks, as a class for a RegExp. */
export const DRAWING = String.raw`\u2500-\u259f`;

/** The characters that join two sides, to search a row for. */
export function joining(a: keyof Arms, b: keyof Arms): RegExp {
  const lines = Array.from({ length: 0x80 }, (_, index) => String.fromCharCode(0x2500 + index));
  return new RegExp(`[${[...lines, '+', '|'].filter((glyph) => joins(glyph, a, b)).join('')}]`, 'g');
}

export const VERTICAL = joining('up', 'down');
