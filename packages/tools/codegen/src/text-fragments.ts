// Cuts a screen into the texts that a spec could wait for.
import { masks } from '#assertions';
import { escapeRegExp, type Screen } from '#screen';

export interface TextFragment {
  readonly text: string;
  /** With the pointer or check box before it, if it has one. */
  readonly withMarker: string;
  readonly row: number;
  readonly isBold: boolean;
  /** It counts only as the whole of its row. */
  readonly isLine?: true;
}

const MAX_LENGTH = 60;
const sourceOf = (mask: unknown): string => (mask instanceof RegExp ? mask : (mask as { match: RegExp }).match).source;

/** Lines, bars, icons and gaps. */
const BREAKS = String.raw`[\u2500-\u259f\p{Co}]| {2,}| [|•·] `;
const VOLATILE = [
  ...[masks.timestamp, masks.duration, masks.spinner].map(sourceOf),
  '\\^[A-Z\\\\]',
  String.raw`\S*\b(?=[a-f]*\d)[\da-f]{6,}\b\S*`,
  String.raw`\S*\d(?:\d{3}|[.,:]\d|%| ?[kKMGT]i?B\b)\S*`,
  String.raw`\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* +\d\d?\b|\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)\b`,
].join('|');
/** Of a stack trace, the part that changes with any upgrade. */
const STACK_FRAME = /^ +(at \S.*[\d)](?: \{)?$|File ")|^Node\.js v/;
const WORD = /[\p{L}\p{N}]+/gu;

export const wordsOf = (text: string): string[] => text.match(WORD) ?? [];
/** Whether it says something. One character of some scripts does. */
export const hasWords = (text: string): boolean => /\p{L}.*\p{L}|\p{Lo}/u.test(text);

const texts = new WeakMap<Screen, string>();

export function textOn(screen: Screen): string {
  const text = texts.get(screen) ?? screen.text();
  texts.set(screen, text);
  return text;
}

export const shows = (screen: Screen, text: string): boolean => textOn(screen).includes(text);

function trimmed(piece: string): string {
  const bare = piece
    .trim()
    .replace(/^(?:(?:[[(][ xX*][\])]|[^\p{L}\p{N}\s]+)\s+)+|^[^\p{L}\p{N}\x21-\x7e]+|^[,:;)\]]+/u, '')
    .replace(/(?:\s+[^\p{L}\p{N}\s]+)+$|[([,]+$|\.{1,3}$|…$/u, '');
  return bare.length > MAX_LENGTH ? bare.slice(0, MAX_LENGTH).replace(/\s+\S*$|\p{Surrogate}$/u, '') : bare;
}

/** Finds phrases, and leaves out of them what is secret or likely to differ in another run. */
export class FragmentFinder {
  readonly #cuts: string;
  readonly #hidden: readonly string[];

  constructor(hidden: readonly string[]) {
    const own = [...hidden].sort((a, b) => b.length - a.length).map((text) => String.raw`\S*${escapeRegExp(text)}\S*`);
    this.#hidden = hidden;
    this.#cuts = [...own, BREAKS, VOLATILE].join('|');
  }

  /** With `isCounting`, it leaves out all numbers. */
  inText(text: string, isCounting = false): Pick<TextFragment, 'text' | 'withMarker'>[] {
    const cuts = new RegExp(this.#cuts + (isCounting ? String.raw`|\S*\d\S*` : ''), 'u');
    return text
      .split(cuts)
      .map((piece) => ({ text: trimmed(piece), withMarker: piece.trim() }))
      .filter((fragment) => wordsOf(fragment.text).length > 0);
  }

  /** Whether a row can be expected as a whole. A number that stands alone is taken for an answer. */
  isRepeatable(text: string): boolean {
    const isNumber = /^[-+$€£]?\d{1,6}([.,]\d+)?$/.test(text) && !this.#hidden.some((each) => text.includes(each));
    return (
      isNumber || (text.length <= MAX_LENGTH && !STACK_FRAME.test(` ${text}`) && this.inText(text)[0]?.text === text)
    );
  }

  on(screen: Screen, isCounting: (row: number) => boolean = () => false): TextFragment[] {
    return screen.lines.flatMap((line, row) =>
      this.inText(STACK_FRAME.test(line.text) ? '' : line.text, isCounting(row)).flatMap((fragment) => {
        const style = line.styleAt(line.columnOf(line.text.indexOf(fragment.text)));
        return style.hidden ? [] : [{ ...fragment, row, isBold: style.bold }];
      }),
    );
  }
}
