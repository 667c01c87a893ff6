import { type ChangedColors, paletteColor, resolveColor, type Theme, toHex, toRgb } from '#screen';
import type { Xterm } from './terminal.js';

const THEME_COLORS = ['foreground', 'background', 'cursor'] as const;
/** OSC 10 to 19 set xterm's "dynamic colours" (foreground, background, cursor and so on). OSC 110 to 119 reset them. */
const FIRST_DYNAMIC = 10;
const LAST_DYNAMIC = 19;
/** OSC 5 sets the colours of bold and underlined text. */
const SPECIAL = 5;
const MAX_STACK = 10;
const KITTY_PUSH = 30001;
const KITTY_POP = 30101;

const X11_NAMES = new Map(
  Object.entries({
    black: '#000000',
    white: '#ffffff',
    red: '#ff0000',
    green: '#00ff00',
    blue: '#0000ff',
    cyan: '#00ffff',
    magenta: '#ff00ff',
    yellow: '#ffff00',
  }),
);

/** Converts an X11 colour to `#rrggbb`. Only the `#` and `rgb:` forms and eight basic names are understood. */
function parseColor(given: string): string | undefined {
  const spec = X11_NAMES.get(given.toLowerCase()) ?? given;
  const hash = /^#((?:[\da-f]{3}){1,4})$/i.exec(spec)?.[1];
  const channels =
    hash?.match(new RegExp(`.{${hash.length / 3}}`, 'g')) ??
    /^rgb:([\da-f]{1,4})\/([\da-f]{1,4})\/([\da-f]{1,4})$/i.exec(spec)?.slice(1);
  // X11 scales a short channel of the `rgb:` form, but pads one of the `#` form with zeros.
  const twoDigits = (digits: string): string => (digits + (hash ? '0' : digits)).slice(0, 2).toLowerCase();
  return channels && `#${channels.map(twoDigits).join('')}`;
}

function xColor(rgb: number): string {
  const channel = (shift: number): string => ((rgb >> shift) & 255).toString(16).padStart(2, '0').repeat(2);
  return `rgb:${channel(16)}/${channel(8)}/${channel(0)}`;
}

/** Tracks the colours that a program has changed from the theme's, and answers its colour queries. */
export class Colors {
  /** The changed palette entries by index. Each is `#rrggbb`, or a colour name that only a real terminal knows. */
  palette = new Map<number, string>();
  /** The changed dynamic colours (foreground, background and so on), keyed by the number of the OSC that sets each. */
  dynamic = new Map<number, string>();
  /** Increases whenever a colour may have changed, so that callers can cache `changed()`. */
  version = 0;
  readonly #xterm: Xterm;
  readonly #initialTheme: Theme;
  #theme: Theme;
  readonly #stack: Pick<Colors, 'palette' | 'dynamic'>[] = [];

  constructor(xterm: Xterm, theme: Theme) {
    this.#xterm = xterm;
    this.#initialTheme = theme;
    this.#theme = theme;
    const onOsc = (number: number, listener: (data: string) => void): void =>
      xterm.onOsc(number, (data) => {
        this.version++;
        listener(data);
      });
    onOsc(4, (data) => {
      for (const [, digits, spec = ''] of data.matchAll(/(?:^|;)(\d{1,3});([^;]+)/g)) {
        const index = Number(digits);
        if (index > 255) continue;
        this.#setOrReport(this.palette, index, `4;${digits}`, spec, this.#themeColor('palette', index));
      }
    });
    onOsc(104, (data) => {
      if (data === '') this.palette.clear();
      for (const index of data.match(/\d+/g) ?? []) this.palette.delete(Number(index));
    });
    xterm.onOsc(SPECIAL, (data) => this.#setOrReport(this.dynamic, SPECIAL, '', data.split(';')[1] ?? '', undefined));
    xterm.onOsc(SPECIAL + 100, () => this.dynamic.delete(SPECIAL));
    for (let first = FIRST_DYNAMIC; first <= LAST_DYNAMIC; first++) {
      onOsc(first + 100, () => this.dynamic.delete(first));
      onOsc(first, (data) => {
        for (const [offset, spec] of data.split(';', LAST_DYNAMIC - first + 1).entries()) {
          this.#setOrReport(
            this.dynamic,
            first + offset,
            String(first + offset),
            spec,
            this.#themeColor('dynamic', first + offset),
          );
        }
      });
    }
    const push = (): void => {
      if (this.#stack.push({ palette: new Map(this.palette), dynamic: new Map(this.dynamic) }) > MAX_STACK)
        this.#stack.shift();
    };
    const pop = (): void => void Object.assign(this, this.#stack.pop(), { version: this.version + 1 });
    xterm.onCsi({ intermediates: '#', final: 'P' }, push);
    xterm.onCsi({ intermediates: '#', final: 'Q' }, pop);
    xterm.onOsc(KITTY_PUSH, push);
    xterm.onOsc(KITTY_POP, pop);
    xterm.onEsc({ final: 'c' }, () => this.palette.clear());
  }

  get theme(): Theme {
    return this.#theme;
  }

  set theme(theme: Theme) {
    this.#theme = theme;
    this.version++;
  }

  /** Returns the colours that differ from the initial theme. `themeOnly` leaves out those that programs have set. */
  changed(themeOnly: boolean): ChangedColors {
    const changed: Record<string, string> = this.#theme === this.#initialTheme ? {} : { ...this.#theme };
    const set = [
      ...[...this.palette].sort(([a], [b]) => a - b).map(([index, spec]) => [paletteColor(index), spec] as const),
      ...THEME_COLORS.map((name, index) => [name, this.dynamic.get(FIRST_DYNAMIC + index) ?? ''] as const),
    ];
    for (const [name, spec] of themeOnly ? [] : set) {
      const color = spec && parseColor(spec);
      if (color) changed[name] = color;
    }
    return changed;
  }

  /**
   * Records a colour that was set with a vendor's own sequence, or reset if `spec` is undefined. The colour counts as a
   * changed setting, but is not drawn.
   */
  setUndrawn(table: 'palette' | 'dynamic', key: number, spec: string | undefined): void {
    const color = spec === undefined ? undefined : (parseColor(spec) ?? /^[\w :/.@#]{1,40}$/.exec(spec)?.[0]);
    this.version++;
    if (spec === undefined || (color !== undefined && color === this.#themeColor(table, key))) this[table].delete(key);
    else if (color && key <= 255) this[table].set(key, `${color} (not drawn here)`);
  }

  #themeColor(table: 'palette' | 'dynamic', key: number): string | undefined {
    if (table === 'palette')
      return key > 255 ? undefined : toHex(resolveColor(paletteColor(key), this.#theme, this.#theme.foreground));
    const name = THEME_COLORS[key - FIRST_DYNAMIC];
    return name && this.#theme[name];
  }

  /** Sets a colour, or replies with its current value if `spec` is a question mark. */
  #setOrReport(
    colors: Map<number, string>,
    key: number,
    address: string,
    spec: string,
    themeColor: string | undefined,
  ): void {
    if (spec === '?') {
      const color = parseColor(colors.get(key) ?? '') ?? themeColor;
      if (color) this.#xterm.reply(`\x1b]${address};${xColor(toRgb(color))}${this.#xterm.strings.terminator}`);
      return;
    }
    const color = parseColor(spec) ?? /^[\w :/.]{1,40}$/.exec(spec)?.[0];
    if (color === themeColor) colors.delete(key);
    else if (color) colors.set(key, color);
  }
}
