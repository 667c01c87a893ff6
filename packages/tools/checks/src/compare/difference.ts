import type { ScreenDifference } from '#harness';
import type { Screen } from '#screen';
import { misplacedWords, type Word } from './words.js';

/** One of the two screens of a difference, with the words that are wrong on it, or that the other lacks. */
export interface Side {
  readonly label: string;
  readonly screen: Screen;
  readonly marks: readonly Word[];
}

export interface Difference extends ScreenDifference {
  readonly sides: readonly [expected: Side, received: Side];
}

const keyOf = (side: number, { row, start, text }: Word): string => `${side} ${row} ${start} ${text}`;

/** Returns the difference that the marks make, or `undefined` if there are none. */
export function differenceOf(expected: Side, received: Side): Difference | undefined {
  const sides = [expected, received] as const;
  const keys = sides.flatMap(({ marks }, side) => marks.map((mark) => keyOf(side, mark)));
  return keys.length > 0 ? { keys, sides } : undefined;
}

/** Returns the difference with only those marks that `isKept` accepts, or `undefined` if none is left. */
export function partOf({ sides }: Difference, isKept: (mark: Word, side: number) => boolean): Difference | undefined {
  const filtered = (side: 0 | 1): Side => ({
    ...sides[side],
    marks: sides[side].marks.filter((mark) => isKept(mark, side)),
  });
  return differenceOf(filtered(0), filtered(1));
}

/** Returns the part of a difference that a repetition of both runs had too. The rest varies by itself. */
export function repeatedPart(difference: Difference, repetition: ScreenDifference): Difference | undefined {
  const repeated = new Set(repetition.keys);
  return partOf(difference, (mark, side) => repeated.has(keyOf(side, mark)));
}

/** The labels of the expected screen and the received one. */
export type Labels = readonly [expected: string, received: string];

/** Compares the visible words with their places and styles, and then the cursors. */
export function exactDifference(expected: Screen, received: Screen, labels: Labels): Difference | undefined {
  const byWords = differenceOf(
    { label: labels[0], screen: expected, marks: misplacedWords(expected, received, { withStyle: true }) },
    { label: labels[1], screen: received, marks: misplacedWords(received, expected, { withStyle: true }) },
  );
  const [a, b] = [expected.cursor, received.cursor];
  if (byWords || !a.visible || !b.visible || (a.row === b.row && a.col === b.col)) return byWords;
  const atCursor = (label: string, screen: Screen): Side => {
    const { row, col } = screen.cursor;
    return { label: `${label}, with the cursor marked`, screen, marks: [{ row, start: col, end: col + 1, text: '' }] };
  };
  return differenceOf(atCursor(labels[0], expected), atCursor(labels[1], received));
}
