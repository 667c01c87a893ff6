import type { Range } from './blank.js';

/** The parts of escape sequences that hold numbers and pixels, and never a user's text. */
const MACHINERY = new RegExp(
  [
    // A control sequence.
    String.raw`\x1b\[[0-?]*[ -/]*[@-~]`,
    // The choice of a character set.
    String.raw`\x1b[()#%][0-9A-Z@]`,
    // A colour, the progress, a shell's marks or an image's pixels, in an OSC.
    String.raw`\x1b\](?:4|5|1\d|21|10[45]|11\d|9;4|133);[^\x07\x1b]*|\x1b\]1337;File(?:Part)?=[^\x07\x1b]*`,
    // The number of any other OSC.
    String.raw`\x1b\]\d+;?`,
    // An image in sixels, or in kitty's protocol.
    String.raw`\x1bP[\d;]*q[^\x1b]*|\x1b_G[^\x1b]*`,
  ].join('|'),
  'g',
);

/** Returns what is left of some ranges without the parts that lie within an escape sequence, which a blank would break. */
export function outsideSequences(text: string, ranges: readonly Range[]): Range[] {
  if (ranges.length === 0 || !text.includes('\x1b')) return [...ranges];
  const isMachinery = new Uint8Array(text.length);
  for (const { 0: found, index } of text.matchAll(MACHINERY)) isMachinery.fill(1, index, index + found.length);
  const outside: Range[] = [];
  for (const [from, to] of ranges) {
    for (let start = from, end = from; start < to; start = ++end) {
      while (end < to && !isMachinery[end]) end++;
      if (end > start) outside.push([start, end]);
    }
  }
  return outside;
}
