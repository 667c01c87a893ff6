import type { MouseEncoding } from '#screen';
import type { Profile } from '../profiles.js';
import type { ModeTable } from './mode-table.js';
import type { Xterm } from './terminal.js';

export const MOUSE_ENCODINGS: Readonly<Record<number, MouseEncoding>> = {
  1005: 'utf8',
  1006: 'sgr',
  1015: 'urxvt',
  1016: 'sgrPixels',
};
const MAX_KITTY_STACK = 64;
const KITTY_FLAGS = 31;
const OTHER_KEYS = 4;

/** Tracks the keyboard and mouse modes that xterm.js ignores or does not expose. */
export class InputModes {
  mouseEncoding: MouseEncoding = 'default';
  modifyOtherKeys = 0;
  readonly #xterm: Xterm;
  #kitty = { normal: [0], alternate: [0] };

  constructor(xterm: Xterm, modeTable: ModeTable, profile: Profile) {
    this.#xterm = xterm;
    modeTable.onPrivateMode((mode, on) => {
      const encoding = MOUSE_ENCODINGS[mode];
      if (on) this.mouseEncoding = encoding ?? this.mouseEncoding;
      else if (encoding === this.mouseEncoding) this.mouseEncoding = 'default';
    });
    xterm.onEsc({ final: 'c' }, () => {
      this.mouseEncoding = 'default';
      this.modifyOtherKeys = 0;
      this.#kitty = { normal: [0], alternate: [0] };
    });
    if (profile.keyProtocols !== 'ignores') this.#followKeyProtocols();
  }

  #followKeyProtocols(): void {
    const xterm = this.#xterm;
    xterm.onCsi({ prefix: '>', final: 'm' }, ([resource, level]) => {
      // `ESC[>m` with no parameters resets every key modifier option, including modifyOtherKeys.
      if (resource === OTHER_KEYS || (resource === 0 && level === undefined)) this.modifyOtherKeys = level ?? 0;
    });
    xterm.onCsi({ prefix: '>', final: 'n' }, ([resource]) => {
      if (resource === OTHER_KEYS) this.modifyOtherKeys = 0;
    });
    xterm.onCsi({ prefix: '>', final: 'u' }, ([flags = 0]) => {
      if (this.#stack.push(flags) > MAX_KITTY_STACK) this.#stack.shift();
    });
    xterm.onCsi({ prefix: '<', final: 'u' }, ([count]) => {
      this.#stack.splice(-(count || 1));
      if (this.#stack.length === 0) this.#stack.push(0);
    });
    xterm.onCsi({ prefix: '=', final: 'u' }, ([flags = 0, how]) => {
      const old = this.#stack.pop() ?? 0;
      this.#stack.push(how === 2 ? old | flags : how === 3 ? old & ~flags : flags);
    });
  }

  get kittyKeyboard(): number {
    return (this.#stack.at(-1) ?? 0) & KITTY_FLAGS;
  }

  /** The active screen's stack of kitty keyboard flags. The normal and alternate screens each have their own. */
  get #stack(): number[] {
    return this.#xterm.alternate ? this.#kitty.alternate : this.#kitty.normal;
  }
}
