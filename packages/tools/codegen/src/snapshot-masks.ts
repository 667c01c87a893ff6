// Chooses the masks of a recorded snapshot, so that it passes although some text differs between runs.
import { masks } from '#assertions';
import type { Mask } from '#driver';
import { escapeRegExp, type Screen } from '#screen';

export interface RecordedSnapshot {
  readonly screen: Screen;
  /** The snapshot's own masks. `masksOf` adds the built-in ones that it needs. */
  readonly masks: readonly Mask[];
}

/** Returns the text that a snapshot of a screen would store, with the masks applied. */
export type SnapshotFormatter = (screen: Screen, masks: readonly Mask[]) => string;

const VARIES = '<varies>';

/** Returns all the masks of a snapshot: the built-in ones that hide something on its screen, and then its own. */
export function masksOf({ screen, masks: own }: RecordedSnapshot, formatSnapshot: SnapshotFormatter): Mask[] {
  const textWith = (...used: Mask[]): string => formatSnapshot(screen, used);
  const builtIn = [masks.dateTime, masks.elapsed, masks.uuid, masks.spinner].filter(
    (mask) => textWith(mask) !== textWith(),
  );
  return [...builtIn, ...own];
}

/**
 * Returns a mask for each run of words that differs between two snapshots. A mask finds its place by the word before
 * the run, or else by the word after it. Rows whose numbers of words differ get no mask.
 */
export function masksBetween(a: string, b: string): Mask[] {
  const others = b.split('\n');
  const found = a.split('\n').flatMap((line, row) => {
    const [words, otherWords] = [line, others[row] ?? ''].map((text) => text.trim().split(/ +/)) as [
      string[],
      string[],
    ];
    if (words.length !== otherWords.length) return [];
    return words.flatMap((word, at): (readonly [source: string, replacement: string])[] => {
      if (word === otherWords[at] || words[at - 1] !== otherWords[at - 1]) return [];
      let end = at;
      while (words[end] !== otherWords[end]) end++;
      const varying = String.raw`${String.raw`\S+ +`.repeat(end - at - 1)}\S+ *`;
      const before = words[at - 1];
      const after = words[end];
      // The neighbour must be a whole word, or a varying word that happens to end like it would be taken for it.
      if (before !== undefined && (/\p{L}/u.test(before) || !after))
        return [[String.raw`(?<=(?<!\S)${escapeRegExp(before)} +)${varying}`, `${VARIES} `]];
      return after === undefined ? [] : [[String.raw`${varying}(?= ${escapeRegExp(after)}(?!\S))`, VARIES]];
    });
  });
  return [...new Map(found)].map(([source, replace]) => ({ match: new RegExp(source), replace }));
}
