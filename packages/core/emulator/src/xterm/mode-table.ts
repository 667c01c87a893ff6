import { isMultiplexer, type Profile } from '../profiles.js';
import type { Xterm } from './terminal.js';

/** The modes that are on when xterm starts. Private modes are written with a `?`. */
const ON_BY_DEFAULT = new Set('12 ?2 ?7 ?8 ?25 ?1010 ?1014 ?1034 ?1035 ?1046 ?1070'.split(' '));
/** In tmux and GNU screen, mode 34 is the normal cursor. Their terminfo entries set it to restore the cursor. */
const ON_IN_MULTIPLEXERS = new Set([...ON_BY_DEFAULT, '34']);
const CLEARED_BY_SOFT_RESET = ['2', '?45', '?69'];
/** A limit on the modes remembered. It is far more than all real terminals have between them. */
const MAX_MODES = 1024;

/** Remembers every mode that a program sets or resets, whether or not the emulator implements it. */
export class ModeTable {
  /** Maps each mode that differs from its initial value to whether it is now on. */
  readonly changed = new Map<string, boolean>();
  readonly #onByDefault: ReadonlySet<string>;
  readonly #saved = new Map<number, boolean>();
  readonly #listeners: ((mode: number, on: boolean) => void)[] = [];

  constructor(xterm: Xterm, profile: Profile) {
    this.#onByDefault = isMultiplexer(profile) ? ON_IN_MULTIPLEXERS : ON_BY_DEFAULT;
    for (const final of 'hl') {
      xterm.onCsi({ final }, (modes) => {
        for (const mode of modes) this.#remember(String(mode), final === 'h');
      });
      xterm.onCsi({ prefix: '?', final }, (modes) => {
        for (const mode of modes) this.#setPrivate(mode, final === 'h');
      });
    }
    xterm.onCsi({ prefix: '?', final: 's' }, (modes) => {
      for (const mode of modes) if (this.#saved.size < MAX_MODES) this.#saved.set(mode, this.isOn(mode));
    });
    xterm.onCsi({ prefix: '?', final: 'r' }, (modes) => {
      for (const mode of modes) {
        const on = this.#saved.get(mode);
        if (on === undefined || on === this.isOn(mode)) continue;
        this.#setPrivate(mode, on);
        xterm.setPrivateMode(mode, on);
      }
    });
    // Odd-numbered cursor styles blink. Style 1 is not counted, since xterm's manual calls it the default, and programs
    // use it to restore the cursor.
    xterm.onCsi({ intermediates: ' ', final: 'q' }, ([style = 0]) =>
      this.#remember('?12', style > 1 && style % 2 === 1),
    );
    xterm.onCsi({ intermediates: '!', final: 'p' }, () => {
      for (const mode of CLEARED_BY_SOFT_RESET) this.changed.delete(mode);
    });
    xterm.onEsc({ final: 'c' }, () => this.changed.clear());
  }

  /** True if the private mode with this number is on. */
  isOn(mode: number): boolean {
    return this.changed.get(`?${mode}`) ?? this.#onByDefault.has(`?${mode}`);
  }

  onPrivateMode(listener: (mode: number, on: boolean) => void): void {
    this.#listeners.push(listener);
  }

  #setPrivate(mode: number, on: boolean): void {
    this.#remember(`?${mode}`, on);
    for (const listener of this.#listeners) listener(mode, on);
  }

  #remember(mode: string, on: boolean): void {
    // A sequence with no number arrives as mode 0, which is not a real mode.
    if (mode === '0' || mode === '?0') return;
    if (on === this.#onByDefault.has(mode)) this.changed.delete(mode);
    else if (this.changed.size < MAX_MODES) this.changed.set(mode, on);
  }
}
