/** A rectangle in whole pixels, so that neighbouring cells meet exactly. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly opacity?: number;
}

/** An SVG path, which is filled unless it has a stroke width. */
export interface Path {
  readonly path: string;
  readonly stroke?: number;
}

export type Shape = Rect | Path;

/** The size of a cell, in pixels. */
export interface CellMetrics {
  readonly width: number;
  readonly height: number;
  readonly baseline: number;
  /** The thickness of a light line. */
  readonly line: number;
}

export const DEFAULT_FONT_SIZE = 15;

/** Returns the cell size for a font size, in the proportions of JetBrains Mono. */
export function cellMetrics(fontSize: number): CellMetrics {
  return {
    width: Math.round(fontSize * 0.6),
    height: Math.round(fontSize * 1.32),
    baseline: Math.round(fontSize),
    line: Math.max(1, Math.round(fontSize / 15)),
  };
}

export function rectBetween(left: number, top: number, right: number, bottom: number): Rect {
  return { x: left, y: top, width: right - left, height: bottom - top };
}
