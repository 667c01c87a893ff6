import { type Profile, toColumns } from '#emulator';

export type Range = readonly [from: number, to: number];

export const BLANK = '•';

/** Replaces a text with bullets. Its width and its tabs are kept, so that the layout around it does not change. */
export function blankText(text: string, profile?: Profile): string {
  return text.replace(/[^\t]+/g, (piece) => BLANK.repeat(toColumns(piece.replace(/^\p{M}+/u, ''), profile).length));
}

function merged(ranges: readonly Range[]): Range[] {
  const result: [number, number][] = [];
  for (const [from, to] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else result.push([from, to]);
  }
  return result;
}

/** Blanks ranges of a text that is split into chunks. The ranges index the joined text, and may come in any order. */
export function blankRanges(chunks: readonly string[], ranges: readonly Range[], profile?: Profile): string[] {
  const pending = merged(ranges).reverse();
  let offset = 0;
  return chunks.map((chunk) => {
    let text = '';
    let done = 0;
    for (let range = pending.at(-1); range && range[0] < offset + chunk.length; range = pending.at(-1)) {
      const from = Math.max(0, range[0] - offset);
      text += chunk.slice(done, from) + blankText(chunk.slice(from, range[1] - offset), profile);
      done = range[1] - offset;
      if (done > chunk.length) break;
      pending.pop();
    }
    offset += chunk.length;
    return text + chunk.slice(done);
  });
}
