import type { Mask } from '#driver';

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

/** Ready-made masks for text that differs between runs. Pass them in a snapshot's `mask` option. */
export const masks: Readonly<Record<'duration' | 'timestamp' | 'uuid' | 'spinner' | 'ctrlC', Mask>> = Object.freeze({
  duration: {
    match: new RegExp(`${DURATION_START}${AMOUNT}(?: ?${AMOUNT})*${DURATION_END}`, 'u'),
    replace: '<duration>',
  },
  timestamp: { match: new RegExp(`${DAY}|${CLOCK}`), replace: '<timestamp>' },
  uuid: { match: /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/i, replace: '<uuid>' },
  // A spinner is at most four braille characters. A longer run of them is a chart, which must not be masked.
  spinner: /(?<![\u2801-\u28ff])[\u2801-\u28ff]{1,4}(?![\u2801-\u28ff])|[◐-◓◜-◡◰-◷🕐-🕧🌑-🌘]/u,
  ctrlC: { match: '^C', replace: '' },
});

// Each mask prints as its name. Otherwise a step's title would show the whole pattern.
for (const [name, mask] of Object.entries(masks))
  Object.defineProperty(mask, 'toString', { value: () => `masks.${name}` });
