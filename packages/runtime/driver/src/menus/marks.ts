// Finds what marks the current entry of a menu, from how it moves.
import { paperOf, type Region, type Screen } from '#screen';

/** From the least telling to the most. */
const KINDS = ['ink', 'cursor', 'glyph', 'paper'] as const;
export type Kind = (typeof KINDS)[number];

/** One thing about a cell: its text's colour and weight, the cursor, a symbol in a colour, or its background. */
export interface CellFeature {
  readonly kind: Kind;
  readonly value: string;
}

export interface MovedFeature extends CellFeature {
  readonly from: Region;
  readonly to: Region;
}

export const isWordy = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);
const HOLLOW = /^[○◯◇□☐◻◦·-]/;
/** A button may be three rows high. */
const MAX_ROWS = 3;
const NEARBY = 3;

export function markAt(screen: Screen, row: number, col: number, kind: Kind): string | undefined {
  const { cursor } = screen;
  if (kind === 'cursor') return cursor.visible && cursor.row === row && cursor.col === col ? '' : undefined;
  const glyph = screen.line(row).glyph(col);
  const style = screen.line(row).styleAt(col);
  if (kind === 'paper') return paperOf(style);
  if (glyph === ' ' || glyph === '') return undefined;
  const ink = [style.fg, style.bold && 'bold', style.underline && 'underline', style.dim && 'dim']
    .filter((part) => part !== false)
    .join(' ');
  if (kind === 'ink') return isWordy(glyph) ? ink : undefined;
  return isWordy(glyph) ? undefined : `${glyph} ${ink}`;
}

/** Programs draw the other entries plainly, or faintly. */
function loudness({ kind, value }: CellFeature): number {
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

/** The marks that left one place for another, over words that stayed. `shift` is how far those have scrolled up. */
function movesBetween(a: Screen, b: Screen, within: Region, shift: number): MovedFeature[] {
  const found = new Map<string, { mark: CellFeature; from?: Region; to?: Region }>();
  const note = (kind: Kind, value: string | undefined, end: 'from' | 'to', row: number, col: number): void => {
    if (value === undefined) return;
    const entry = found.get(`${kind} ${value}`) ?? { mark: { kind, value } };
    entry[end] = grown(entry[end], row, col);
    found.set(`${kind} ${value}`, entry);
  };
  for (let row = Math.max(within.row, within.row - shift); row < within.row + within.rows - Math.max(0, shift); row++) {
    const before = a.line(row + shift);
    const after = b.line(row);
    // Text that was only replaced, as in a preview, has a letter in common here and there.
    const stays = (col: number): boolean =>
      [-1, 0, 1].every((step) => {
        const was = before.glyph(col + step);
        const is = after.glyph(col + step);
        return was === is || !(isWordy(was) && isWordy(is));
      }) &&
      before.glyph(col) === after.glyph(col) &&
      isWordy(after.glyph(col));
    if (before.equals(after) && a.cursor.row !== row + shift && b.cursor.row !== row) continue;
    for (let col = within.col; col < within.col + within.cols; col++) {
      for (const kind of KINDS) {
        const was = markAt(a, row + shift, col, kind);
        const is = markAt(b, row, col, kind);
        if (was === is) continue;
        const leadsText = (): boolean => {
          const offset = after.slice(col, col + 9).search(/[\p{L}\p{N}\u2502\u2503\u2551](?<!^[\u2502\u2503\u2551])/u);
          return (
            offset >= 0 && stays(col + offset) && (kind === 'cursor' || !isWordy(before.glyph(col) + after.glyph(col)))
          );
        };
        if (!(kind === 'ink' || kind === 'paper' ? stays(col) : leadsText())) continue;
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

/** In how many other rows nearby the mark is. */
function commonness(screen: Screen, { kind, value, from, to }: MovedFeature): number {
  const top = Math.min(from.row, to.row);
  const bottom = Math.max(from.row + from.rows, to.row + to.rows);
  let count = 0;
  for (let row = Math.max(0, top - NEARBY); row < Math.min(screen.rows, bottom + NEARBY); row++) {
    if (overlap(row, 1, from.row, from.rows) > 0 || overlap(row, 1, to.row, to.rows) > 0) continue;
    count += Number(
      Array.from({ length: to.cols }, (_, index) => markAt(screen, row, to.col + index, kind)).includes(value),
    );
  }
  return count;
}

/**
 * The move of the highlight between two screens, if that is clear. When it moves one way, the look of the other entries
 * moves the other way. It is the rarer and louder of the two, and mostly goes where the key points: 1 is down or right.
 */
export function findMove(a: Screen, b: Screen, within: Region, direction: 1 | -1): MovedFeature | undefined {
  for (const shift of [0, direction]) {
    const moves = movesBetween(a, b, within, shift);
    const beats = (move: MovedFeature, other: MovedFeature): boolean => {
      const rarity = Math.max(-2, Math.min(2, commonness(b, other) - commonness(b, move)));
      const follows = Math.sign(move.to.row - move.from.row || move.to.col - move.from.col) * direction;
      return 0.75 * rarity + 1.5 * Math.sign(loudness(move) - loudness(other)) + 0.5 * follows >= 1;
    };
    const winners = moves.filter((move) => {
      const opposites = moves.filter(
        (other) => other.kind === move.kind && touches(other.from, move.to) && touches(other.to, move.from),
      );
      const standsOut = loudness(move) > 0 || opposites.some((other) => loudness(other) < loudness(move));
      return standsOut && opposites.every((other) => beats(move, other));
    });
    const size = ({ from, to }: MovedFeature): number => from.cols + to.cols;
    const [best] = winners.sort((x, y) => KINDS.indexOf(y.kind) - KINDS.indexOf(x.kind) || size(y) - size(x));
    if (best) return best;
  }
  return undefined;
}
