import { escapeRegExp } from '#screen';
import { quote, singleQuote } from '#values';
import { blankRanges, type Range } from './blank.js';
import { encodedTexts, encodedWords } from './encoded-texts.js';
import { fragmentsOf, MIN_PIECE, matchFrom } from './row-matches.js';
import { outsideSequences } from './sequences.js';

/**
 * The sequences that may stand between two characters of a secret in raw output: those that a change of colour sends.
 */
const BETWEEN = String.raw`\x1b\[[\d;:]*[mK]|\x1b\(B`;
/** What a program may write in place of a tab: blanks, or moves to the right. */
const GAP = String.raw`(?:[ \t]|\x1b\[\d*C){1,200}`;

export const linesOfSecret = (value: string): string[] => value.split(/[\r\n]+/).filter((line) => line.trim() !== '');

/**
 * Returns a secret's line as a program may print it: trimmed, and with a tab standing for each run of blanks. Returns
 * nothing for a line such as `},`, which is too common to hide without its indent.
 */
function asPrinted(line: string): string[] {
  const bare = line.trim().replace(/[ \t]{2,}/g, '\t');
  return bare.length >= MIN_PIECE && /[\p{L}\p{N}]/u.test(bare) ? [bare] : [];
}

/**
 * The values to keep out of everything that one test writes. This class finds them in text, and `Redactor` on screens.
 */
export class Secrets {
  /** The secrets, longest first, so that one which contains another is blanked whole. Each change makes a new array. */
  values: readonly string[] = [];
  /** The secrets that the test has begun to type. */
  readonly typed = new Set<string>();
  readonly #pieceSources = new Set<() => Iterable<string>>();
  #pattern: RegExp | undefined;

  /** Adds a secret. Each of its lines becomes a secret of its own, since terminals rewrite line ends. */
  add(value: string, { typed = false } = {}): void {
    const lines = linesOfSecret(value).flatMap((line) => [line, ...asPrinted(line)]);
    // Messages and recorded arguments quote their text, so the escaped forms are secrets too.
    const quoted = [JSON.stringify, quote, singleQuote].flatMap((quoting) =>
      lines.map((line) => quoting(line).slice(1, -1)),
    );
    const values = new Set([...this.values, ...lines, ...quoted]);
    for (const line of typed ? lines : []) this.typed.add(line);
    if (values.size === this.values.length) return;
    this.values = [...values].sort((a, b) => b.length - a.length);
    this.#pattern = undefined;
  }

  /**
   * Registers a function that lists the parts of secrets which have stood on a screen, for `blankMessage` to blank.
   * Returns the function that removes it again.
   */
  learnPiecesFrom(source: () => Iterable<string>): () => void {
    this.#pieceSources.add(source);
    return () => this.#pieceSources.delete(source);
  }

  /** Returns the ranges of a text that hold a whole secret. */
  find(text: string): Range[] {
    if (this.values.length === 0) return [];
    const loose = (value: string): string =>
      [...value.replace(/[ \t]*\t[ \t]*/g, '\t')]
        .map((character) => (character === '\t' ? GAP : escapeRegExp(character)))
        .join(`(?:${BETWEEN}){0,8}`);
    this.#pattern ??= new RegExp(this.values.map(loose).join('|'), 'g');
    const found = [...text.matchAll(this.#pattern)].map(({ 0: match, index }): Range => [index, index + match.length]);
    return outsideSequences(text, found);
  }

  /** Returns the parameters of escape sequences that hold a secret in an encoded form, such as base64. */
  findEncoded(text: string): Range[] {
    return encodedTexts(text)
      .filter(({ raw, decoded }) => this.find(decoded).length > this.find(raw).length)
      .map(({ range }) => range);
  }

  /**
   * Returns the ranges of a text that hold a prefix of one of the values. `accepts` gets each range's end, to filter
   * them.
   */
  findStarts(text: string, values: Iterable<string>, accepts: (end: number) => boolean): Range[] {
    const ranges: Range[] = [];
    for (const value of values) {
      const head = value.slice(0, MIN_PIECE - 1);
      for (let from = text.indexOf(head); from >= 0; from = text.indexOf(head, from + 1)) {
        const { to } = matchFrom(text, from, value);
        if (accepts(to)) ranges.push([from, to]);
      }
    }
    return outsideSequences(text, ranges);
  }

  blank(text: string): string {
    return blankRanges([text], this.find(text)).join('');
  }

  /** Also blanks the words that hold a secret in base64 or percent-encoded, as credentials in a file often are. */
  blankFile(text: string): string {
    const encoded =
      this.values.length === 0 ? [] : encodedWords(text).filter(({ decoded }) => this.find(decoded).length > 0);
    return blankRanges([text], [...this.find(text), ...encoded.map(({ range }) => range)]).join('');
  }

  /** Blanks every fragment of a secret. This is for text that a RegExp matched, which can be any part of one. */
  blankFragments(text: string): string {
    return blankRanges(
      [text],
      this.values.flatMap((value) => fragmentsOf(value, text, 0)),
    ).join('');
  }

  /**
   * Blanks the secrets in a message, including the parts of them that it quotes from a screen or cuts short with "…".
   */
  blankMessage(text: string): string {
    if (this.values.length === 0 || text === '') return text;
    const ranges = [...this.find(text), ...this.findStarts(text, this.values, (end) => text[end] === '…')];
    for (const piece of new Set([...this.#pieceSources].flatMap((source) => [...source()])))
      for (let from = text.indexOf(piece); from >= 0; from = text.indexOf(piece, from + 1))
        if (!/[\p{L}\p{N}]/u.test(text[from + piece.length] ?? '')) ranges.push([from, from + piece.length]);
    return blankRanges([text], ranges).join('');
  }

  blankError(error: unknown): unknown {
    if (!(error instanceof Error)) return error;
    const message = this.blankMessage(error.message);
    if (message === error.message) return error;
    return Object.assign(error, {
      message,
      stack: this.blank((error.stack ?? '').replace(error.message, () => message)),
    });
  }

  /** Returns a copy of JSON data, with the secrets blanked in every string. */
  blankData<T>(data: T): T {
    if (this.values.length === 0) return data;
    const blank = (_: string, value: unknown): unknown =>
      typeof value === 'string' ? this.blankMessage(value) : value;
    return JSON.parse(JSON.stringify(data, blank));
  }
}
