import { LIMITS } from '#recording';
import type { Xterm } from './terminal.js';

const TAB_WIDTH = 8;
const everyEighth = (): number[] => Array.from({ length: LIMITS.cols[1] / TAB_WIDTH }, (_, index) => index * TAB_WIDTH);

/** The margins and tab stops. Both screens have the same. */
export class Layout {
  /** Undefined while the whole screen scrolls. */
  margins: { readonly top: number; readonly bottom: number } | undefined;
  readonly #xterm: Xterm;
  /** Undefined until they are touched. */
  #stops: Set<number> | undefined;

  constructor(xterm: Xterm) {
    this.#xterm = xterm;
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

  /** The columns of the stops, unless they are the usual ones. One at either edge changes nothing. */
  get changedTabStops(): number[] | undefined {
    if (!this.#stops) return undefined;
    const inside = (col: number): boolean => col > 0 && col < this.#xterm.cols - 1;
    const stops = [...this.#stops].filter(inside).sort((a, b) => a - b);
    return String(stops) === String(everyEighth().filter(inside)) ? undefined : stops;
  }

  resetMargins(): void {
    this.margins = undefined;
  }

  #editStops(): Set<number> {
    this.#stops ??= new Set(everyEighth());
    return this.#stops;
  }
}
