import type { Session } from '../session.js';
import type { ClickOptions, MouseOptions, Pointer, Position } from './pointer.js';

const describe = (at: Position): string => `row ${at?.row}, column ${at?.col}`;

/** The mouse. Events are sent in the encoding that the program chose, and only those that it asked for. */
export class Mouse {
  readonly #session: Session;
  readonly #pointer: Pointer;

  /** @internal */
  constructor(session: Session) {
    this.#session = session;
    this.#pointer = session.pointer;
  }

  /** Presses and releases a button on a cell. */
  click(at: Position, options: ClickOptions = {}): Promise<void> {
    return this.#session.step(`Click ${describe(at)}`, () => this.#pointer.click(at, options));
  }

  /** Clicks twice. */
  dblclick(at: Position, options: MouseOptions = {}): Promise<void> {
    return this.#session.step(`Double-click ${describe(at)}`, () =>
      this.#pointer.click(at, { ...options, clickCount: 2 }),
    );
  }

  /** Moves the pointer, with any button that is down. */
  move(to: Position): Promise<void> {
    return this.#session.step(`Move the mouse to ${describe(to)}`, () => this.#pointer.move(to));
  }

  /** Presses a button where the pointer is. */
  down(options: MouseOptions = {}): Promise<void> {
    return this.#session.step('Mouse down', () => this.#pointer.button('press', options));
  }

  /** Releases a button where the pointer is. */
  up(options: MouseOptions = {}): Promise<void> {
    return this.#session.step('Mouse up', () => this.#pointer.button('release', options));
  }

  /** Presses on one cell, moves through those between, and releases on another. */
  drag(from: Position, to: Position, options: MouseOptions = {}): Promise<void> {
    return this.#session.step(`Drag from ${describe(from)} to ${describe(to)}`, () =>
      this.#pointer.drag(from, to, options),
    );
  }

  /** Turns the wheel by whole notches, as in Playwright: positive is right and down. `at` defaults to the pointer. */
  wheel(deltaX: number, deltaY: number, at?: Position): Promise<void> {
    return this.#session.step(`Turn the wheel by ${deltaX}, ${deltaY}`, () => this.#pointer.wheel(deltaX, deltaY, at));
  }
}
