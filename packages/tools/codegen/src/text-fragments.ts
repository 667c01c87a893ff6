// Cuts a screen into the texts that a spec could wait for.
import { escapeRegExp, POSSIBLE_SPINNER, type Screen, UNREPEATABLE } from '#screen';

/** A piece of one row that is likely to be the same in every run. */
export interface TextFragment {
  readonly text: string;
  /** The text with the decoration around it, such as a menu's pointer or a check box. */
  readonly withMarker: string;
  readonly row: number;
  readonly isBold: boolean;
  /** True if the text must match a whole row, because it is too short or common to be looked for inside one. */
  readonly isLine?: true;
}

/** What has been seen to change in a row without any input. */
export interface RowMotion {
  readonly isCounting?: boolean;
  /** True if something other than its words and numbers has changed, such as a spinner. */
  readonly isAnimated?: boolean;
  /** The words that have been replaced by others and have come back, as the frames of an animation do. */
  readonly recurring?: readonly string[];
}

const MAX_LENGTH = 60;

/** What separates fragments within a row: box lines, progress bars, icons, wide gaps and bullets. */
const BREAKS = String.raw`[\u2500-\u259f\p{Co}]| {2,}| [|•·] `;
/** The rows of a stack trace that change with any upgrade: its frames, and Node's version. */
const STACK_FRAME = /^ +(at \S.*[\d)](?: \{)?$|File ")|^Node\.js v/;
const WORD_WITH_DIGIT = String.raw`\S*\d\S*`;
const SYMBOLS_OR_LONE_LETTER = String.raw`[^\p{L}\p{N} ]+|(?<!\p{L})\p{L}(?!\p{L})`;
const WORD = /[\p{L}\p{N}]+/gu;

export const wordsOf = (text: string): string[] => text.match(WORD) ?? [];
/** True if the text has two letters, or one character of a script such as Chinese, in which that can be a word. */
export const hasWords = (text: string): boolean => /\p{L}.*\p{L}|\p{Lo}/u.test(text);

const texts = new WeakMap<Screen, string>();

/** Returns the text of a screen. The result is cached, since the same screens are searched many times. */
export function textOn(screen: Screen): string {
  const text = texts.get(screen) ?? screen.text();
  texts.set(screen, text);
  return text;
}

export const shows = (screen: Screen, text: string): boolean => textOn(screen).includes(text);

/** Strips markers and stray punctuation from both ends of a piece, and cuts a long one at the end of a word. */
function trimmed(piece: string): string {
  const bare = piece
    .trim()
    .replace(/^(?:(?:[[(][ xX*][\])]|[^\p{L}\p{N}\s]+)\s+)+|^[^\p{L}\p{N}\x21-\x7e]+|^[,:;)\]]+/u, '')
    .replace(/(?:\s+[^\p{L}\p{N}\s]+)+$|[([,]+$|\.{1,3}$|…$/u, '');
  return bare.length > MAX_LENGTH ? bare.slice(0, MAX_LENGTH).replace(/\s+\S*$|\p{Surrogate}$/u, '') : bare;
}

/** Cuts text into fragments, leaving out what is secret or likely to differ in another run. */
export class FragmentFinder {
  readonly #cuts: string;
  readonly #hidden: readonly string[];

  /** Any word that contains one of the `hidden` texts is left out. */
  constructor(hidden: readonly string[]) {
    const own = [...hidden].sort((a, b) => b.length - a.length).map((text) => String.raw`\S*${escapeRegExp(text)}\S*`);
    this.#hidden = hidden;
    this.#cuts = [...own, BREAKS, UNREPEATABLE].join('|');
  }

  /** Returns the fragments of one row. Whatever has been seen to move in that row is left out. */
  inText(
    text: string,
    { isCounting, isAnimated, recurring = [] }: RowMotion = {},
  ): Pick<TextFragment, 'text' | 'withMarker'>[] {
    const moving = [isCounting && WORD_WITH_DIGIT, isAnimated && SYMBOLS_OR_LONE_LETTER].filter(Boolean);
    const cuts = new RegExp(
      [
        ...recurring.map((word) => String.raw`(?<!\S)${escapeRegExp(word)}(?!\S)`),
        this.#cuts,
        POSSIBLE_SPINNER,
        ...moving,
      ].join('|'),
      'u',
    );
    return text
      .split(cuts)
      .map((piece) => ({ text: trimmed(piece), withMarker: piece.trim() }))
      .filter((fragment) => wordsOf(fragment.text).length > 0);
  }

  /** True if nothing in a text is secret or known to vary. Unlike a fragment, the text may have any symbols. */
  isSteady(text: string): boolean {
    return text.length <= MAX_LENGTH && !new RegExp(this.#cuts, 'u').test(text);
  }

  /** True if a whole row is likely to be the same in another run. A number alone on its row counts, as a result. */
  isRepeatable(text: string): boolean {
    const isNumber = /^[-+$€£]?\d{1,6}([.,]\d+)?$/.test(text) && !this.#hidden.some((each) => text.includes(each));
    return (
      isNumber || (text.length <= MAX_LENGTH && !STACK_FRAME.test(` ${text}`) && this.inText(text)[0]?.text === text)
    );
  }

  /** Returns the fragments of a whole screen, apart from stack frames and text in the hidden style. */
  on(screen: Screen, motionOf: (row: number) => RowMotion = () => ({})): TextFragment[] {
    return screen.lines.flatMap((line, row) =>
      this.inText(STACK_FRAME.test(line.text) ? '' : line.text, motionOf(row)).flatMap((fragment) => {
        const style = line.styleAt(line.columnOf(line.text.indexOf(fragment.text)));
        return style.hidden ? [] : [{ ...fragment, row, isBold: style.bold }];
      }),
    );
  }
}
