import type { TerminalEngine } from '#driver';
import { changesBetween, Watch } from '#driver/menus';
import type { Screen } from '#screen';

/**
 * How long to wait for a program to answer an input, in milliseconds. `first` and `quiet` count only the time in which
 * the program is idle, so that a busy machine does not cut them short.
 */
export interface AnswerTimeouts {
  /** How long to wait for the first change on the screen. */
  readonly first: number;
  /** How long the screen must then stay unchanged. The ticks of a spinner or a clock do not count as changes. */
  readonly quiet: number;
  /** The longest that the whole wait may take. */
  readonly limit: number;
}

/** `silent` means that the screen never changed, and `unfinished` that the limit was reached first. */
export type AnswerOutcome = 'answered' | 'silent' | 'unfinished';

/**
 * Waits for the screen to change from what it was before an input, and then to stop changing. If `countsCursor` is
 * false, a move of the cursor alone is no change.
 */
export async function untilAnswered(
  engine: TerminalEngine,
  before: Screen,
  timeouts: AnswerTimeouts,
  countsCursor = true,
): Promise<AnswerOutcome> {
  const watch = new Watch(engine, timeouts.limit);
  const changes = (from: Screen): ReturnType<typeof changesBetween> =>
    changesBetween(from, watch.screen).filter(({ cell }) => countsCursor || cell !== 'cursor');
  let hasAnswered = changes(before).length > 0;
  let since = 0;
  const isAtRest = await watch.until((previous) => {
    const latest = previous ? changes(previous) : [];
    if (latest.some(({ isTick }) => !isTick || !hasAnswered)) {
      hasAnswered = true;
      since = watch.idle;
    }
    return watch.idle - since >= (hasAnswered ? timeouts.quiet : timeouts.first);
  });
  if (engine.state.ended) return 'answered';
  return isAtRest ? (hasAnswered ? 'answered' : 'silent') : 'unfinished';
}
