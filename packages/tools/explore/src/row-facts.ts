// What exploration needs to know of a row. Most rows stay from one action to the next, so this is worked out once.
import { blankTicking, describeStyle, type Row, type Screen, type Style } from '#screen';

export interface RowFacts {
  /** The row's words and runs of symbols, without times and spinners. */
  readonly words: readonly string[];
  /** A hash of the row's styles, in their order. */
  readonly look: number;
  /** A hash of its text and styles, with their places. */
  readonly exact: number;
  readonly hasBorder: boolean;
  readonly mayHaveJunk: boolean;
}

const WORD = /[\p{L}\p{N}\p{M}]+|[^\s\p{L}\p{N}\p{M}]+/gu;
/** Each run has a temporary folder of its own. */
const SCRATCH_NAME = /stagelight-\w{6}/g;
const factsByRow = new WeakMap<Row, RowFacts>();
const styleHashes = new WeakMap<Style, number>();

/** Adds a number or a text to a hash, by the FNV method. */
export function mix(hash: number, value: number | string): number {
  if (typeof value === 'number') return Math.imul(hash ^ (hash >>> 15) ^ value, 0x01000193) + 1;
  let mixed = hash;
  for (let index = 0; index < value.length; index++) mixed = Math.imul(mixed ^ value.charCodeAt(index), 0x01000193);
  return mix(mixed, value.length);
}

function hashOf(style: Style): number {
  if (!styleHashes.has(style)) styleHashes.set(style, mix(0, describeStyle(style)));
  return styleHashes.get(style) as number;
}

export const wordsIn = (text: string): string[] => text.match(WORD) ?? [];

function readFacts({ text, runs }: Row): RowFacts {
  const steady = blankTicking(text).replace(SCRATCH_NAME, '');
  const look = runs.reduce((hash, { style }) => mix(hash, hashOf(style)), 0);
  return {
    words: wordsIn(steady),
    look,
    exact: runs.reduce((hash, { start }) => mix(hash, start), mix(look, steady)),
    hasBorder: /[┌╭┏╔]|\+--/.test(text),
    mayHaveJunk: /undefined|NaN|\[object /.test(text),
  };
}

export function factsOf(row: Row): RowFacts {
  let facts = factsByRow.get(row);
  if (!facts) {
    facts = readFacts(row);
    factsByRow.set(row, facts);
  }
  return facts;
}

/** Returns a hash of all that a screen shows, apart from times and spinners. */
export const exactKeyOf = ({ lines, modes }: Screen): number =>
  lines.reduce((hash, row) => mix(hash, factsOf(row).exact), Number(modes.raw));

/** Returns a hash of a screen's words, without its numbers and its layout. */
export const outlineOf = ({ lines, modes }: Screen): number =>
  mix(Number(modes.raw), lines.flatMap((row) => factsOf(row).words.filter((word) => /^\p{L}+$/u.test(word))).join());
