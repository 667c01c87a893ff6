/** The step from one line to the next, which is more than the width of any screen. */
const LINE = 4096;

/** Returns a number that sorts cells in reading order. `line` also counts the rows that have scrolled away. */
export function positionOf(line: number, col: number): number {
  return line * LINE + col;
}
