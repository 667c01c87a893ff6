/** The room that is enough for a label, in percent of its lane. */
export const LABEL_ROOM = 15;

export interface LabelPlace {
  readonly side: 'before' | 'after';
  readonly room: number;
}

/** Where the labels of a lane go so that none lies over another. Marks are in order, and all is in percent of the lane. */
export function placeLabels(marks: readonly number[]): LabelPlace[] {
  const gapBefore = (index: number): number => (marks[index] ?? 100) - (marks[index - 1] ?? 0);
  const sides = marks.map((_, index) =>
    gapBefore(index + 1) < Math.min(LABEL_ROOM, gapBefore(index)) ? 'before' : 'after',
  );
  return sides.map((side, index) => {
    const gap = side === 'before' ? index : index + 1;
    const isShared = sides[gap - 1] === 'after' && sides[gap] === 'before';
    return { side, room: gapBefore(gap) / (isShared ? 2 : 1) };
  });
}
