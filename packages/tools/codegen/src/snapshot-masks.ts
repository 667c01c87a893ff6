// Snapshots of a flow, and masks for what differs between two runs of it.
import { masks } from '#assertions';
import type { Mask } from '#driver';
import { escapeRegExp, type Screen } from '#screen';

export interface RecordedSnapshot {
  readonly screen: Screen;
  /** Beside the ready-made ones. */
  readonly masks: readonly Mask[];
}

/** The text that a snapshot of a screen would keep. */
export type SnapshotFormatter = (screen: Screen, masks: readonly Mask[]) => string;

const BUILT_IN_MASKS = [masks.timestamp, masks.duration, masks.uuid, masks.spinner];
const VARIES = '<varies>';

/** Its own, after the ready-made ones that make a difference to it. */
export function masksOf({ screen, masks: own }: RecordedSnapshot, formatSnapshot: SnapshotFormatter): Mask[] {
  return [...BUILT_IN_MASKS.filter((mask) => formatSnapshot(screen, [mask]) !== formatSnapshot(screen, [])), ...own];
}

/** A mask for each run of words that differs, known by the word before it or else after it. */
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
      if (before !== undefined && (/\p{L}/u.test(before) || !after))
        return [[`(?<=${escapeRegExp(before)} +)${varying}`, `${VARIES} `]];
      return after === undefined ? [] : [[`${varying}(?= ${escapeRegExp(after)})`, VARIES]];
    });
  });
  return [...new Map(found)].map(([source, replace]) => ({ match: new RegExp(source), replace }));
}
