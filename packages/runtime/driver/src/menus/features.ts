// The visible features of a cell that can make up a menu's highlight.
import type { Screen, Style } from '#screen';

/** `glyph` is a character, such as a pointer. All other kinds but `cursor` are parts of the style. */
export type FeatureKind = keyof typeof STYLE_FEATURES | 'glyph' | 'cursor';

export interface CellFeature {
  readonly kind: FeatureKind;
  readonly value: string;
}

const STYLE_FEATURES = {
  background: ({ bg, inverse }: Style) => (inverse ? 'inverse' : String(bg)),
  fg: ({ fg }: Style) => String(fg),
  bold: ({ bold }: Style) => String(bold),
  dim: ({ dim }: Style) => String(dim),
  italic: ({ italic }: Style) => String(italic),
  underline: ({ underline }: Style) => String(underline),
};

export const STYLE_KINDS = Object.keys(STYLE_FEATURES) as (keyof typeof STYLE_FEATURES)[];

export const hasLetterOrDigit = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);
/** True for a character of a text, as opposed to a blank, a line or a block. */
export const isText = (glyph: string): boolean => /^[^\s\u2500-\u259f]/.test(glyph);
/** Matches the mark of an entry that is not selected. */
export const HOLLOW = /^[○◯◇□☐◻◦·-]/;
export const isBorder = (glyph: string): boolean => /[│┃║┆┇┊┋╎╏├┤┼╟╢╠╣]/.test(glyph);

/** Returns the value of one kind of feature in a cell. Only a cell with text has the features of a style. */
export function featureAt(screen: Screen, row: number, col: number, kind: FeatureKind): string | undefined {
  const { cursor } = screen;
  if (kind === 'cursor') return cursor.visible && cursor.row === row && cursor.col === col ? '' : undefined;
  const line = screen.line(row);
  if (kind === 'glyph') return line.glyph(col);
  return isText(line.glyph(col)) ? STYLE_FEATURES[kind](line.styleAt(col)) : undefined;
}

export const backgroundAt = (screen: Screen, row: number, col: number): string =>
  STYLE_FEATURES.background(screen.line(row).styleAt(col));

/**
 * Scores how much a feature stands out: 1 if it is emphasized, 0 if plain and -1 if faint. Programs draw unselected
 * entries plainly or faintly.
 */
export function prominence({ kind, value }: CellFeature): number {
  if (kind === 'glyph') return value === ' ' ? -2 : HOLLOW.test(value) ? -1 : 1;
  if ((kind === 'dim' && value === 'true') || (kind === 'fg' && value === 'brightBlack')) return -1;
  return Number(value !== 'default' && value !== 'false');
}
