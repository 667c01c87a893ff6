import { checkBoolean, checkInteger, checkKeys, checkOneOf, checkPattern } from '#values';

/** The first sixteen palette entries, in palette order. */
export const COLOR_NAMES = [
  'black',
  'red',
  'green',
  'yellow',
  'blue',
  'magenta',
  'cyan',
  'white',
  'brightBlack',
  'brightRed',
  'brightGreen',
  'brightYellow',
  'brightBlue',
  'brightMagenta',
  'brightCyan',
  'brightWhite',
] as const;

/** The name of one of the sixteen palette colours that a theme defines. */
export type ColorName = (typeof COLOR_NAMES)[number];

/** A colour as the program asked for it: the default, a name, a palette index from 16 to 255, or `#rrggbb`. */
export type Color = 'default' | ColorName | number | `#${string}`;

export const UNDERLINE_STYLES = ['single', 'double', 'curly', 'dotted', 'dashed'] as const;

/** The shape of an underline. */
export type UnderlineStyle = (typeof UNDERLINE_STYLES)[number];

/** The colours and attributes of a cell. */
export interface Style {
  readonly fg: Color;
  readonly bg: Color;
  readonly bold: boolean;
  readonly dim: boolean;
  readonly italic: boolean;
  readonly underline: UnderlineStyle | false;
  readonly underlineColor: Color;
  readonly blink: boolean;
  readonly inverse: boolean;
  readonly hidden: boolean;
  readonly strike: boolean;
  readonly overline: boolean;
  /** The target of the cell's OSC 8 hyperlink, or null if it has none. */
  readonly link: string | null;
}

/** The parts of a style to look for. `underline: true` and `link: true` accept any underline or link. */
export interface StyleQuery extends Partial<Omit<Style, 'underline' | 'link'>> {
  readonly underline?: UnderlineStyle | boolean;
  readonly link?: string | RegExp | boolean | null;
}

export const PLAIN: Style = Object.freeze({
  fg: 'default',
  bg: 'default',
  bold: false,
  dim: false,
  italic: false,
  underline: false,
  underlineColor: 'default',
  blink: false,
  inverse: false,
  hidden: false,
  strike: false,
  overline: false,
  link: null,
});

export const STYLE_KEYS = Object.keys(PLAIN) as readonly (keyof Style)[];

export function paletteColor(index: number): Color {
  return COLOR_NAMES[index] ?? index;
}

export function sameStyle(a: Style, b: Style): boolean {
  // A snapshot calls this for each styled piece of text. Naming the keys is many times faster than looping over them.
  return (
    a.fg === b.fg &&
    a.bg === b.bg &&
    a.bold === b.bold &&
    a.dim === b.dim &&
    a.italic === b.italic &&
    a.underline === b.underline &&
    a.underlineColor === b.underlineColor &&
    a.blink === b.blink &&
    a.inverse === b.inverse &&
    a.hidden === b.hidden &&
    a.strike === b.strike &&
    a.overline === b.overline &&
    a.link === b.link
  );
}

/** Returns a key for comparing backgrounds: it is equal for styles that show the same background colour. */
export function backgroundKey({ fg, bg, inverse }: Style): string {
  return inverse ? `inverse ${fg}` : String(bg);
}

/** True if a style is visible even on a blank cell, through a background colour or a line. */
export function showsOnBlank(style: Style): boolean {
  return style.bg !== 'default' || style.inverse || (!style.hidden && hasLine(style));
}

function hasLine(style: Style): boolean {
  return style.underline !== false || style.strike || style.overline;
}

/** Removes the parts of a style that a screenshot cannot show, such as blinking or the foreground of a blank cell. */
export function visibleStyle(style: Style, blank: boolean): Style {
  if (style === PLAIN) return style;
  const { fg, bg, inverse } = style;
  if (style.hidden || (blank && !hasLine(style))) return inverse ? { ...PLAIN, fg, inverse } : { ...PLAIN, bg };
  return {
    ...style,
    bold: style.bold && !blank,
    italic: style.italic && !blank,
    underlineColor: style.underline ? style.underlineColor : 'default',
    blink: false,
    link: null,
  };
}

export function styleMatches(style: Style, query: StyleQuery): boolean {
  return STYLE_KEYS.every((key) => {
    const wanted = query[key];
    const actual = style[key];
    if (wanted === undefined) return true;
    if (typeof wanted === 'boolean') return wanted === Boolean(actual);
    if (wanted instanceof RegExp) return typeof actual === 'string' && actual.search(wanted) >= 0;
    if (typeof wanted === 'number') return actual === paletteColor(wanted);
    return actual === (key !== 'link' && wanted?.startsWith('#') ? wanted.toLowerCase() : wanted);
  });
}

/** Describes a style in words, such as `fg=green bold`. */
export function describeStyle(style: Style): string {
  const words = STYLE_KEYS.filter((key) => style[key] !== PLAIN[key]).map((key) =>
    style[key] === true ? key : `${key}=${key === 'link' ? JSON.stringify(style.link) : style[key]}`,
  );
  return words.join(' ') || 'plain';
}

export function checkStyleQuery(owner: string, query: StyleQuery): StyleQuery {
  checkKeys(owner, query, STYLE_KEYS);
  if (Object.values(query).every((value) => value === undefined)) {
    throw new TypeError(`${owner} got an empty style, which anything would match. Name one, such as { bold: true }.`);
  }
  for (const key of ['fg', 'bg', 'underlineColor'] as const) {
    const { [key]: color = 'default' } = query;
    if (typeof color === 'number') checkInteger(key, color, 0, 255);
    else if (!/^#[\da-f]{6}$/i.test(color))
      checkOneOf(`${key}, unless it is like "#ff8800",`, color, ['default', ...COLOR_NAMES]);
  }
  for (const key of STYLE_KEYS.filter((name) => name !== 'underline' && PLAIN[name] === false))
    checkBoolean(key, query[key]);
  if (typeof query.link === 'number' || query.link === '') checkPattern('link', query.link);
  if (query.underline !== undefined) checkOneOf('underline', query.underline, [true, false, ...UNDERLINE_STYLES]);
  return query;
}
