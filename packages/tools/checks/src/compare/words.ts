// Screens are compared word by word, so that a word which varies can be left out whole.
import { blankTicking, describeStyle, linesOf, type Screen, type Span, wholeScreen } from '#screen';

/** A run of letters and digits, or of one symbol. Its span is the part on its first row. */
export interface Word extends Span {
  /** For a run of a symbol, this is the symbol once, so that a border is the same word at any width. */
  readonly text: string;
}

const WORD = /[\p{L}\p{N}\p{M}]+|(\S)\1*/gu;
const cache = new WeakMap<Screen, readonly Word[]>();

/** On the alternate screen, whether a row counts as wrapped depends only on the order in which it was drawn. */
function textLinesOf(screen: Screen): ReturnType<typeof linesOf> {
  const area = wholeScreen(screen, true);
  if (!screen.modes.alternateScreen) return linesOf(screen, area);
  return area.spans.flatMap((span) => linesOf(screen, { ...area, spans: [span] }));
}

function readWords(screen: Screen): Word[] {
  const words: Word[] = [];
  for (const { spans, parts, text } of textLinesOf(screen)) {
    let part = 0;
    let offset = 0;
    for (const { 0: found, 1: symbol, index } of blankTicking(text).matchAll(WORD)) {
      while (index >= offset + (parts[part] as string).length) offset += (parts[part++] as string).length;
      const { row } = spans[part] as Span;
      const line = screen.line(row);
      const last = line.columnOf(Math.min(index - offset + found.length, (parts[part] as string).length) - 1);
      const end = last + Math.max(1, line.glyphWidth(last));
      words.push({ row, start: line.columnOf(index - offset), end, text: symbol ?? found });
    }
  }
  return words;
}

/** Returns the words of a screen and its scrollback, apart from times, durations and spinners. */
export function wordsOf(screen: Screen): readonly Word[] {
  if (!cache.has(screen)) cache.set(screen, readWords(screen));
  return cache.get(screen) as readonly Word[];
}

export const visibleWordsOf = (screen: Screen): Word[] => wordsOf(screen).filter(({ row }) => row >= 0);

export const hasLetters = ({ text }: Word): boolean => /[\p{L}\p{N}]/u.test(text);

/** Returns a function that says how often a text occurs among the words. */
export function counterOf(words: readonly Word[]): (text: string) => number {
  const counts = new Map<string, number>();
  for (const { text } of words) counts.set(text, (counts.get(text) ?? 0) + 1);
  return (text) => counts.get(text) ?? 0;
}

/** Returns the words that occur more often than among `others`, wherever they stand. Of equal ones, it takes the first. */
export function surplusWords(words: readonly Word[], others: readonly Word[]): Word[] {
  const countOf = counterOf(others);
  const seen = new Map<string, number>();
  const isSurplus = ({ text }: Word): boolean => {
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return (seen.get(text) as number) > countOf(text);
  };
  return words.toReversed().filter(isSurplus).reverse();
}

const placeOf = ({ row, start, end, text }: Word): string => `${row} ${start} ${end} ${text}`;

/** Returns the words of the visible screen that `other` does not have in the same place. */
export function misplacedWords(screen: Screen, other: Screen, { withStyle = false } = {}): Word[] {
  const keyOn = (owner: Screen, word: Word): string =>
    placeOf(word) + (withStyle ? describeStyle(owner.line(word.row).styleAt(word.start)) : '');
  const others = new Set(visibleWordsOf(other).map((word) => keyOn(other, word)));
  return visibleWordsOf(screen).filter((word) => !others.has(keyOn(screen, word)));
}

export function wordsByRow(words: readonly Word[]): Map<number, Word[]> {
  const rows = new Map<number, Word[]>();
  for (const word of words) rows.set(word.row, [...(rows.get(word.row) ?? []), word]);
  return rows;
}

export const rowsOf = (...lists: (readonly Word[])[]): Set<number> => new Set(lists.flat().map(({ row }) => row));

export const changedRows = (one: Screen, other: Screen): Set<number> =>
  rowsOf(misplacedWords(one, other), misplacedWords(other, one));

/**
 * True if two undisturbed screens show that a program varies by itself in more than one row, as a process monitor does.
 * Only its outline can then be compared.
 */
export const isLively = (one: Screen, other: Screen): boolean => changedRows(one, other).size > 1;
