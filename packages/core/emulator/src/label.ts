import { type Column, PLAIN, type Style } from '#screen';
import { toColumns } from './widths.js';

/** Lays out a label as columns in one style. Control characters become spaces. */
export function labelColumns(text: string, style: Partial<Style> = {}): Column[] {
  const whole = { ...PLAIN, ...style };
  return toColumns(text.replace(/\p{Cc}/gu, ' ')).map((glyph) => ({ text: glyph, style: whole }));
}
