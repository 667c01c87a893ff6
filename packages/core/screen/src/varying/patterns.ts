// The one definition of text that varies from run to run. Masks, recorded specs, checks and `pressUntil` all use it.
import type { Row } from '../row.js';

const AMOUNT = String.raw`\d+(?:\.\d+)? ?(?:[nµum]s|sec(?:ond)?s?|min(?:ute)?s?|hours?|[smh])`;
/** A duration does not start inside a version (`1.2.3s`) or inside a colour sequence (`ESC[31m`). */
const DURATION_START = String.raw`\b(?=\d)(?<!\d\.|\x1b\[[\d;:]{0,64})`;
/**
 * A duration's unit is not the start of a word (`3 más`, `2 s'mores`), a file name (`3 h.txt`) or a speed (`3 m/s`).
 */
const DURATION_END = String.raw`(?!\w|(?<=\d [smh])\.[a-z]|['’]?\p{Script=Latin}|(?<=\d ?m)/[sh]\b)`;

const DATE = String.raw`\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])`;
const SECOND = String.raw`:(?:[0-5]\d|60)(?:[.,]\d+)?`;
/** A time zone's offset must not match the end of a range, as in `2024-01-15 10:00-10:30`. */
const ZONE = String.raw`(?:Z|(?:\+|(?<! \d\d:\d\d)-)\d\d:?\d\d)`;
const DAY = String.raw`\b${DATE}(?:[T ][0-2]\d:[0-5]\d(?:${SECOND})?${ZONE}?|(?!\d))`;
const HEX = String.raw`[\dA-Fa-f]`;
/** A time of day must not match three groups of a MAC address, a fingerprint or an IPv6 address. */
const CLOCK = String.raw`\b(?<!\b${HEX}{2}:|\b${HEX}{1,4}:${HEX}{0,4}:)\d\d?:[0-5]\d${SECOND}(?!\d|:${HEX}{2}\b|::)(?: [AP]M)?`;

const MONTH =
  '(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)';
const WEEKDAY = '(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?';
const DAY_OF_MONTH = String.raw`(?:[12]\d|3[01]|0?[1-9])`;
const YEAR = String.raw`(?:19|20)\d\d`;
const DATE_IN_WORDS = String.raw`(?:${WEEKDAY},? +)?(?:${MONTH}\.? +${DAY_OF_MONTH}(?:st|nd|rd|th)?|${DAY_OF_MONTH}[ -]${MONTH})(?:(?:,? |-)${YEAR})?\b(?!:\d)`;
/** A date in figures is not a part of a path, a version or an address. */
const DATE_IN_FIGURES = String.raw`(?<![\d./])(?:${DAY_OF_MONTH}/${DAY_OF_MONTH}/(?:${YEAR}|\d\d)|${DAY_OF_MONTH}[.-]${DAY_OF_MONTH}[.-]${YEAR}|${YEAR}/${DAY_OF_MONTH}/${DAY_OF_MONTH})(?![\d/]|\.\d)`;
/** Some versions of Node put a narrow no-break space in front of "AM". */
const HALF_OF_DAY = String.raw`[ \u202f\u00a0]?(?:[AP]M|[ap]m)\b`;
/** Hours and minutes alone are not a part of an address, or the line and column after a file's name. */
const SHORT_TIME = String.raw`(?<![\w.:])(?:[0-5]\d:[0-5]\d(?!\d|[:.]\d)(?:${HALF_OF_DAY})?|1?\d:[0-5]\d${HALF_OF_DAY})`;
const ZONE_IN_WORDS = String.raw` (?:(?:UTC|GMT)(?:[+-]\d{1,2}:?\d{0,2})?|[A-Z]{1,2}[SD]T|[CEW]ET|[+-]\d{4})\b`;
const TIME = `(?:${CLOCK}(?:${HALF_OF_DAY})?|${SHORT_TIME})(?:${ZONE_IN_WORDS})?`;
const DATE_AND_TIME = String.raw`\b(?:${DATE_IN_WORDS}|${DATE_IN_FIGURES})(?:(?:,| at)? +${TIME}(?:(?: [A-Z]{2,5}| [+-]\d\d)? ${YEAR}\b)?)?`;

const DURATION = `${DURATION_START}${AMOUNT}(?: ?${AMOUNT})*${DURATION_END}`;
/** A lone amount in "m" may be millicores or metres, unless a word beside it says that it is a time. */
const NOT_LONE_M = String.raw`(?:(?<=\b(?:in|took|for|after|up|[eE]lapsed:?|ETA:?|eta:?) )|(?!\d+(?:\.\d+)? ?m\b(?! ?${AMOUNT}| (?:ago|left|remaining)\b)))`;

/** The kinds of varying text. Stored baselines depend on exactly what `timestamp`, `duration` and `spinner` match. */
export const VARYING = {
  duration: new RegExp(DURATION, 'u'),
  elapsed: new RegExp(NOT_LONE_M + DURATION, 'u'),
  timestamp: new RegExp(`${DAY}|${CLOCK}`),
  dateTime: new RegExp(`${DAY}|${DATE_AND_TIME}|${TIME}`),
  uuid: /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/i,
  // A spinner is at most four braille characters. A longer run of them is a chart, which must not be masked.
  spinner: /(?<![\u2801-\u28ff])[\u2801-\u28ff]{1,4}(?![\u2801-\u28ff])|[◐-◓◜-◡◰-◷🕐-🕧🌑-🌘]/u,
  /** A counter or a progress bar. This matches much that does not vary, so it is only for telling lines apart. */
  progress: /\d+|[-=#>.·\u2500-\u259f ]{3,}/u,
} as const;

/** Matches what changes with the passing of time. */
const TICKING = new RegExp(
  [VARYING.dateTime, VARYING.elapsed, VARYING.spinner].map(({ source }) => source).join('|'),
  'gu',
);

/**
 * The source of a RegExp for the words that a recorded spec must not wait for: all that ticks, weekdays, echoed control
 * keys, hashes and most numbers. A word that only contains a time is matched with all of that time.
 */
export const UNREPEATABLE: string = [
  String.raw`[[(]?(?:${VARYING.dateTime.source})[\])]?`,
  VARYING.elapsed.source,
  VARYING.spinner.source,
  String.raw`\b${WEEKDAY}\b|\^[A-Z\\]`,
  String.raw`\S*\b(?=[a-f]*\d)[\da-f]{6,}\b\S*`,
  String.raw`\S*\d(?:\d{3}|[.,:]\d|%| ?[kKMGT]i?B\b)\S*(?:${HALF_OF_DAY}[\])]?)?`,
].join('|');

/**
 * The source of a RegExp for a symbol that stands alone, and so may be a frame of some spinner. One at the start of a
 * text is not matched, since it may be a menu's pointer.
 */
export const POSSIBLE_SPINNER: string = String.raw`(?<=[\p{L}\p{N}]\S* )[([]?(?:[|/\\*+.-]|[^\p{L}\p{N}\x00-\x7f]+)[)\]]?(?= |$)|(?<=[\p{L}.…])[|\\](?= |$)`;

export const isSpinnerGlyph = (glyph: string): boolean => VARYING.spinner.test(glyph);

/** True if a column of a row is in a time, a duration or a spinner. */
export function isVaryingAt(line: Row, col: number): boolean {
  const at = line.indexOf(col);
  return [...line.text.matchAll(TICKING)].some(({ 0: text, index }) => index <= at && at < index + text.length);
}

/** Replaces each time, duration and spinner in a text with as many spaces. */
export const blankTicking = (text: string): string => text.replace(TICKING, ({ length }) => ' '.repeat(length));

/** Returns the letters of a text, which stay the same while its counters, sizes, times and spinners change. */
export const steadyLetters = (text: string): string => text.replace(/(?<=\d ?)(?:m?s|[kKMG]i?B)\b|\P{L}/gu, '');
