// A short secret such as the PIN 2004 can occur by chance inside an escape sequence (`ESC[?2004h`), where blanking it
// would break the recording. The patterns here match only what cannot be a user's text, so all else is still blanked.
import type { Range } from './blank.js';

/** What kitty's OSC 21 can set: a colour of the palette, or a named one such as `selection_background`. */
const COLOR_KEY = String.raw`(?:\d{1,3}|(?:[a-z]+_)*(?:foreground|background|cursor|text|bell|color)\d?)`;
/** One parameter of an OSC that sets or queries colours: a number, `?` or a colour in digits. */
const COLOR_PARAMETER = String.raw`(?:${COLOR_KEY}=)?(?:\d{1,3}|\?|#[\da-fA-F]{3,12}|rgb[ai]?:[\da-fA-F./]+)?`;
/** A lookahead for the end of an OSC's parameter. */
const PARAMETER_END = String.raw`(?=[;\x07\x1b\x9c]|$)`;

/** The introducers, numbers and colours of escape sequences. */
const SYNTAX = new RegExp(
  [
    // A control sequence (CSI).
    String.raw`\x1b\[[0-?]*[ -/]*[@-~]`,
    // The choice of a character set.
    String.raw`\x1b[()#%][0-9A-Z@]`,
    // An OSC for colours, up to its first parameter that is free text.
    String.raw`\x1b\](?:4|5|1\d|21|10[45]|11\d)(?:;${COLOR_PARAMETER}${PARAMETER_END})+`,
    // The state and the percentage of a progress report.
    String.raw`\x1b\]9;4(?:;\d{0,3}${PARAMETER_END}){1,2}`,
    // A shell's prompt mark and exit code. The options that follow them can hold the command line.
    String.raw`\x1b\]133;[A-Z]${PARAMETER_END}(?:;\d{1,3}${PARAMETER_END})?`,
    // The number of any other OSC.
    String.raw`\x1b\]\d+;?`,
  ].join('|'),
  'g',
);

/** The arguments and the pixels of images. These protocols can also carry the contents of any file. */
const IMAGE_DATA = new RegExp(
  [
    // Sixel.
    String.raw`\x1bP[\d;]*q[\d\s!"#$;?-~-]*`,
    // The kitty protocol.
    String.raw`\x1b_G(?:[a-zA-Z]=(?:-?\d+|[a-zA-Z]),?)*(?:;[A-Za-z\d+/=]*(?=\x1b|$))?`,
    // The iTerm2 protocol, in one sequence or in parts.
    String.raw`\x1b\]1337;(?:Multipart)?File=[^:\x07\x18\x1a\x1b\x9c]*(?::[A-Za-z\d+/=\r\n]*)?`,
    String.raw`\x1b\]1337;FilePart=[A-Za-z\d+/=]*`,
  ].join('|'),
  'g',
);

/** The one argument of an iTerm2 image that is free text. */
const FILE_NAME = /(?<=File=|;)name=[^;:\x07\x1b]*/g;

/** A secret of this length does not occur in an image by chance, so it is blanked even though that breaks the image. */
const MIN_BLANKED_IN_IMAGE = 8;

/** Returns an array with a 1 for each index of the text that a pattern matches. */
function coverage(text: string, pattern: RegExp): Uint8Array {
  const covered = new Uint8Array(text.length);
  for (const { 0: found, index } of text.matchAll(pattern)) covered.fill(1, index, index + found.length);
  return covered;
}

/** Returns the ranges without those parts of them that an escape sequence needs in order to work. */
export function outsideSequences(text: string, ranges: readonly Range[]): Range[] {
  if (ranges.length === 0 || !text.includes('\x1b')) return [...ranges];
  const isSyntax = coverage(text, SYNTAX);
  const isImage = coverage(text, IMAGE_DATA);
  const isFileName = coverage(text, FILE_NAME);
  const outside: Range[] = [];
  for (const [from, to] of ranges) {
    const mayBeChance = to - from < MIN_BLANKED_IN_IMAGE && !isFileName[from];
    for (let start = from, end = from; start < to; start = ++end) {
      while (end < to && !isSyntax[end] && !(mayBeChance && isImage[end])) end++;
      if (end > start) outside.push([start, end]);
    }
  }
  return outside;
}
