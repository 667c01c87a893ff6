import { paletteColor, resolveColor, type Theme, toHex, toRgb } from '#screen';
import type { Xterm } from './terminal.js';

const THEME_COLORS = ['foreground', 'background', 'cursor'] as const;
/** OSC 10 to 19 set these, and 110 to 119 reset them. */
const [FIRST_DYNAMIC, LAST_DYNAMIC] = [10, 19];
/** OSC 5 sets the colours of bold and underlined text. */
const SPECIAL = 5;
const MAX_STACK = 10;

/** As `#rrggbb`, for X11's two numeric forms. */
function parseColor(spec: string): string | undefined {
  const hash = /^#((?:[\da-f]{3}){1,4})$/i.exec(spec)?.[1];
  const channels =
    hash?.match(new RegExp(`.{${hash.length / 3}}`, 'g')) ??
    /^rgb:([\da-f]{1,4})\/([\da-f]{1,4})\/([\da-f]{1,4})$/i.exec(spec)?.slice(1);
  return channels && `#${channels.map((digits) => digits.repeat(2).slice(0, 2).toLowerCase()).join('')}`;
}

function xColor(rgb: number): string {
  const channel = (shift: number): string => ((rgb >> shift) & 255).toString(16).padStart(2, '0').repeat(2);
  return `rgb:${channel(16)}/${channel(8)}/${channel(0)}`;
}

/** The colours that a program has set, where they differ from the theme's. It also answers for them. */
export class Colors {
  /** By index. Each is `#rrggbb`, or a name that only a real terminal knows. */
  palette = new Map<number, string>();
  /** By the number of the OSC that sets each. */
  dynamic = new Map<number, string>();
  reply: ((text: string) => void) | undefined;
  readonly #stack: Pick<Colors, 'palette' | 'dynamic'>[] = [];

  constructor(xterm: Xterm, theme: Theme) {
    xterm.onOsc(4, (data) => {
      for (const [, digits, spec = ''] of data.matchAll(/(?:^|;)(\d{1,3});([^;]+)/g)) {
        const index = Number(digits);
        if (index > 255) continue;
        const usual = toHex(resolveColor(paletteColor(index), theme, theme.foreground));
        this.#use(this.palette, index, `4;${digits}`, spec, usual);
      }
    });
    xterm.onOsc(104, (data) => {
      if (data === '') this.palette.clear();
      for (const index of data.match(/\d+/g) ?? []) this.palette.delete(Number(index));
    });
    xterm.onOsc(SPECIAL, (data) => this.#use(this.dynamic, SPECIAL, '', data.split(';')[1] ?? '', undefined));
    xterm.onOsc(SPECIAL + 100, () => this.dynamic.delete(SPECIAL));
    for (let first = FIRST_DYNAMIC; first <= LAST_DYNAMIC; first++) {
      xterm.onOsc(first + 100, () => this.dynamic.delete(first));
      xterm.onOsc(first, (data) => {
        for (const [offset, spec] of data.split(';', LAST_DYNAMIC - first + 1).entries()) {
          const name = THEME_COLORS[first + offset - FIRST_DYNAMIC];
          this.#use(this.dynamic, first + offset, String(first + offset), spec, name && theme[name]);
        }
      });
    }
    xterm.onCsi({ intermediates: '#', final: 'P' }, () => {
      if (this.#stack.push({ palette: new Map(this.palette), dynamic: new Map(this.dynamic) }) > MAX_STACK)
        this.#stack.shift();
    });
    xterm.onCsi({ intermediates: '#', final: 'Q' }, () => Object.assign(this, this.#stack.pop()));
    xterm.onEsc({ final: 'c' }, () => this.palette.clear());
  }

  /** Sets a colour, or answers for it if `spec` is a question mark. */
  #use(colors: Map<number, string>, key: number, address: string, spec: string, usual: string | undefined): void {
    if (spec === '?') {
      const color = parseColor(colors.get(key) ?? '') ?? usual;
      if (color) this.reply?.(`\x1b]${address};${xColor(toRgb(color))}\x1b\\`);
      return;
    }
    const color = parseColor(spec) ?? /^[\w :/.]{1,40}$/.exec(spec)?.[0];
    if (color === usual) colors.delete(key);
    else if (color) colors.set(key, color);
  }
}
