import type { Check } from './check.js';
import { closedPipe } from './checks/closed-pipe.js';
import { dumb } from './checks/dumb.js';
import { flicker } from './checks/flicker.js';
import { hangUp } from './checks/hang-up.js';
import { idle } from './checks/idle.js';
import { legible } from './checks/legible.js';
import { narrow } from './checks/narrow.js';
import { noColor } from './checks/no-color.js';
import { noInput } from './checks/no-input.js';
import { paste } from './checks/paste.js';
import { pipe } from './checks/pipe.js';
import { portable } from './checks/portable.js';
import { resize } from './checks/resize.js';
import { restores } from './checks/restores.js';
import { interrupt, terminate } from './checks/signals.js';
import { slowLink } from './checks/slow-link.js';
import { suspend } from './checks/suspend.js';
import { tiny } from './checks/tiny.js';
import { typeahead } from './checks/typeahead.js';
import { unanswered } from './checks/unanswered.js';

/** The checks that `checkConventions` runs when it has no list. Adding one here would break specs that pass. */
export const DEFAULT_CHECKS: readonly Check[] = [
  restores,
  interrupt,
  terminate,
  hangUp,
  suspend,
  pipe,
  closedPipe,
  noInput,
  noColor,
  dumb,
  narrow,
  resize,
  flicker,
  legible,
];

/** Every check, in the order in which they run. */
export const CHECKS: readonly Check[] = [
  ...DEFAULT_CHECKS,
  tiny,
  idle,
  typeahead,
  paste,
  unanswered,
  slowLink,
  portable,
];

/**
 * The checks, from the most harmful finding to the least: a broken shell or a crash, then wrong input, a hang, a garbled
 * screen, waste, and last matters of taste.
 */
const BY_HARM = [
  ...[restores, interrupt, tiny, terminate, suspend, hangUp],
  ...[typeahead, paste, slowLink],
  ...[noInput, unanswered, closedPipe],
  ...[resize, narrow, portable, pipe, flicker],
  ...[idle, noColor, legible, dumb],
].map(({ name }) => name);

/** Returns the failures and then the warnings, each with the most harmful first. A user's own checks lead. */
export function findingsByHarm<Result extends { name: string; status: string }>(results: readonly Result[]): Result[] {
  const sorted = results.toSorted((a, b) => BY_HARM.indexOf(a.name) - BY_HARM.indexOf(b.name));
  return ['failed', 'warned'].flatMap((wanted) => sorted.filter(({ status }) => status === wanted));
}
