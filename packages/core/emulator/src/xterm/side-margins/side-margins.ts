import type { CharProperties } from '../../widths.js';
import type { ChangeHooks } from '../change-hooks.js';
import { type Core, intercept } from '../internals.js';
import { limitCursor } from './cursor.js';
import type { Columns, MarginState } from './margins.js';
import { printBetweenMargins } from './printing.js';
import { Sliding } from './sliding.js';

/**
 * Adds xterm's left and right margins (mode 69 and `ESC[left;right s`), which xterm.js lacks. It is created when a
 * program first sets them, so that other programs do not pay for its hooks.
 */
export class SideMargins {
  readonly #state: MarginState;

  constructor(core: Core, hooks: ChangeHooks, charProperties: CharProperties) {
    this.#state = { core, columns: undefined, isWrapPending: false, isInserting: false };
    limitCursor(this.#state);
    printBetweenMargins(this.#state, new Sliding(this.#state, hooks), charProperties);
    for (const method of ['softReset', 'fullReset', 'screenAlignmentPattern'] as const) {
      intercept(core, method, (original, list) => {
        this.clear();
        return original(list);
      });
    }
  }

  get columns(): Columns | undefined {
    return this.#state.columns;
  }

  get isInserting(): boolean {
    return this.#state.isInserting;
  }

  /** Takes the sequence's parameters, which count from 1. */
  set(first: number | undefined, last: number | undefined): void {
    const { _bufferService: service, _inputHandler: input } = this.#state.core;
    const left = (first || 1) - 1;
    const right = Math.min(last || service.cols, service.cols) - 1;
    if (right <= left) return;
    this.clear();
    if (left > 0 || right < service.cols - 1) this.#state.columns = { left, right };
    input.cursorPosition({ params: [1], length: 1 });
  }

  clear(): void {
    this.#state.columns = undefined;
    this.#state.isWrapPending = false;
  }
}
