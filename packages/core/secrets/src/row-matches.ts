// Finds secrets and their prefixes in rows of text. Programs wrap text themselves, indent it and draw borders, so a
// secret may continue on the next row even where the terminal knows of no soft wrap.

/** The range of one row's text that holds a part of a secret. `place` is whatever the caller needs to find it again. */
export interface Piece<Place> {
  readonly place: Place;
  readonly from: number;
  readonly to: number;
}

/** A match of the first `length` code units of a secret, with one piece for each row that it covers. */
export interface SecretMatch<Place> {
  readonly secret: string;
  readonly length: number;
  readonly pieces: readonly Piece<Place>[];
  /** True if the match stops at the end of its row or column, and so may continue on the row below. */
  readonly open: boolean;
}

export interface TextRow<Place> {
  readonly text: string;
  /** Returns whether an index of the text is at the right edge of the screen. */
  isAtEdge(index: number): boolean;
  /** Returns the value to keep as the `place` of a piece of this row. */
  placeOf(from: number, to: number): Place;
}

/**
 * A secret of this length may wrap at any line end. A shorter one may wrap only at the screen's edge or at a border,
 * since `12` above `34` is more often a list than a PIN.
 */
const MIN_WRAPPED = 8;
/** A part of a secret that is shorter than this is too common to mean anything alone. */
export const MIN_PIECE = 4;
/**
 * A prefix of this length counts as the secret. It is longer than those that many keys share, such as `github_pat_`.
 */
const MIN_LONG_PREFIX = 16;
const BORDER = '[│┃║▌▐|]';
/** Matches before a vertical border, or before a backslash that continues the line. */
const BEFORE_BORDER = new RegExp(String.raw` *(?:${BORDER}|\\ *$)`, 'y');
/** Matches at the end of the row, or at the end of a table's column. */
const BEFORE_END = / *$| {2}/y;
/** Matches the indent at the start of a row or after a border, where a wrapped secret may continue. */
const MARGIN = new RegExp(String.raw`(?:^|${BORDER})[^\p{L}\p{N}]*`, 'gu');
/** A long secret may continue after any separator, since a line number or a log level can stand before it. */
const GUTTER = /[^\p{L}\p{N}]/gu;
const WORD = /[\p{L}\p{N}]/u;

function matchesAt(pattern: RegExp, text: string, index: number): boolean {
  pattern.lastIndex = index;
  return pattern.test(text);
}

/**
 * Compares a text from index `from` with a secret from index `start`. Returns the index in each at which they first
 * differ. A tab in the secret matches any run of blanks.
 */
export function matchFrom(text: string, from: number, secret: string, start = 0): { to: number; length: number } {
  let to = from;
  let length = start;
  for (; length < secret.length; length++) {
    let next = to;
    if (secret[length] === '\t') while (text[next] === ' ' || text[next] === '\t') next++;
    else if (text[to] === secret[length]) next++;
    if (next === to) break;
    to = next;
  }
  return { to, length };
}

/** Continues a match at an index of a row. Returns undefined if nothing, or too little to matter, matches there. */
function extend<Place>(
  row: TextRow<Place>,
  from: number,
  earlier: Omit<SecretMatch<Place>, 'open'>,
): SecretMatch<Place> | undefined {
  const { text } = row;
  const { secret, pieces } = earlier;
  let { to, length } = matchFrom(text, from, secret, earlier.length);
  if (to === from) return undefined;
  const whole = length === secret.length;
  const breaks =
    matchesAt(BEFORE_BORDER, text, to) ||
    (matchesAt(BEFORE_END, text, to) && (secret.length >= MIN_WRAPPED || row.isAtEdge(to)));
  const open = !whole && breaks && (pieces.length === 0 || to - from >= MIN_PIECE || row.isAtEdge(to));
  const inWord = WORD.test(text[to] ?? '') || WORD.test(text[from - 1] ?? '');
  if (!whole && !open && inWord && to - from < MIN_PIECE - 1) return undefined;
  // A program that wraps text drops the spaces at the break.
  while (open && (secret[length] === ' ' || secret[length] === '\t')) length++;
  return { secret, length, open, pieces: [...pieces, { place: row.placeOf(from, to), from, to }] };
}

export const isWhole = ({ secret, length }: SecretMatch<unknown>): boolean => length === secret.length;

/** Returns whether a match is too long to be anything but the secret, even if the rest is cut off. */
export const isLongPrefix = ({ length }: SecretMatch<unknown>): boolean => length >= MIN_LONG_PREFIX;

/** Returns the matches of secrets and their prefixes in a row. `above` has the open matches of the row above. */
export function matchRow<Place>(
  row: TextRow<Place>,
  secrets: readonly string[],
  above: readonly SecretMatch<Place>[],
): SecretMatch<Place>[] {
  const { text } = row;
  const matches: SecretMatch<Place>[] = [];
  const keep = (match: SecretMatch<Place> | undefined): unknown => match && matches.push(match);
  for (const { 0: margin, index } of above.length > 0 ? text.matchAll(MARGIN) : [])
    for (let from = index; from <= index + margin.length; from++)
      for (const earlier of above) keep(extend(row, from, earlier));
  const long = above.filter(({ secret }) => secret.length >= MIN_WRAPPED);
  for (const { index } of long.length > 0 ? text.matchAll(GUTTER) : [])
    for (const earlier of long) {
      const match = extend(row, index + 1, earlier);
      if (match && (isWhole(match) || match.open)) keep(match);
    }
  for (const secret of secrets) {
    const first = secret.charAt(0);
    const start = { secret, length: 0, pieces: [] };
    for (let from = text.indexOf(first); from >= 0; from = text.indexOf(first, from + 1))
      keep(extend(row, from, start));
  }
  // Duplicate open matches are dropped. Otherwise rows full of a secret's first character would multiply them.
  const carried = new Set<string>();
  return matches.filter(({ secret, length, open, pieces }) => {
    const key = open && `${length} ${pieces.at(-1)?.to} ${secret}`;
    return !key || (!carried.has(key) && carried.add(key));
  });
}

/**
 * Returns the ranges of a text, from an index on, that equal some part of a secret of at least `MIN_PIECE` characters.
 */
export function fragmentsOf(secret: string, text: string, start: number): [from: number, to: number][] {
  const fragments: [number, number][] = [];
  for (let from = start; from + MIN_PIECE <= text.length; from++) {
    const window = text.slice(from, from + MIN_PIECE);
    if (window.trim() === '' || !secret.includes(window)) continue;
    const last = fragments.at(-1);
    if (last && last[1] >= from) last[1] = from + MIN_PIECE;
    else fragments.push([from, from + MIN_PIECE]);
  }
  return fragments;
}
