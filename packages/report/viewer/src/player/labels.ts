/** The width that is enough for a label, in percent of the lane's width. */
export const LABEL_ROOM = 15;

export interface LabelPlace {
  readonly side: 'before' | 'after';
  readonly room: number;
}

/**
 * Chooses a side and a width for each mark's label, so that no labels overlap. The marks must be sorted. Positions and
 * widths are in percent of the lane's width.
 */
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
