/** Wider than any screen. */
const LINE = 4096;

/** A number that orders cells as they are read. `line` counts the rows that have scrolled away too. */
export function positionOf(line: number, col: number): number {
  return line * LINE + col;
}
