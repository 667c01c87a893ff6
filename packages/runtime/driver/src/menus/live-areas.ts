// Tells the parts of a screen that change by themselves, such as a graph, from those that answer a key.
import { changedCells, isVaryingAt, type Screen } from '#screen';

/** A stretch of a row in which the text or the style changed. */
export interface Change {
  /** The row, and whether its text or its style changed. A move of the cursor has the channel `cursor`. */
  readonly channel: string;
  start: number;
  end: number;
  /** True if the change is inside a time, a duration or a spinner. */
  readonly isTick: boolean;
}

/** An area that changes this often with no key pressed is live. The answer to a key may well come in two parts. */
const LIVE_AFTER = 3;
/** Changes that are this many columns apart or closer are one, since a letter may stay the same by chance. */
const REACH = 3;

export function changesOf(a: Screen, b: Screen): Change[] {
  const changes: Change[] = [];
  for (const { row, col, before, after } of changedCells(a, b)) {
    const keepsBackground = before.style.bg === after.style.bg && before.style.inverse === after.style.inverse;
    const channel = `${row} ${before.text !== after.text && keepsBackground ? 'text' : 'style'}`;
    const last = changes.findLast((change) => change.channel === channel);
    // A pointer is one cell wide, and must not be joined to its entry, whose text may be live.
    if (last && col - last.end <= (last.start === last.end ? 1 : REACH)) last.end = col;
    else
      changes.push({ channel, start: col, end: col, isTick: [a, b].every((each) => isVaryingAt(each.line(row), col)) });
  }
  if (a.cursor.visible && b.cursor.visible && (a.cursor.row !== b.cursor.row || a.cursor.col !== b.cursor.col))
    changes.push({ channel: 'cursor', start: 0, end: 0, isTick: false });
  return changes;
}

/** A live area grows to the right with its text. It grows to the left only with a tick, as 9 does to 10. */
const isIn = (area: Change, { channel, start, end, isTick }: Change): boolean =>
  channel === area.channel && start <= area.end + REACH && end >= area.start - (isTick ? REACH : 0);

export class LiveAreas {
  /** The areas that have changed with no key pressed, and how often each has done so in the current pause. */
  #areas: (Change & { count: number })[] = [];

  get isEmpty(): boolean {
    return !this.#areas.some(({ count }) => count >= LIVE_AFTER);
  }

  /** Forgets the areas that changed too seldom to be live. Those changes were late parts of an answer. */
  beginPause(): void {
    this.#areas = this.#areas.filter(({ count }) => count >= LIVE_AFTER);
  }

  /** Notes the changes of one redraw that no key has just caused. */
  note(changes: readonly Change[]): void {
    const touched = new Set<Change & { count: number }>();
    for (const change of changes) {
      const area = this.#areas.find((each) => isIn(each, change) || isIn(change, each)) ?? { ...change, count: 0 };
      if (!this.#areas.includes(area)) this.#areas.push(area);
      if (!touched.has(area)) area.count += change.isTick ? LIVE_AFTER : 1;
      touched.add(area);
      area.start = Math.min(area.start, change.start);
      area.end = Math.max(area.end, change.end);
    }
  }

  /** Returns the changes that are outside the live areas. */
  without(changes: readonly Change[]): Change[] {
    return changes.filter((change) => !this.#areas.some((area) => area.count >= LIVE_AFTER && isIn(area, change)));
  }
}
