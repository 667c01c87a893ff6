import type { Match, Part } from './finder.js';

/** One stay of a text in one place. Being erased and put back within a redraw does not end it. */
export interface Sighting {
  readonly text: string;
  /** Where it was last seen. */
  parts: Match['parts'];
  /** The `PRINTED` stamps of each part then, if the scanner keeps them. */
  stamps: readonly (readonly number[])[];
  /** How many cells with a character it has. */
  readonly characters: number;
  /** The whole of its first row, as it was at first. */
  readonly line: string;
  /** That row's number then, counting the rows that had scrolled away. */
  readonly firstLine: number;
  /** The event that completed it. */
  readonly event: number;
  /** In the journal: the first frame that had it, or else the first state. */
  position: number;
  /** Orders sightings as they were drawn: the stamp that completed it, then the state, then the place on the screen. */
  readonly order: readonly [stamp: number, state: number, place: number];
  /** How many redraws had ended before it came. */
  readonly redraw: number;
  /** Printed before the point where the search starts, and not since. */
  readonly inherited: boolean;
  /** Brought back by a switch of screens or a resize, and not by drawing. */
  readonly uncovered: boolean;
  /** False while it has been seen only in the middle of a redraw. */
  whole: boolean;
  end: { readonly event: number; readonly cause: string; readonly row: number } | undefined;
}

/** What the stamps of a match say. Blanks count only if it has nothing else, since programs skip them or not at will. */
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
  // It is new when one character is, or when all of it has been printed again.
  return { characters, lastPrinted, drawn: Math.max(lastBorn, Math.min(firstPrinted, lastPrinted)) };
}

/** Whether one sighting can stand after another in an ordered list. */
export function follows(later: Sighting, earlier: Sighting): boolean {
  const a = later.order;
  const b = earlier.order;
  if (later.uncovered || (a[0] - b[0] || a[1] - b[1] || a[2] - b[2]) <= 0) return false;
  // A line such as "Building..." is meant to be read before the rest of it comes.
  const hasGrown = /[.…:] *$/.test(earlier.text) && later.text.length > earlier.text.length;
  return later.redraw > earlier.redraw || hasGrown || !isSameWord(later, earlier);
}

/** Whether the later text has cells of the earlier one, which has lost none: "Deployed" is not "Deploy" and then itself. */
function isSameWord(later: Sighting, earlier: Sighting): boolean {
  const overlaps = (a: Part): boolean => later.parts.some((b) => a.row === b.row && a.start < b.end && b.start < a.end);
  const characters = earlier.parts.flatMap(({ row, start, end }) => row.stamps(start, end));
  const intact = characters.length === earlier.characters && characters.every((stamp) => stamp <= earlier.order[0]);
  return intact && earlier.parts.some(overlaps);
}
