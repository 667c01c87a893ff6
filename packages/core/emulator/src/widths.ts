import { eastAsianWidth } from 'get-east-asian-width';
import type { Profile } from './profiles.js';

const Class = { narrow: 1, wide: 2, mark: 3, narrowEmoji: 4, wideEmoji: 5, skinTone: 6, flagHalf: 7 } as const;
/** What kind of code point can still join the character built so far, such as a skin tone after an emoji. */
const Joinable = { nothing: 0, emoji: 1, joiner: 2, flag: 3 } as const;

const ZERO_WIDTH_JOINER = 0x200d;
export const EMOJI_PRESENTATION = 0xfe0f;
/**
 * The most code points that may join one character, so that endless combining marks cannot grow a cell without bound.
 */
const MAX_JOINS = 31;

const classes = new Uint8Array(0x110000);

function classify(code: number): number {
  const character = String.fromCodePoint(code);
  if (/\p{Emoji_Modifier}/u.test(character)) return Class.skinTone;
  if (/\p{Regional_Indicator}/u.test(character)) return Class.flagHalf;
  if (/(?!\u00ad)[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/u.test(character)) return Class.mark;
  const wide = eastAsianWidth(code) === 2;
  if (/\p{Emoji}/u.test(character)) return wide ? Class.wideEmoji : Class.narrowEmoji;
  return wide ? Class.wide : Class.narrow;
}

/**
 * Packs a character's properties as xterm.js expects: bit 0 means that it joins the previous cell, and bits 1 and 2 are
 * its width. The higher bits are free, and hold our own state.
 */
function pack(width: number, open: number, joins: number): number {
  return (joins << 5) | (open << 3) | (width << 1) | (joins > 0 ? 1 : 0);
}

/** Returns the packed properties of a code point, given those of the one before it. */
export type CharProperties = (code: number, preceding: number) => number;

export const JOINS = 1;
export const widthOf = (properties: number): number => (properties >> 1) & 3;

/** Gives every emoji, flag and joined sequence two columns, which none of xterm.js's own tables does. */
function byGraphemes(code: number, preceding: number): number {
  // Digits, # and * are the only ASCII characters that can start an emoji (a keycap).
  if (code < 0x7f) return code <= 0x39 && (code >= 0x30 || code === 0x23 || code === 0x2a) ? 10 : 2;
  classes[code] ||= classify(code);
  const kind = classes[code];
  const width = widthOf(preceding);
  const open = (preceding >> 3) & 3;
  const joins = (preceding >> 5) + 1;
  if (joins <= MAX_JOINS) {
    if (open === Joinable.emoji && (code === EMOJI_PRESENTATION || kind === Class.skinTone))
      return pack(2, open, joins);
    if (open === Joinable.emoji && code === ZERO_WIDTH_JOINER) return pack(width, Joinable.joiner, joins);
    if (open === Joinable.joiner && (kind === Class.narrowEmoji || kind === Class.wideEmoji)) {
      return pack(2, Joinable.emoji, joins);
    }
    if (open === Joinable.flag && kind === Class.flagHalf) return pack(2, Joinable.nothing, joins);
    if (kind === Class.mark) return pack(width, open === Joinable.emoji ? open : Joinable.nothing, joins);
  }
  if (kind === Class.flagHalf) return pack(1, Joinable.flag, 0);
  if (kind === Class.narrowEmoji) return pack(1, Joinable.emoji, 0);
  if (kind === Class.wideEmoji || kind === Class.skinTone) return pack(2, Joinable.emoji, 0);
  return pack(kind === Class.wide ? 2 : 1, Joinable.nothing, 0);
}

/** Gives each code point its own width, as the C library's `wcwidth` does. */
function byCodePoints(code: number, preceding: number): number {
  if (code < 0x7f) return 2;
  classes[code] ||= classify(code);
  const kind = classes[code];
  const joins = (preceding >> 5) + 1;
  if (kind === Class.mark && joins <= MAX_JOINS) return pack(widthOf(preceding), Joinable.nothing, joins);
  return pack(kind === Class.wide || kind === Class.wideEmoji || kind === Class.skinTone ? 2 : 1, Joinable.nothing, 0);
}

/** tmux up to 3.3 counts code points too, but puts the character after a joiner into the cell before it. */
function likeOldTmux(code: number, preceding: number): number {
  const joins = (preceding >> 5) + 1;
  const followsJoiner = ((preceding >> 3) & 3) === Joinable.joiner && code >= 0x7f;
  if (joins > MAX_JOINS || (code !== ZERO_WIDTH_JOINER && !followsJoiner)) return byCodePoints(code, preceding);
  return pack(widthOf(preceding), code === ZERO_WIDTH_JOINER ? Joinable.joiner : Joinable.nothing, joins);
}

export function charPropertiesOf({ widths, dialect }: Pick<Profile, 'widths' | 'dialect'>): CharProperties {
  if (widths === 'graphemes') return byGraphemes;
  return dialect === 'tmux' ? likeOldTmux : byCodePoints;
}

/**
 * Splits text into columns as the terminal would. A wide character is followed by an empty string for its second
 * column.
 */
export function toColumns(text: string, profile?: Profile): string[] {
  const charProperties = profile ? charPropertiesOf(profile) : byGraphemes;
  const columns: string[] = [];
  let state = 0;
  let start = 0;
  for (const character of text) {
    state = charProperties(character.codePointAt(0) ?? 0, state);
    if (state & JOINS && columns.length > 0) columns[start] += character;
    else start = columns.push(character) - 1;
    while (columns.length < start + widthOf(state)) columns.push('');
  }
  return columns;
}
