import { Emulator } from '#emulator';
import type { Recording } from '#recording';

/**
 * Matches output up to the next `b` or `8`. A character prints two cells at most, but a repeat (`ESC[9b`) and the
 * alignment pattern (`ESC#8`) print more, so a piece of output must end there.
 */
const PIECE = /[^b8]*[b8]?/y;
const CHARACTER = /./suy;
const LONGEST_CLUSTER = 64;

/** Returns the index at which the grapheme cluster that contains `index` starts. */
function clusterStart(text: string, index: number): number {
  const from = Math.max(0, index - LONGEST_CLUSTER);
  return from + (new Intl.Segmenter().segment(text.slice(from, index + 2)).containing(index - from)?.index ?? 0);
}

/**
 * Finds the characters that printed the cells with these stamps (print numbers). Returns their ranges in the text that
 * is all of the recording's output joined together.
 */
export function sourcesOf(recording: Recording, stamps: Iterable<number>): [from: number, to: number][] {
  const wanted = [...stamps].sort((a, b) => b - a);
  const sources: [number, number][] = [];
  const { events } = recording;
  const emulator = Emulator.replaying(recording);
  const output = events.map((event) => (event.type === 'output' ? event.text : '')).join('');
  let stamp = 0;
  let joined = false;
  // This observer must count printed cells exactly as `CellWriter` does, or the stamps would differ.
  emulator.observe({
    after({ kind, start, end }, printed) {
      const { cols, rows, position } = emulator.cells;
      if (kind === 'print') stamp += printed ? Math.min(position.x, cols) - printed.start : end - start;
      if (kind === 'print') joined = printed !== undefined && printed.start < start && start <= position.x;
      if (kind === 'fill') stamp += cols * rows;
    },
  });
  let offset = 0;
  for (const event of events) {
    if (wanted.length === 0) break;
    if (event.type !== 'output') {
      emulator.apply(event);
      continue;
    }
    const { text } = event;
    for (let at = 0, next = wanted.at(-1); at < text.length && next !== undefined; next = wanted.at(-1)) {
      // Output is written in bulk while it cannot reach the next wanted stamp, and then one character at a time.
      const room = (next - stamp - 1) >> 1;
      const ahead = text.slice(at, at + room).replace(/[\ud800-\udbff]$/, '');
      PIECE.lastIndex = 0;
      CHARACTER.lastIndex = at;
      const piece = (ahead ? PIECE.exec(ahead) : CHARACTER.exec(text))?.[0] ?? '';
      emulator.write(piece);
      // A cell that `ESC[b` printed has no character of its own in the output. The one that it repeats has its own
      // stamp.
      const repeated = ahead !== '' || !emulator.cells.isInTextRun;
      const from = offset + at;
      if (stamp >= next && !repeated) sources.push([joined ? clusterStart(output, from) : from, from + piece.length]);
      while ((wanted.at(-1) ?? Infinity) <= stamp) wanted.pop();
      at += piece.length;
    }
    offset += text.length;
  }
  return sources;
}
