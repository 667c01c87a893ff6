import { type TerminalEngine, waitForRest } from '#driver';
import { changesBetween, type Screen } from '#screen';

/** How long to wait for a program to answer an input, in milliseconds. */
export interface AnswerTimeouts {
  /** How long the program must be idle with no change on the screen, for the input to count as unanswered. */
  readonly first: number;
  /** How long the screen must stay unchanged after a change. The ticks of a spinner or a clock do not count. */
  readonly quiet: number;
  /** The longest that the whole wait may take. */
  readonly timeout: number;
}

/** `silent` means that the screen never changed. `busy` and `changing` say why the program never came to rest. */
export type AnswerOutcome = 'answered' | 'silent' | 'busy' | 'changing';

/**
 * Waits for the screen to change from what it was before an input, and then to stop changing. If `countsCursor` is
 * false, a move of the cursor alone is no change.
 */
export async function untilAnswered(
  { state }: TerminalEngine,
  before: Screen,
  { first, quiet, timeout }: AnswerTimeouts,
  countsCursor = true,
): Promise<AnswerOutcome> {
  let previous = before;
  let changeCount = 0;
  const { outcome, unchangedFor } = await waitForRest(state, {
    read() {
      const screen = state.screen();
      const changes = changesBetween(previous, screen).filter(({ cell }) => countsCursor || cell !== 'cursor');
      if (changes.some(({ isTick }) => !isTick || changeCount === 0)) changeCount++;
      previous = screen;
      return changeCount;
    },
    quiet: (count) => (count > 0 ? quiet : first),
    timeout,
  });
  if (outcome === 'ended' || outcome === 'rested')
    return outcome === 'ended' || changeCount > 0 ? 'answered' : 'silent';
  return outcome === 'busy' || unchangedFor.total > quiet ? 'busy' : 'changing';
}
