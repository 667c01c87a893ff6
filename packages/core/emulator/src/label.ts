import { type Column, PLAIN, type Style } from '#screen';
import { toColumns } from './widths.js';

/** Text of our own as cells in one style. A control character becomes a blank. */
export function labelColumns(text: string, style: Partial<Style> = {}): Column[] {
  const whole = { ...PLAIN, ...style };
  return toColumns(text.replace(/\p{Cc}/gu, ' ')).map((glyph) => ({ text: glyph, style: whole }));
}
