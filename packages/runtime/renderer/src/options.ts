import { resolve } from 'node:path';
import { DEFAULT_FONT_SIZE, resolveTheme, type Theme, type ThemeOption } from '#screen';
import { checkInteger, checkKeys, checkNumber, checkString, show } from '#values';

/** The options for drawing a screen as an image. */
export interface RenderOptions {
  /** The colours to draw with. The default is `dark`. */
  readonly theme?: ThemeOption | undefined;
  /** The font size in pixels, from 8 to 72. The default is 15. */
  readonly fontSize?: number | undefined;
  /** A factor from 1 to 4 that multiplies every size. The default is 1. */
  readonly scale?: number | undefined;
  /** The margin around the cells, in pixels. The default is 8. */
  readonly padding?: number | undefined;
  /** Font files to try before the bundled ones, such as a Nerd Font. */
  readonly fonts?: readonly string[] | undefined;
  /** Set this to false to leave the cursor out. */
  readonly cursor?: boolean | undefined;
}

export interface RenderSettings {
  readonly theme: Theme;
  readonly fontSize: number;
  readonly scale: number;
  readonly padding: number;
  readonly fonts: readonly string[];
}

export const RENDER_LIMITS = { fontSize: [8, 72], scale: [1, 4] } as const;
export const RENDER_KEYS = ['theme', 'fontSize', 'scale', 'padding', 'fonts', 'cursor'] as const;

export function resolveRenderSettings(options: RenderOptions, folder = '.'): RenderSettings {
  checkKeys('The renderer', options, RENDER_KEYS);
  const { fonts = [] } = options;
  if (!Array.isArray(fonts)) throw new TypeError(`fonts is ${show(fonts)}; it must be an array of font files.`);
  return {
    theme: resolveTheme(options.theme),
    fontSize: checkNumber('fontSize', options.fontSize ?? DEFAULT_FONT_SIZE, ...RENDER_LIMITS.fontSize),
    scale: checkNumber('scale', options.scale ?? 1, ...RENDER_LIMITS.scale),
    padding: checkInteger('padding', options.padding ?? 8, 0, 500),
    fonts: fonts.map((file) => resolve(folder, checkString('A font', file))),
  };
}
