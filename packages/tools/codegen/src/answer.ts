import type { TerminalEngine } from '#driver';
import { changesBetween, Watch } from '#driver/menus';
import type { Screen } from '#screen';

/** In milliseconds. The first two count only while the program is idle, so that load does not cut them short. */
export interface AnswerTimeouts {
  /** For any answer. */
  readonly first: number;
  /** For more, after each part of it. A spinner or a clock is no part. */
  readonly quiet: number;
  readonly limit: number;
}

export type AnswerOutcome = 'answered' | 'silent' | 'unfinished';

/** Waits for a screen to change from what it was before an input, and to come to rest. */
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
    const news = previous ? changes(previous) : [];
    if (news.some(({ isTick }) => !isTick || !hasAnswered)) {
      hasAnswered = true;
      since = watch.idle;
    }
    return watch.idle - since >= (hasAnswered ? timeouts.quiet : timeouts.first);
  });
  if (engine.state.ended) return 'answered';
  return isAtRest ? (hasAnswered ? 'answered' : 'silent') : 'unfinished';
}
