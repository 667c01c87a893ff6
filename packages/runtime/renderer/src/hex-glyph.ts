import type { CellMetrics, Rect } from '#screen';

/** The digits 0 to F, each as five rows of three bits, in octal. */
const DIGITS = [
  0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717, 0o25755, 0o65656, 0o34443,
  0o65556, 0o74647, 0o74644,
];

/**
 * Returns the shapes for a character that no font has: its code point in tiny hex digits, two to a row. No two missing
 * characters then look alike.
 */
export function hexShapes(codePoint: number, width: number, { height }: CellMetrics): Rect[] {
  const hex = codePoint.toString(16).padStart(codePoint > 0xffff ? 6 : 4, '0');
  const rows = hex.length / 2;
  const dot = Math.max(1, Math.floor(Math.min(width / 8, height / 18)));
  const left = Math.max(0, (width - 7 * dot) >> 1);
  const top = Math.max(0, (height - (6 * rows - 1) * dot) >> 1);
  return [...hex].flatMap((digit, index) =>
    Array.from({ length: 15 }, (_, bit) => bit)
      .filter((bit) => ((DIGITS[Number.parseInt(digit, 16)] ?? 0) >> (14 - bit)) & 1)
      .map((bit) => ({
        x: left + ((index % 2) * 4 + (bit % 3)) * dot,
        y: top + ((index >> 1) * 6 + Math.floor(bit / 3)) * dot,
        width: dot,
        height: dot,
      })),
  );
}
