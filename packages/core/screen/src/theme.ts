import { COLOR_NAMES, type Color, type ColorName, type Style } from './style.js';

/**
 * The terminal's colours, each as `#rrggbb`. They are used in screenshots, and reported to programs that query them.
 */
export type Theme = Readonly<Record<'foreground' | 'background' | 'cursor' | ColorName, string>>;

/**
 * The name of a built-in theme, or colours that override some of one. `base` names that theme, and defaults to `dark`.
 */
export type ThemeOption = 'dark' | 'light' | (Partial<Theme> & { readonly base?: 'dark' | 'light' });

/** The colours that the program or `setTheme` has changed, keyed by name or by a palette index from 16 up. */
export interface ChangedColors extends Partial<Theme> {
  readonly [index: number]: string;
  /** Set in reverse video, where the whole window has its foreground and background swapped. */
  readonly reversed?: true;
}

/** Applies a screen's changed colours to a theme, and returns the theme in which to draw that screen. */
export function changedTheme(theme: Theme, colors: ChangedColors | undefined): Theme {
  if (!colors) return theme;
  const { reversed, ...changed } = { ...theme, ...colors };
  return reversed ? { ...changed, foreground: changed.background, background: changed.foreground } : changed;
}

function defineTheme(foreground: string, background: string, cursor: string, palette: string): Theme {
  const colors = palette.split(' ');
  const named = Object.fromEntries(COLOR_NAMES.map((name, index) => [name, colors[index]]));
  return Object.freeze({ foreground, background, cursor, ...named }) as Theme;
}

/** The built-in themes. No two colours in a theme are equal, so a change of colour always changes a screenshot. */
export const themes: Readonly<Record<'dark' | 'light', Theme>> = Object.freeze({
  dark: defineTheme(
    '#d8dce4',
    '#15171c',
    '#e9c46a',
    '#2b2f38 #e5626b #6fbf73 #d9b25f #5c9ded #bd7ce0 #4fb8c4 #c2c7d0 #6b7280 #ff8890 #96e69a #ffd98a #8abfff #dba4fa #7fe0eb #ffffff',
  ),
  light: defineTheme(
    '#24282f',
    '#fcfcfa',
    '#9a5b00',
    '#101216 #bf2d38 #1f7a33 #8f6400 #1a5fc4 #8a3ab9 #0f7682 #b4b9c2 #6b7280 #e0454f #2e9e48 #b58300 #3b82ee #ab5cdb #1799a8 #e8eaee',
  ),
});

export function resolveTheme(option: ThemeOption = 'dark'): Theme {
  const { base = 'dark', ...colors } = typeof option === 'string' ? { base: option } : option;
  if (!Object.hasOwn(themes, base)) {
    throw new TypeError(`There is no theme ${JSON.stringify(base)}. Use 'dark', 'light' or an object of colours.`);
  }
  const theme: Record<string, string> = { ...themes[base] };
  for (const [name, value] of Object.entries<unknown>(colors)) {
    if (!(name in theme)) {
      throw new TypeError(`A theme has no colour "${name}". Its colours are ${Object.keys(theme).join(', ')}.`);
    }
    if (typeof value !== 'string' || !/^#[\da-f]{6}$/i.test(value)) {
      throw new TypeError(`The theme's ${name} is ${JSON.stringify(value)}. Write colours as '#rrggbb'.`);
    }
    theme[name] = value.toLowerCase();
  }
  return theme as Theme;
}

export function toRgb(hex: string): number {
  return Number.parseInt(hex.slice(1), 16);
}

export function toHex(rgb: number): `#${string}` {
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

/**
 * Resolves a colour to 0xrrggbb, with `fallback` for the default. Palette entries from 16 up are xterm's colour cube
 * and grey ramp.
 */
export function resolveColor(color: Color, theme: Theme, fallback: string): number {
  if (color === 'default') return toRgb(fallback);
  if (typeof color === 'string') return toRgb(color.startsWith('#') ? color : theme[color as ColorName]);
  const changed = (theme as ChangedColors)[color];
  if (changed) return toRgb(changed);
  if (color >= 232) return (8 + (color - 232) * 10) * 0x010101;
  const level = (step: number): number => (step === 0 ? 0 : 55 + step * 40);
  const cube = color - 16;
  return (level(Math.floor(cube / 36)) << 16) | (level(Math.floor(cube / 6) % 6) << 8) | level(cube % 6);
}

/**
 * The colours in which a style is drawn, as 0xrrggbb: `ink` for the text, `paper` for the background, and the
 * underline's.
 */
export interface Paint {
  readonly ink: number;
  readonly paper: number;
  readonly underline: number;
}

const DIM_STRENGTH = 0.55;

export function paintOf(style: Style, theme: Theme): Paint {
  const fg = resolveColor(style.fg, theme, theme.foreground);
  const bg = resolveColor(style.bg, theme, theme.background);
  const paper = style.inverse ? fg : bg;
  const full = style.inverse ? bg : fg;
  const channel = (shift: number): number =>
    Math.round(((full >> shift) & 255) * DIM_STRENGTH + ((paper >> shift) & 255) * (1 - DIM_STRENGTH)) << shift;
  const ink = style.dim ? channel(16) | channel(8) | channel(0) : full;
  return { ink, paper, underline: resolveColor(style.underlineColor, theme, toHex(ink)) };
}
