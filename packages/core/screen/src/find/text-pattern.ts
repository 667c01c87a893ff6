import { occurrences } from '#values';
import { trimBlanks } from '../row.js';
import { CUT, reflow } from './reflow.js';
import { requiredText } from './required-text.js';

/** Options for how text is matched. */
export interface TextOptions {
  /** Match the whole line, without its leading and trailing spaces. */
  readonly exact?: boolean;
  /** Ignore the difference between upper and lower case. */
  readonly ignoreCase?: boolean;
  /** Also match across the line breaks of text that the program wrapped itself, as in a box. */
  readonly reflow?: boolean;
}

/** The position of a match: from index `start` in line `first` up to index `end` in line `last`. */
export interface TextRange {
  readonly first: number;
  readonly start: number;
  readonly last: number;
  readonly end: number;
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** Compiles a string or RegExp with the `g` and `m` flags. `wrap` can add to the source, for example to anchor it. */
export function globalRegExp(
  source: string | RegExp,
  ignoreCase?: boolean,
  wrap = (body: string): string => body,
): RegExp {
  const regExp = typeof source === 'string' ? new RegExp(escapeRegExp(source)) : source;
  const caseless = ignoreCase ?? regExp.ignoreCase;
  return new RegExp(wrap(regExp.source), `gm${caseless ? 'i' : ''}${regExp.flags.replace(/[gimy]/g, '')}`);
}

/**
 * The most characters in one of a pattern's `needles`. The history looks 64 rows back along a wrapped line, which holds this many characters even in
 * the narrowest window.
 */
const MAX_NEEDLE = 60;

/** Detects anchors, word boundaries and look-arounds in a RegExp's source. False positives are allowed. */
const LOOKS_AROUND = /(?<!\[)\^|\\\[\^|\$|\\[bB]|\(\?<?[=!]/;
/**
 * Detects the parts of a RegExp's source that may match any number of line breaks: a character class, a repeated line
 * break or group, or a back-reference.
 */
const OPEN_ENDED = /\\[sWDpPkxuc\d]|\[|(?:\\n|\))[*+{]/;

function countLineBreaks(source: string | RegExp): number {
  if (typeof source === 'string') return occurrences(source, '\n');
  return source.dotAll || OPEN_ENDED.test(source.source) ? Infinity : occurrences(source.source, '\\n');
}

function reflowedRegExp(text: string): RegExp {
  const gap = (blanks: string): string => (blanks.includes('\n') ? `[ \\n${CUT}]+` : `[ ${CUT}]+`);
  const parts = text.trim().split(/(\s+)/);
  return new RegExp(
    parts.map((part, index) => (index % 2 ? gap(part) : [...part].map(escapeRegExp).join(`${CUT}?`))).join(''),
  );
}

/** A string or RegExp, compiled once to search lines of text. */
export class TextPattern {
  /** True if a match may cross line breaks. */
  readonly multiline: boolean;
  /** The most line breaks that a match can cross. */
  readonly maxLineBreaks: number;
  /** True if a match does not depend on the text before or after it, as it would with `^` or a look-around. */
  readonly contextFree: boolean;
  /** A text that every match of one line contains, apart from case. It is empty if none is known. */
  readonly requiredText: string;
  readonly #regExp: RegExp;
  /**
   * A quick test for text that every match contains. It runs first, because a RegExp that starts with a repeat is slow
   * to fail on a long line.
   */
  readonly #required: RegExp | undefined;
  readonly #trailingSpaces: number;
  #needles: readonly RegExp[] | undefined;

  constructor(
    readonly source: string | RegExp,
    readonly options: TextOptions = {},
  ) {
    const { exact = false, ignoreCase } = options;
    const literal = typeof source === 'string';
    const tidy = (text: string): string => (exact ? text.trim() : text.replace(/ *\r?\n/g, '\n'));
    const wrap = (body: string): string => (exact ? `(?=\\S)(?<=^ *)(?:${body})(?= *$)` : body);
    const flows = options.reflow === true;
    this.#regExp = globalRegExp(literal ? (flows ? reflowedRegExp(source) : tidy(source)) : source, ignoreCase, wrap);
    const required = literal ? '' : requiredText(source);
    this.requiredText = literal ? tidy(source) : required;
    this.#required = required ? new RegExp(escapeRegExp(required), this.#regExp.flags.replace('g', '')) : undefined;
    this.multiline =
      flows ||
      (literal ? source.includes('\n') : source.dotAll || /(?<!\\)(?:\\\\)*\\n|\[\\s\\S\]|\[\^\]/.test(source.source));
    this.#trailingSpaces = literal && !exact && !flows ? source.length - trimBlanks(source).length : 0;
    this.maxLineBreaks = flows ? Infinity : this.multiline ? countLineBreaks(source) : 0;
    this.contextFree = !exact && !flows && (literal ? !/ $|\n$/.test(source) : !LOOKS_AROUND.test(source.source));
  }

  /**
   * The pattern's needles: short texts, each within one line, that every match contains. Output that lacks one of them
   * cannot match, so a search may skip it. The list is empty if no such text is known.
   */
  get needles(): readonly RegExp[] {
    const { source, options } = this;
    if (options.reflow) return [];
    this.#needles ??= (typeof source === 'string' ? source.split(/\r?\n/) : [requiredText(source)])
      .map((line) => [...line.trim()].slice(-MAX_NEEDLE).join(''))
      .filter((text) => text !== '')
      .map((text) => new RegExp(escapeRegExp(text), this.#regExp.flags.replace('g', '')));
    return this.#needles;
  }

  /** A cache key: patterns with equal keys match the same text. */
  get key(): string {
    return `${this.#trailingSpaces}${this.options.reflow ? '~' : ''}${this.#regExp}`;
  }

  /** True if the pattern matches in `lines`. Unlike in `find`, an empty match counts, so that `/^$/` works. */
  test(lines: readonly string[]): boolean {
    if (this.options.reflow) return this.#findReflowed(lines).length > 0;
    const trimmed = lines.map(trimBlanks);
    const texts = this.multiline ? [trimmed.join('\n')] : trimmed;
    return texts.some((text) => text.search(this.#regExp) >= 0) || this.find(lines).length > 0;
  }

  find(lines: readonly string[]): TextRange[] {
    if (this.options.reflow) return this.#findReflowed(lines);
    if (this.multiline) return this.#findMultiline(lines.map(trimBlanks));
    const ranges: TextRange[] = [];
    for (let line = 0; line < lines.length; line++) {
      const written = lines[line] ?? '';
      const add = (start: number, end: number): number => ranges.push({ first: line, start, last: line, end });
      if (this.#trailingSpaces > 0) {
        // The line is padded, because a blank cell looks the same whether or not the program wrote a space there.
        this.#each(written + ' '.repeat(this.#trailingSpaces), add);
        continue;
      }
      // The trimmed line is tried first, so that `$` matches after the last word. The untrimmed line is tried next, so
      // that `/name: $/` finds a prompt that ends in a space.
      const trimmed = trimBlanks(written);
      if (!this.#each(trimmed, add) && trimmed.length < written.length) this.#each(written, add);
    }
    return ranges;
  }

  /**
   * Finds matches with `reflow`. The break after a full line may stand for a space or for nothing. A string's pattern
   * allows both at once, but a user's RegExp has to be tried with each.
   */
  #findReflowed(lines: readonly string[]): TextRange[] {
    const ranges: TextRange[] = [];
    for (const cut of typeof this.source === 'string' ? [CUT] : [' ', '']) {
      const { text, placeOf } = reflow(lines, cut);
      const found = this.#each(text, (from, to) => {
        const [first, start] = placeOf(from);
        const [last, end] = placeOf(to - 1);
        ranges.push({ first, start, last, end: end + 1 });
      });
      if (found) break;
    }
    return ranges;
  }

  #findMultiline(lines: readonly string[]): TextRange[] {
    const ranges: TextRange[] = [];
    let line = 0;
    let lineStart = 0;
    const advanceTo = (index: number): number => {
      while (line < lines.length - 1 && index > lineStart + (lines[line]?.length ?? 0)) {
        lineStart += (lines[line++]?.length ?? 0) + 1;
      }
      return index - lineStart;
    };
    this.#each(lines.join('\n') + ' '.repeat(this.#trailingSpaces), (from, to) => {
      const start = advanceTo(from);
      const first = line;
      const end = advanceTo(to);
      ranges.push({ first, start, last: line, end });
    });
    return ranges;
  }

  #each(text: string, visit: (start: number, end: number) => void): boolean {
    if (this.#required?.test(text) === false) return false;
    const regExp = this.#regExp;
    let found = false;
    regExp.lastIndex = 0;
    for (let match = regExp.exec(text); match; match = regExp.exec(text)) {
      if (match[0] === '') {
        regExp.lastIndex += (text.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1;
      } else {
        found = true;
        visit(match.index, regExp.lastIndex);
      }
    }
    return found;
  }
}
