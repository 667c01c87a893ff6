import { toColumns } from '#emulator';
import { MASK_GLYPH } from '#screen';

const cover = (text: string): string => text.replace(/[^\r\n]+/g, (part) => MASK_GLYPH.repeat(toColumns(part).length));

/**
 * Masks a stream's text in the same way as a screen. Each rule is matched against the original text, and covers only
 * what no earlier rule has covered.
 */
export function maskText(text: string, rules: readonly { regExp: RegExp; replace: string | undefined }[]): string {
  const taken = new Uint8Array(text.length);
  const edits: { start: number; end: number; masked: string }[] = [];
  for (const { regExp, replace } of rules) {
    for (const { 0: found, index } of text.matchAll(regExp)) {
      const own = taken.subarray(index, index + found.length);
      let replacement = replace;
      for (let from = own.indexOf(0); from >= 0; from = own.indexOf(0, from)) {
        const stop = own.indexOf(1, from);
        const to = stop < 0 ? own.length : stop;
        edits.push({ start: index + from, end: index + to, masked: replacement ?? cover(found.slice(from, to)) });
        own.fill(1, from, to);
        // If an earlier mask splits this match into pieces, only the first piece gets the replacement.
        replacement &&= '';
      }
    }
  }
  edits.sort((a, b) => a.start - b.start);
  const pieces = edits.map(({ start, masked }, at) => text.slice(edits[at - 1]?.end ?? 0, start) + masked);
  return pieces.join('') + text.slice(edits.at(-1)?.end ?? 0);
}
