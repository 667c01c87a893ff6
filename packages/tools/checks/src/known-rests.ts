import type { TerminalEngine } from '#driver';
import { blankTicking } from '#screen';

/**
 * Returns two descriptions of a program's state: by its screen, and by what it has written. The second also holds in a
 * window of another size, or below earlier output, if the program writes the same there.
 */
function keysOf({ state, log }: TerminalEngine): string[] {
  const screen = state.screen();
  let [inputCount, outputLength, tail] = [0, 0, ''];
  for (const event of log.events) {
    if (event.type === 'spawn') [outputLength, tail] = [0, ''];
    else if (event.type === 'input') inputCount++;
    else if (event.type === 'output') [outputLength, tail] = [outputLength + event.text.length, event.text.slice(-1)];
  }
  return [
    [screen.cursor, blankTicking(screen.text())],
    [outputLength, tail],
  ].map((key) => JSON.stringify([inputCount, screen.modes, key]));
}

/** The states in which a program has waited for a key: its screen, its modes, and how many keys it had got. */
export class KnownRests {
  readonly #keys = new Set<string>();

  add(engine: TerminalEngine): void {
    const { modes, cursor } = engine.state.display;
    // A program that is not at a prompt may be working in silence, and the same screen then proves nothing.
    if (modes.raw || cursor.col > 0) for (const key of keysOf(engine)) this.#keys.add(key);
  }

  has(engine: TerminalEngine): boolean {
    return this.#keys.size > 0 && keysOf(engine).some((key) => this.#keys.has(key));
  }
}
