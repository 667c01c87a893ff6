import type { Check } from './check.js';
import { closedPipe } from './checks/closed-pipe.js';
import { dumb } from './checks/dumb.js';
import { flicker } from './checks/flicker.js';
import { hangUp } from './checks/hang-up.js';
import { legible } from './checks/legible.js';
import { noColor } from './checks/no-color.js';
import { noInput } from './checks/no-input.js';
import { pipe } from './checks/pipe.js';
import { restores } from './checks/restores.js';
import { interrupt, terminate } from './checks/signals.js';
import { suspend } from './checks/suspend.js';
import { narrow, resize } from './checks/widths.js';

/** Every check, in the order in which they run and are reported. */
export const CHECKS: readonly Check[] = [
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
