import { resolve } from 'node:path';
import { DEFAULT_FONT_SIZE, resolveTheme, type Theme, type ThemeOption } from '#screen';
import { checkInteger, checkKeys, checkNumber, checkString, show } from '#values';

/** How a screen is drawn. */
export interface RenderOptions {
  /** `dark` by default. */
  readonly theme?: ThemeOption | undefined;
  /** In pixels, from 8 to 72. 15 by default. */
  readonly fontSize?: number | undefined;
  /** Multiplies every size, from 1 to 4. */
  readonly scale?: number | undefined;
  /** The margin around the cells, in pixels. 8 by default. */
  readonly padding?: number | undefined;
  /** Font files to try before the bundled ones, such as a Nerd Font. */
  readonly fonts?: readonly string[] | undefined;
  /** False leaves the cursor out. */
  readonly cursor?: boolean | undefined;
}

export interface RenderSettings {
  readonly theme: Theme;
  readonly fontSize: number;
  readonly scale: number;
  readonly padding: number;
  readonly fonts: readonly string[];
}

export const LOOK_LIMITS = { fontSize: [8, 72], scale: [1, 4] } as const;
export const RENDER_KEYS = ['theme', 'fontSize', 'scale', 'padding', 'fonts', 'cursor'] as const;

export function resolveLook(options: RenderOptions, folder = '.'): RenderSettings {
  checkKeys('The renderer', options, RENDER_KEYS);
  const { fonts = [] } = options;
  if (!Array.isArray(fonts)) throw new TypeError(`fonts is ${show(fonts)}; it must be an array of font files.`);
  return {
    theme: resolveTheme(options.theme),
    fontSize: checkNumber('fontSize', options.fontSize ?? DEFAULT_FONT_SIZE, ...LOOK_LIMITS.fontSize),
    scale: checkNumber('scale', options.scale ?? 1, ...LOOK_LIMITS.scale),
    padding: checkInteger('padding', options.padding ?? 8, 0, 500),
    fonts: fonts.map((file) => resolve(folder, checkString('A font', file))),
  };
}
