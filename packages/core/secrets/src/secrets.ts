import { escapeRegExp } from '#screen';
import { quote, singleQuote } from '#values';
import { blankRanges, type Range } from './blank.js';
import { encodedTexts } from './encoded-texts.js';
import { fragmentsOf, MIN_PIECE, matchFrom } from './row-matches.js';
import { outsideSequences } from './sequences.js';

/** What may stand between two characters of a secret that no screen shows: a change of colour. */
const BETWEEN = String.raw`\x1b\[[\d;:]*[mK]|\x1b\(B`;
/** What a program may write for a tab. */
const GAP = String.raw`(?:[ \t]|\x1b\[\d*C){1,200}`;

export const linesOfSecret = (value: string): string[] => value.split(/[\r\n]+/).filter((line) => line.trim() !== '');

/**
 * Programs drop a line's indent, and screens show its tabs as blanks. In the form that this returns, a tab stands for
 * any run of blanks. A line such as `},` is too common to be hidden in that form.
 */
function asPrinted(line: string): string[] {
  const bare = line.trim().replace(/[ \t]{2,}/g, '\t');
  return bare.length >= MIN_PIECE && /[\p{L}\p{N}]/u.test(bare) ? [bare] : [];
}

/** Values to keep out of everything that one test writes. This finds them in text, and a `Concealer` on screens. */
export class Secrets {
  /** The longest first, so that one which holds another is blanked whole. It is a new array after each change. */
  values: readonly string[] = [];
  /** Those that the test has begun to type. */
  readonly typed = new Set<string>();
  readonly #pieceSources: (() => Iterable<string>)[] = [];
  #pattern: RegExp | undefined;

  /** Each line is a secret of its own, since terminals rewrite line ends. */
  add(value: string, { typed = false } = {}): void {
    const lines = linesOfSecret(value).flatMap((line) => [line, ...asPrinted(line)]);
    // Messages and recorded arguments quote them.
    const quoted = [JSON.stringify, quote, singleQuote].flatMap((quoting) =>
      lines.map((line) => quoting(line).slice(1, -1)),
    );
    const values = new Set([...this.values, ...lines, ...quoted]);
    for (const line of typed ? lines : []) this.typed.add(line);
    if (values.size === this.values.length) return;
    this.values = [...values].sort((a, b) => b.length - a.length);
    this.#pattern = undefined;
  }

  /** Adds a source of the parts of secrets that have stood alone on a screen. */
  learnPiecesFrom(source: () => Iterable<string>): void {
    this.#pieceSources.push(source);
  }

  /** Where whole values stand in a text. */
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

  /** Where the starts of some values stand, if `accepts` takes the index after one. */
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

  /** For text that a RegExp has picked, which can be any part of a secret. */
  blankFragments(text: string): string {
    return blankRanges(
      [text],
      this.values.flatMap((value) => fragmentsOf(value, text, 0)),
    ).join('');
  }

  /** A message also quotes parts of screens, and cuts long texts short. */
  blankMessage(text: string): string {
    if (this.values.length === 0 || text === '') return text;
    const ranges = [...this.find(text), ...this.findStarts(text, this.values, (end) => text[end] === '…')];
    for (const piece of new Set(this.#pieceSources.flatMap((source) => [...source()])))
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

  /** Blanks every string in plain data. */
  blankData<T>(data: T): T {
    if (this.values.length === 0) return data;
    const blank = (_: string, value: unknown): unknown =>
      typeof value === 'string' ? this.blankMessage(value) : value;
    return JSON.parse(JSON.stringify(data, blank));
  }
}
