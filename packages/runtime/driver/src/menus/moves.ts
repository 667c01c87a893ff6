// Finds what highlights the current entry of a menu, by comparing the screens before and after a key.
import { isSpinnerGlyph, type Region, type Row, type Screen } from '#screen';
import {
  type CellFeature,
  type FeatureKind,
  featureAt,
  hasLetterOrDigit,
  isBorder,
  isText,
  prominence,
  STYLE_KINDS,
} from './features.js';

/** 1 is down or right. */
export type Direction = 1 | -1;

export interface MovedFeature extends CellFeature {
  /** Both places are on the later screen. */
  readonly from: Region;
  readonly to: Region;
  /** What was in `to` before. For a pointer, that is the mark of an unselected entry. */
  readonly replaced: string | undefined;
}

/** One move of a highlight. */
export interface Move {
  /** The features that moved together, the most telling first. */
  readonly features: readonly [MovedFeature, ...MovedFeature[]];
  /** The number of rows that the entries scrolled up meanwhile. */
  readonly scrolled: number;
}

/** The greatest height of an entry, in rows. */
export const MAX_ROWS = 4;
const NEARBY = 3;
/** Matches a row's text from its first letter or digit to the next gap or border. */
const FIRST_WORDS = /[\p{L}\p{N}](?: ?[^ \u2500-\u259f])*/u;
/** The greatest distance from a pointer to its text, in columns. */
const POINTER_REACH = 9;
const KINDS: readonly FeatureKind[] = [...STYLE_KINDS, 'glyph', 'cursor'];
/** The kinds of feature that say most about a highlight. The text's colour and weight come after these. */
const STRONGEST_FIRST: readonly FeatureKind[] = ['background', 'glyph', 'cursor'];

export const overlap = (start: number, length: number, otherStart: number, otherLength: number): number =>
  Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart);
const touches = (a: Region, b: Region): boolean =>
  overlap(a.row, a.rows, b.row, b.rows) > 0 && overlap(a.col, a.cols, b.col, b.cols) > 0;

function grown(region: Region | undefined, row: number, col: number): Region {
  if (!region) return { row, col, rows: 1, cols: 1 };
  const top = Math.min(region.row, row);
  const left = Math.min(region.col, col);
  return {
    row: top,
    col: left,
    rows: Math.max(region.row + region.rows, row + 1) - top,
    cols: Math.max(region.col + region.cols, col + 1) - left,
  };
}

/** True for the letter of a mark such as `(x)`. */
const isBracketed = (line: Row, col: number): boolean =>
  /^[[(<][\])>]$/.test(line.glyph(col - 1) + line.glyph(col + 1));

/**
 * True if two rows have the same words around a column, from one gap to the next. Marks may differ, and either row may
 * go on with a hint. Replaced text, as in a preview, has some letters in common by chance, but never all.
 */
function hasSameWords(before: Row, after: Row, col: number): boolean {
  const isGap = (line: Row, at: number, step: number): boolean =>
    isBorder(line.glyph(at)) || (line.glyph(at) === ' ' && line.glyph(at + step) === ' ');
  for (const step of [1, -1]) {
    for (let at = col; at >= 0 && !isGap(before, at, step) && !isGap(after, at, step); at += step) {
      const [was, is] = [before.glyph(at), after.glyph(at)];
      if (was !== is && hasLetterOrDigit(was + is) && !(isBracketed(before, at) && isBracketed(after, at)))
        return false;
    }
  }
  return before.glyph(col) === after.glyph(col);
}

/** True if a column is in front of a text that is the same in both rows, as a pointer's column is. */
function leadsSameText(before: Row, after: Row, col: number, isCursor: boolean): boolean {
  const isMark = (line: Row): boolean =>
    (!hasLetterOrDigit(line.glyph(col)) || isBracketed(line, col)) && !isSpinnerGlyph(line.glyph(col));
  if (!isCursor && !(isMark(before) && isMark(after))) return false;
  const columns = Array.from({ length: POINTER_REACH }, (_, index) => col + index + Number(!isCursor));
  const end = columns.findIndex((at) => isBorder(after.glyph(at)));
  const same = (end < 0 ? columns : columns.slice(0, end)).filter(
    (at) => isText(after.glyph(at)) && before.glyph(at) === after.glyph(at) && !/[\])]/.test(after.glyph(at)),
  );
  const first = columns.find((at) => hasLetterOrDigit(after.glyph(at)) && !isBracketed(after, at));
  const start = first !== undefined && (end < 0 || first < (columns[end] as number)) ? first : same[0];
  return start !== undefined && hasSameWords(before, after, start);
}

/** A feature of one cell that differs between two screens. The place is on the later screen. */
interface FeatureChange {
  readonly kind: FeatureKind;
  readonly was: string | undefined;
  readonly is: string | undefined;
  readonly row: number;
  readonly col: number;
}

/** Returns the changes of features at words that stayed the same. */
function featureChanges(a: Screen, b: Screen, within: Region, scrolled: number): FeatureChange[] {
  const changes: FeatureChange[] = [];
  const bottom = within.row + within.rows - Math.max(0, scrolled);
  for (let row = within.row + Math.max(0, -scrolled); row < bottom; row++) {
    const before = a.line(row + scrolled);
    const after = b.line(row);
    if (before.equals(after) && a.cursor.row !== row + scrolled && b.cursor.row !== row) continue;
    for (let col = within.col; col < Math.min(within.col + within.cols, Math.max(before.end, after.end)); col++) {
      const isSameCell = before.glyph(col) === after.glyph(col) && before.styleAt(col) === after.styleAt(col);
      for (const kind of isSameCell ? (['cursor'] as const) : KINDS) {
        const was = featureAt(a, row + scrolled, col, kind);
        const is = featureAt(b, row, col, kind);
        if (was === is) continue;
        const isInFront = kind === 'glyph' || kind === 'cursor';
        if (isInFront ? leadsSameText(before, after, col, kind === 'cursor') : hasSameWords(before, after, col))
          changes.push({ kind, was, is, row, col });
      }
    }
  }
  return changes;
}

/** Returns the features that left one place and came to another. */
function movedFeatures(changes: readonly FeatureChange[]): MovedFeature[] {
  type Ends = { from?: Region; to?: Region; replaced?: string | undefined };
  const found = new Map<string, CellFeature & Ends>();
  const isVertical = new Set(changes.flatMap(({ kind, row }) => (kind === 'glyph' ? [row] : []))).size > 1;
  const note = ({ kind, row, col }: FeatureChange, value: string | undefined, end: 'from' | 'to'): Ends => {
    if (value === undefined || (kind === 'glyph' && value === '')) return {};
    // In a vertical menu, a pointer stays in its column.
    const key = `${kind} ${value} ${kind === 'glyph' && isVertical ? col : ''}`;
    const feature = found.get(key) ?? { kind, value };
    feature[end] = grown(feature[end], row, col);
    found.set(key, feature);
    return feature;
  };
  for (const change of changes) {
    note(change, change.was, 'from');
    note(change, change.is, 'to').replaced = change.was;
  }
  return [...found.values()].flatMap(({ kind, value, from, to, replaced }) => {
    if (!from || !to || from.rows > MAX_ROWS || to.rows > MAX_ROWS || touches(from, to)) return [];
    const isAligned = overlap(from.col, from.cols, to.col, to.cols) > 0 || from.row === to.row;
    // A scroll bar's thumb also changes places, with its track.
    const isScrollBar = kind === 'glyph' && /^[\u2500-\u259f]{2}$/.test(value + replaced);
    return isAligned && !isScrollBar ? [{ kind, value, from, to, replaced }] : [];
  });
}

/** True if some words near a feature have really moved. A list that repeats itself matches when shifted in any case. */
function showsScrolling(a: Screen, b: Screen, { to }: MovedFeature, scrolled: number): boolean {
  const wordsIn = (screen: Screen, row: number): string =>
    (screen.line(row).slice(to.col, screen.cols).match(FIRST_WORDS)?.[0] ?? '').replace(/^x\) /, '');
  return Array.from({ length: 4 * MAX_ROWS + 1 }, (_, index) => to.row - 2 * MAX_ROWS + index).some((row) => {
    const words = wordsIn(b, row);
    return words !== '' && words !== wordsIn(a, row) && wordsIn(a, row + scrolled).startsWith(words);
  });
}

/** Counts the other nearby rows that have the same feature. */
function commonness(screen: Screen, { kind, value, from, to }: MovedFeature): number {
  const top = Math.min(from.row, to.row);
  const bottom = Math.max(from.row + from.rows, to.row + to.rows);
  let count = 0;
  for (let row = Math.max(0, top - NEARBY); row < Math.min(screen.rows, bottom + NEARBY); row++) {
    if (overlap(row, 1, from.row, from.rows) > 0 || overlap(row, 1, to.row, to.rows) > 0) continue;
    count += Number(
      Array.from({ length: to.cols }, (_, index) => featureAt(screen, row, to.col + index, kind)).includes(value),
    );
  }
  return count;
}

/**
 * Returns the highlight's move between two screens, or undefined if that is unclear. When the highlight moves one way,
 * the look of an unselected entry moves the other way. The highlight is the rarer and more prominent of the two, and
 * usually moves in the key's `direction`, which is 0 if it is not known which key the program has answered.
 */
export function findMove(a: Screen, b: Screen, within: Region, direction: Direction | 0): Move | undefined {
  const beats = (feature: MovedFeature, other: MovedFeature): boolean => {
    if (feature.kind === 'glyph' && [feature.value, other.value].includes(' ')) return other.value === ' ';
    const { from, to } = feature;
    const rarity = Math.max(-2, Math.min(2, commonness(b, other) - commonness(b, feature)));
    const follows = Math.sign(to.row - from.row || to.col - from.col) * direction;
    return 0.75 * rarity + 1.5 * Math.sign(prominence(feature) - prominence(other)) + 0.5 * follows >= 1;
  };
  const distances = Array.from({ length: MAX_ROWS }, (_, index) => index + 1);
  const sign = direction || 1;
  const hasOtherText = a.lines.some((line, row) => line.text !== b.line(row).text);
  for (const scrolled of [0, ...distances.flatMap((rows) => (direction ? [rows * sign] : [rows, -rows]))]) {
    if (Math.abs(scrolled) >= within.rows || (scrolled !== 0 && !hasOtherText)) continue;
    const moved = movedFeatures(featureChanges(a, b, within, scrolled));
    const winners = moved.filter((feature) => {
      const opposites = moved.filter(
        (other) => other.kind === feature.kind && touches(other.from, feature.to) && touches(other.to, feature.from),
      );
      const standsOut = prominence(feature) > 0 || opposites.some((other) => prominence(other) < prominence(feature));
      const isSwapped = feature.kind !== 'glyph' || opposites.length > 0;
      return standsOut && isSwapped && opposites.every((other) => beats(feature, other));
    });
    const rank = ({ kind }: MovedFeature): number => [...STRONGEST_FIRST, kind].indexOf(kind);
    const size = ({ from, to }: MovedFeature): number => from.cols + to.cols;
    const [best, ...others] = winners.sort((x, y) => rank(x) - rank(y) || size(y) - size(x));
    if (!best || (scrolled !== 0 && !showsScrolling(a, b, best, scrolled))) continue;
    const isAlongside = ({ from, to }: MovedFeature): boolean =>
      overlap(to.row, to.rows, best.to.row, best.to.rows) > 0 &&
      overlap(from.row, from.rows, best.from.row, best.from.rows) > 0 &&
      (from.row !== to.row || Math.sign(to.col - from.col) === Math.sign(best.to.col - best.from.col));
    return { features: [best, ...others.filter(isAlongside)], scrolled };
  }
  return undefined;
}
