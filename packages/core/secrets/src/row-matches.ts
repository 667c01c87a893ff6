// Finds secrets, and the starts of them, in rows of text. Programs wrap by themselves, indent and draw borders, so a
// secret may go on in the next row whatever the terminal knows of soft wraps.

/** The indexes of one row's text that hold a part of a secret. */
export interface Piece<Place> {
  readonly place: Place;
  readonly from: number;
  readonly to: number;
}

/** The first `length` code units of a secret. */
export interface SecretMatch<Place> {
  readonly secret: string;
  readonly length: number;
  readonly pieces: readonly Piece<Place>[];
  /** It stops at the end of its row, and so may go on below. */
  readonly open: boolean;
}

export interface TextRow<Place> {
  readonly text: string;
  /** Whether an index of the text is at the right edge of the screen. */
  isAtEdge(index: number): boolean;
  /** What a piece keeps of the row. */
  placeOf(from: number, to: number): Place;
}

/** A shorter secret is broken only by an edge or a border, since `12` above `34` is more often a list than a PIN. */
const MIN_WRAPPED = 8;
/** A part of a secret that is shorter than this is too common to mean anything alone. */
export const MIN_PIECE = 4;
/** Longer than the prefixes that whole kinds of keys share, such as `github_pat_`. */
const MIN_TELLING = 16;
const BORDER = '[│┃║▌▐|]';
const BEFORE_BORDER = new RegExp(String.raw` *(?:${BORDER}|\\ *$)`, 'y');
/** The end of the row, or of a table's column. */
const BEFORE_END = / *$| {2}/y;
const MARGIN = new RegExp(String.raw`(?:^|${BORDER})[^\p{L}\p{N}]*`, 'gu');
/** Or anything at all, such as a line's number or a log's level. */
const GUTTER = /[^\p{L}\p{N}]/gu;
const WORD = /[\p{L}\p{N}]/u;

function standsAt(pattern: RegExp, text: string, index: number): boolean {
  pattern.lastIndex = index;
  return pattern.test(text);
}

/**
 * Follows a secret, from its index `start`, along a text. Returns the index in the text and the length of the secret
 * at which they part. A tab in the secret matches any run of blanks.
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
    standsAt(BEFORE_BORDER, text, to) ||
    (standsAt(BEFORE_END, text, to) && (secret.length >= MIN_WRAPPED || row.isAtEdge(to)));
  const open = !whole && breaks && (pieces.length === 0 || to - from >= MIN_PIECE || row.isAtEdge(to));
  const inWord = WORD.test(text[to] ?? '') || WORD.test(text[from - 1] ?? '');
  if (!whole && !open && inWord && to - from < MIN_PIECE - 1) return undefined;
  // Wrapping swallows the spaces at a break.
  while (open && (secret[length] === ' ' || secret[length] === '\t')) length++;
  return { secret, length, open, pieces: [...pieces, { place: row.placeOf(from, to), from, to }] };
}

export const isWhole = ({ secret, length }: SecretMatch<unknown>): boolean => length === secret.length;

/** The start of a secret that is too long to be anything else, though the rest is cut off. */
export const isTelling = ({ length }: SecretMatch<unknown>): boolean => length >= MIN_TELLING;

/** `above` has the open matches of the row above. */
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
  // Each of a secret's lengths is carried once, or a row of its first character would multiply them at each row.
  const carried = new Set<string>();
  return matches.filter(({ secret, length, open, pieces }) => {
    const key = open && `${length} ${pieces.at(-1)?.to} ${secret}`;
    return !key || (!carried.has(key) && carried.add(key));
  });
}

/** The stretches of a text, from an index on, that are some part of a secret. */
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
