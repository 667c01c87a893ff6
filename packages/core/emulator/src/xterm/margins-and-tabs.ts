import { LIMITS } from '#recording';
import { Mode, type Profile } from '../profiles.js';
import type { ModeTable } from './mode-table.js';
import type { Xterm } from './terminal.js';

const TAB_WIDTH = 8;
const defaultTabStops = (): number[] =>
  Array.from({ length: LIMITS.cols[1] / TAB_WIDTH }, (_, index) => index * TAB_WIDTH);

/** Tracks the scroll margins and tab stops, which the normal and alternate screens share. */
export class MarginsAndTabs {
  /** The first and last rows of the scroll region, or undefined while the whole screen scrolls. */
  margins: { readonly top: number; readonly bottom: number } | undefined;
  readonly #xterm: Xterm;
  /** The columns of the tab stops, or undefined until a program changes them. */
  #stops: Set<number> | undefined;

  constructor(xterm: Xterm, modeTable: ModeTable, profile: Profile) {
    this.#xterm = xterm;
    // `ESC[s` saves the cursor, unless mode 69 is on.
    xterm.handleCsi({ final: 's' }, ([first, last]) => {
      if (!modeTable.isOn(Mode.sideMargins) || !profile.modes.includes(Mode.sideMargins)) return false;
      xterm.setSideMargins(first, last);
      return true;
    });
    modeTable.onPrivateMode((mode, on) => mode === Mode.sideMargins && !on && xterm.clearSideMargins());
    xterm.onCsi({ final: 'r' }, ([first, last]) => {
      const top = (first || 1) - 1;
      const bottom = Math.min(last || xterm.rows, xterm.rows) - 1;
      if (bottom > top) this.margins = top > 0 || bottom < xterm.rows - 1 ? { top, bottom } : undefined;
    });
    xterm.onCsi({ intermediates: '!', final: 'p' }, () => this.resetMargins());
    xterm.onEsc({ final: 'H' }, () => this.#editStops().add(xterm.position.x));
    xterm.onCsi({ final: 'g' }, ([which]) => {
      if (which === 0) this.#editStops().delete(xterm.position.x);
      if (which === 3) this.#editStops().clear();
    });
    xterm.onCsi({ prefix: '?', final: 'W' }, ([which]) => {
      if (which === 5) this.#stops = undefined;
    });
    xterm.onEsc({ final: 'c' }, () => {
      this.resetMargins();
      this.#stops = undefined;
    });
  }

  /**
   * The columns of the tab stops, or undefined if they are the defaults. Stops at either edge have no effect, and are
   * ignored.
   */
  get changedTabStops(): number[] | undefined {
    if (!this.#stops) return undefined;
    const inside = (col: number): boolean => col > 0 && col < this.#xterm.cols - 1;
    const stops = [...this.#stops].filter(inside).sort((a, b) => a - b);
    return String(stops) === String(defaultTabStops().filter(inside)) ? undefined : stops;
  }

  resetMargins(): void {
    this.margins = undefined;
  }

  #editStops(): Set<number> {
    this.#stops ??= new Set(defaultTabStops());
    return this.#stops;
  }
}
