import { type Grid, toHex, toRgb } from '#screen';
import type { Image } from './bitmap.js';
import { drawGrid } from './draw.js';
import type { RenderSettings } from './options.js';

/** One frame of an animation. All frames of an animation have the same size. */
export interface AnimationFrame {
  readonly grid: Grid;
  /** How long the frame is shown, in milliseconds. */
  readonly duration: number;
  /**
   * Optional bands as wide as the screen. `above` is the window's title bar, and `below` shows the keys that were
   * pressed.
   */
  readonly above?: Grid | undefined;
  readonly below?: Grid | undefined;
}

/** The share of the foreground colour that is mixed into a band's background. */
const TINT = 0.1;

function bandSettings(settings: RenderSettings): RenderSettings {
  const ink = toRgb(settings.theme.foreground);
  const paper = toRgb(settings.theme.background);
  const channel = (shift: number): number =>
    Math.round(((ink >> shift) & 255) * TINT + ((paper >> shift) & 255) * (1 - TINT)) << shift;
  return { ...settings, theme: { ...settings.theme, background: toHex(channel(16) | channel(8) | channel(0)) } };
}

/** Returns the grids of a frame from top to bottom, each with the settings to draw it with. */
export function panesOf({ grid, above, below }: AnimationFrame, settings: RenderSettings): [Grid, RenderSettings][] {
  const band = (content: Grid | undefined): [Grid, RenderSettings][] =>
    content ? [[content, bandSettings(settings)]] : [];
  return [...band(above), [grid, settings], ...band(below)];
}

export function drawFrame(frame: AnimationFrame, settings: RenderSettings): Image {
  const images = panesOf(frame, settings).map((pane) => drawGrid(...pane));
  const height = images.reduce((sum, image) => sum + image.height, 0);
  return { width: images[0]?.width ?? 0, height, data: Buffer.concat(images.map(({ data }) => data)) };
}
