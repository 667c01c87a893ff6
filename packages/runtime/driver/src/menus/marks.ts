// Finds what highlights the current entry of a menu, by comparing the screens before and after an arrow key.
import { backgroundKey, type Region, type Screen } from '#screen';

/**
 * The kinds of feature that can be a highlight, from the weakest evidence to the strongest. `ink` is the text's colour
 * and weight, `glyph` is a symbol such as a pointer, and `background` is the background.
 */
const KINDS = ['ink', 'cursor', 'glyph', 'background'] as const;
export type FeatureKind = (typeof KINDS)[number];

/** One visible feature of a cell: its text's colour and weight, the cursor, a symbol in a colour, or its background. */
export interface CellFeature {
  readonly kind: FeatureKind;
  readonly value: string;
}

export interface MovedFeature extends CellFeature {
  readonly from: Region;
  readonly to: Region;
}

export const hasLetterOrDigit = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);
const HOLLOW = /^[○◯◇□☐◻◦·-]/;
/** The greatest height of a highlight. A button may be three rows high. */
const MAX_ROWS = 3;
const NEARBY = 3;

export function featureAt(screen: Screen, row: number, col: number, kind: FeatureKind): string | undefined {
  const { cursor } = screen;
  if (kind === 'cursor') return cursor.visible && cursor.row === row && cursor.col === col ? '' : undefined;
  const glyph = screen.line(row).glyph(col);
  const style = screen.line(row).styleAt(col);
  if (kind === 'background') return backgroundKey(style);
  if (glyph === ' ' || glyph === '') return undefined;
  const ink = [style.fg, style.bold && 'bold', style.underline && 'underline', style.dim && 'dim']
    .filter((part) => part !== false)
    .join(' ');
  if (kind === 'ink') return hasLetterOrDigit(glyph) ? ink : undefined;
  return hasLetterOrDigit(glyph) ? undefined : `${glyph} ${ink}`;
}

/**
 * Scores how much a feature stands out: 1 if it is emphasized, 0 if plain and -1 if faint. Programs draw unselected
 * entries plainly or faintly.
 */
function prominence({ kind, value }: CellFeature): number {
  if (kind === 'glyph') return HOLLOW.test(value) ? -1 : 1;
  return /dim$|^brightBlack$/.test(value) && kind === 'ink' ? -1 : Number(value !== 'default');
}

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

/**
 * Returns the features that moved from one place to another while the words there stayed the same. `shift` is the
 * number of rows that the words have scrolled up.
 */
function movesBetween(a: Screen, b: Screen, within: Region, shift: number): MovedFeature[] {
  const found = new Map<string, { mark: CellFeature; from?: Region; to?: Region }>();
  const note = (kind: FeatureKind, value: string | undefined, end: 'from' | 'to', row: number, col: number): void => {
    if (value === undefined) return;
    const entry = found.get(`${kind} ${value}`) ?? { mark: { kind, value } };
    entry[end] = grown(entry[end], row, col);
    found.set(`${kind} ${value}`, entry);
  };
  for (let row = Math.max(within.row, within.row - shift); row < within.row + within.rows - Math.max(0, shift); row++) {
    const before = a.line(row + shift);
    const after = b.line(row);
    // Replaced text, as in a preview pane, has some letters in common by chance. So a letter counts as unchanged only
    // if its neighbours are too.
    const stays = (col: number): boolean =>
      [-1, 0, 1].every((step) => {
        const was = before.glyph(col + step);
        const is = after.glyph(col + step);
        return was === is || !(hasLetterOrDigit(was) && hasLetterOrDigit(is));
      }) &&
      before.glyph(col) === after.glyph(col) &&
      hasLetterOrDigit(after.glyph(col));
    if (before.equals(after) && a.cursor.row !== row + shift && b.cursor.row !== row) continue;
    for (let col = within.col; col < within.col + within.cols; col++) {
      for (const kind of KINDS) {
        const was = featureAt(a, row + shift, col, kind);
        const is = featureAt(b, row, col, kind);
        if (was === is) continue;
        const leadsText = (): boolean => {
          const offset = after.slice(col, col + 9).search(/[\p{L}\p{N}\u2502\u2503\u2551](?<!^[\u2502\u2503\u2551])/u);
          return (
            offset >= 0 &&
            stays(col + offset) &&
            (kind === 'cursor' || !hasLetterOrDigit(before.glyph(col) + after.glyph(col)))
          );
        };
        if (!(kind === 'ink' || kind === 'background' ? stays(col) : leadsText())) continue;
        note(kind, was, 'from', row, col);
        note(kind, is, 'to', row, col);
      }
    }
  }
  return [...found.values()].flatMap(({ mark, from, to }) => {
    if (!from || !to || from.rows > MAX_ROWS || to.rows > MAX_ROWS || touches(from, to)) return [];
    const isAligned = overlap(from.col, from.cols, to.col, to.cols) > 0 || from.row === to.row;
    return isAligned ? [{ ...mark, from, to }] : [];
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
 * usually moves in the key's `direction`, where 1 is down or right.
 */
export function findMove(a: Screen, b: Screen, within: Region, direction: 1 | -1): MovedFeature | undefined {
  for (const shift of [0, direction]) {
    const moves = movesBetween(a, b, within, shift);
    const beats = (move: MovedFeature, other: MovedFeature): boolean => {
      const rarity = Math.max(-2, Math.min(2, commonness(b, other) - commonness(b, move)));
      const follows = Math.sign(move.to.row - move.from.row || move.to.col - move.from.col) * direction;
      return 0.75 * rarity + 1.5 * Math.sign(prominence(move) - prominence(other)) + 0.5 * follows >= 1;
    };
    const winners = moves.filter((move) => {
      const opposites = moves.filter(
        (other) => other.kind === move.kind && touches(other.from, move.to) && touches(other.to, move.from),
      );
      const standsOut = prominence(move) > 0 || opposites.some((other) => prominence(other) < prominence(move));
      return standsOut && opposites.every((other) => beats(move, other));
    });
    const size = ({ from, to }: MovedFeature): number => from.cols + to.cols;
    const [best] = winners.sort((x, y) => KINDS.indexOf(y.kind) - KINDS.indexOf(x.kind) || size(y) - size(x));
    if (best) return best;
  }
  return undefined;
}
