import type { Screen } from '#screen';
import { QUIET } from '../rest/durations.js';
import { holdUpOf } from '../rest/wait-for-rest.js';
import { KeyAnswers } from './key-answers.js';
import type { MenuTerminal } from './menu-terminal.js';

/** Why a key is no longer pressed although its goal has not appeared. `why` is absent if the program has ended. */
export interface Stop {
  readonly presses: number;
  readonly why?: string;
}

/** Presses a key until `isThere` holds of a screen at rest. Resolves to undefined then, or else to why it stopped. */
export async function repeatKey(
  terminal: MenuTerminal,
  key: string,
  isThere: () => boolean,
  max: number,
): Promise<Stop | undefined> {
  const { state, timeout } = terminal;
  const answers = new KeyAnswers(terminal);
  const seen: Screen[] = [];
  const stop = (why: string): Stop => ({ presses: seen.length, why });
  await answers.pause(QUIET.erasure);
  for (;;) {
    // A match may belong to an earlier key, with the answer to the last one still to come.
    if (isThere() && seen.length > 0) await answers.pause(Math.max(QUIET.erasure, answers.quiet));
    if (isThere()) return undefined;
    if (state.ended) return { presses: seen.length };
    if (seen.length === max) return stop('that is max. Raise it, if the list is longer');
    // A list that wraps around returns to one of the first screens. It may not be the very first, because the first key
    // may only have made the highlight appear.
    const screen = state.screen();
    if ([...seen.slice(0, 3), ...seen.slice(-3)].some((other) => answers.isRepeat(other, screen)))
      return stop('the screens began to repeat');
    seen.push(screen);
    const unanswered = await answers.press(key, isThere);
    if (unanswered && !state.ended && !isThere()) {
      const aside = answers.hasLiveAreas ? ', apart from what changes by itself' : '';
      const holdUp = holdUpOf(unanswered);
      return stop(`nothing moved within ${timeout} ms of the last${aside}${holdUp ? `, and ${holdUp}` : ''}`);
    }
  }
}
