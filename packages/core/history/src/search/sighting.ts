import type { Match, RowPart } from './finder.js';

/**
 * A sighting is one stay of a text in one place on the screen, from the change that completed it to the change that
 * broke it. If a redraw erases the text and puts it back, the same sighting goes on.
 *
 * The stamps below are the serial numbers that cells get as they are printed.
 */
export interface Sighting {
  readonly text: string;
  /** The cells in which the text was last seen, row by row. */
  parts: Match['parts'];
  /** The stamps of the characters in each of those parts. The list is empty unless the scanner has `onLost`. */
  stamps: readonly (readonly number[])[];
  /** How many of the text's cells are not blank. */
  readonly characters: number;
  /** The whole text of the sighting's first row, as it was when the sighting began. */
  readonly line: string;
  /** The number of the first row when the sighting began, counting the rows that had scrolled away. */
  readonly firstLine: number;
  /** The index of the event that completed the text. */
  readonly event: number;
  /** The journal position of the first frame that had the text, or of the first state if no frame did. */
  position: number;
  /**
   * The key that sorts sightings as they were drawn: the stamp that completed the text, the number of the state, and
   * the place on the screen.
   */
  readonly order: readonly [stamp: number, state: number, place: number];
  /** How many redraws had ended before the sighting began. */
  readonly redraw: number;
  /** True if the text was printed before the point where the search starts, and not again since. */
  readonly inherited: boolean;
  /** True if a switch of screens or a resize brought the text into view, and no drawing did. */
  readonly uncovered: boolean;
  /** False as long as the text has been seen only in the middle of a redraw. */
  inCompleteFrame: boolean;
  /** When, why and on which row the sighting ended. Undefined while the text is still there. */
  end: { readonly event: number; readonly cause: string; readonly row: number } | undefined;
}

/**
 * Sums up the stamps of a match. `drawn` is the stamp at which the text was last new. Blank cells count only if the
 * match has nothing else, since a program may either print a space or move over it.
 */
export function stampsOf({ parts }: Match): { characters: number; lastPrinted: number; drawn: number } {
  let characters = 0;
  let lastBorn = 0;
  let firstPrinted = Infinity;
  let lastPrinted = 0;
  for (let blanksCount = 0; blanksCount < 2 && firstPrinted === Infinity; blanksCount++) {
    for (const { row, start, end } of parts) {
      for (let col = start; col < end; col++) {
        if (!blanksCount && !row.isText(col)) continue;
        if (!blanksCount) characters++;
        lastBorn = Math.max(lastBorn, row.born(col));
        firstPrinted = Math.min(firstPrinted, row.printed(col));
        lastPrinted = Math.max(lastPrinted, row.printed(col));
      }
    }
  }
  // A text is new when any one of its characters is, or when all of them have been printed again.
  return { characters, lastPrinted, drawn: Math.max(lastBorn, Math.min(firstPrinted, lastPrinted)) };
}

/** Returns whether one sighting can come after another in an ordered list of texts. */
export function follows(later: Sighting, earlier: Sighting): boolean {
  const a = later.order;
  const b = earlier.order;
  if (later.uncovered || (a[0] - b[0] || a[1] - b[1] || a[2] - b[2]) <= 0) return false;
  // A line such as "Building..." is meant to be read before the rest comes, so its longer form is a later text.
  const hasGrown = /[.…:] *$/.test(earlier.text) && later.text.length > earlier.text.length;
  return later.redraw > earlier.redraw || hasGrown || !isSameWord(later, earlier);
}

/**
 * Returns whether the later text overlaps the earlier one while that is still intact. This keeps the single word
 * "Deployed" from counting as "Deploy" followed by "Deployed".
 */
function isSameWord(later: Sighting, earlier: Sighting): boolean {
  const overlaps = (a: RowPart): boolean =>
    later.parts.some((b) => a.row === b.row && a.start < b.end && b.start < a.end);
  const characters = earlier.parts.flatMap(({ row, start, end }) => row.stamps(start, end));
  const intact = characters.length === earlier.characters && characters.every((stamp) => stamp <= earlier.order[0]);
  return intact && earlier.parts.some(overlaps);
}
