import type { Recording } from '#recording';
import { textOf, wholeScreen } from '#screen';
import type { CheckRun } from './check-run.js';

/** Returns the text of the screen and the scrollback, with wrapped lines joined. */
export function screenText({ terminal }: CheckRun): string {
  const screen = terminal.screen({ scrollback: true });
  return textOf(screen, wholeScreen(screen, true));
}

/** Returns everything that the program has written to the terminal, including its escape sequences. */
export function rawOutput({ engine }: CheckRun): string {
  return outputOf(engine.current().log);
}

export function outputOf({ events }: Pick<Recording, 'events'>): string {
  return events.map((event) => (event.type === 'output' ? event.text : '')).join('');
}
