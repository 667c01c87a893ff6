import type { TerminalEngine } from '../terminal-engine.js';
import type { ClickOptions, MouseOptions, Pointer, Position } from './pointer.js';

const describe = (at: Position): string => `row ${at?.row}, column ${at?.col}`;

/** The mouse. Only the events that the program asked for are sent, in the encoding that it chose. */
export class Mouse {
  readonly #engine: TerminalEngine;
  readonly #pointer: Pointer;

  /** @internal */
  constructor(engine: TerminalEngine) {
    this.#engine = engine;
    this.#pointer = engine.pointer;
  }

  /** Presses and releases a button on a cell. */
  click(at: Position, options: ClickOptions = {}): Promise<void> {
    return this.#engine.step(`Click ${describe(at)}`, () => this.#pointer.click(at, options));
  }

  /** Double-clicks a cell. */
  dblclick(at: Position, options: MouseOptions = {}): Promise<void> {
    return this.#engine.step(`Double-click ${describe(at)}`, () =>
      this.#pointer.click(at, { ...options, clickCount: 2 }),
    );
  }

  /** Moves the pointer to a cell. A button that is down stays down. */
  move(to: Position): Promise<void> {
    return this.#engine.step(`Move the mouse to ${describe(to)}`, () => this.#pointer.move(to));
  }

  /** Presses a button where the pointer is. */
  down(options: MouseOptions = {}): Promise<void> {
    return this.#engine.step('Mouse down', () => this.#pointer.button('press', options));
  }

  /** Releases a button where the pointer is. */
  up(options: MouseOptions = {}): Promise<void> {
    return this.#engine.step('Mouse up', () => this.#pointer.button('release', options));
  }

  /** Presses a button on one cell, moves through the cells between, and releases it on another. */
  drag(from: Position, to: Position, options: MouseOptions = {}): Promise<void> {
    return this.#engine.step(`Drag from ${describe(from)} to ${describe(to)}`, () =>
      this.#pointer.drag(from, to, options),
    );
  }

  /**
   * Turns the wheel by whole notches. As in Playwright, positive values scroll right and down. `at` defaults to the
   * pointer's position.
   */
  wheel(deltaX: number, deltaY: number, at?: Position): Promise<void> {
    return this.#engine.step(`Turn the wheel by ${deltaX}, ${deltaY}`, () => this.#pointer.wheel(deltaX, deltaY, at));
  }
}
