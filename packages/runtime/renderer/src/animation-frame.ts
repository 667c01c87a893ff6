import { type Grid, toHex, toRgb } from '#screen';
import type { Image } from './bitmap.js';
import { drawGrid } from './draw.js';
import type { RenderSettings } from './options.js';

/** One picture of an animation. All grids of one animation have the same size. */
export interface AnimationFrame {
  readonly grid: Grid;
  /** In milliseconds. */
  readonly duration: number;
  /** Bands as wide as the screen: a window's title bar, and the keys that were pressed. */
  readonly above?: Grid | undefined;
  readonly below?: Grid | undefined;
}

/** How much of the text's colour a band's background has. */
const TINT = 0.1;

function bandLook(look: RenderSettings): RenderSettings {
  const ink = toRgb(look.theme.foreground);
  const paper = toRgb(look.theme.background);
  const channel = (shift: number): number =>
    Math.round(((ink >> shift) & 255) * TINT + ((paper >> shift) & 255) * (1 - TINT)) << shift;
  return { ...look, theme: { ...look.theme, background: toHex(channel(16) | channel(8) | channel(0)) } };
}

/** From the top down. */
export function panesOf({ grid, above, below }: AnimationFrame, look: RenderSettings): [Grid, RenderSettings][] {
  const band = (content: Grid | undefined): [Grid, RenderSettings][] => (content ? [[content, bandLook(look)]] : []);
  return [...band(above), [grid, look], ...band(below)];
}

export function drawCel(cel: AnimationFrame, look: RenderSettings): Image {
  const images = panesOf(cel, look).map((pane) => drawGrid(...pane));
  const height = images.reduce((sum, image) => sum + image.height, 0);
  return { width: images[0]?.width ?? 0, height, data: Buffer.concat(images.map(({ data }) => data)) };
}
