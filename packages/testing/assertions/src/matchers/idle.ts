import { type Conduct, type WaitOptions, watchConduct } from '#driver';
import { checkNumber, shorten, showInvisible } from '#values';
import type { Assertion } from '../assertion.js';
import type { Verdict } from '../host.js';

/** The options of `toBeIdle`. `timeout` is how long the program has to become idle. */
export interface IdleOptions extends WaitOptions {
  /** How long the program must be idle, in milliseconds. The default is 1,000. */
  readonly for?: number;
  /** The share of one processor that the program and its children may use, from 0 to 1. The default is 0.05. */
  readonly cpu?: number;
}

/** Linux counts processor time in steps of 10 ms, so a shorter period could not be judged. */
const MIN_PERIOD = 100;
const MAX_PERIOD = 3_600_000;
/** What a program may seem to use, in milliseconds, only because its count happened to reach the next step. */
const COUNTING_STEP = 10;
const MAX_SHOWN = 60;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function describe({ duration, writes, isScreenUnchanged, running, offered }: Conduct): string {
  const output =
    writes === 0
      ? 'no output'
      : `${writes} ${writes === 1 ? 'write' : 'writes'}${isScreenUnchanged ? ' that left the text as it was' : ''}`;
  return `${output} and ${percent(running / offered)} of a processor, in ${Math.round(duration)} ms`;
}

export async function toBeIdle(assertion: Assertion, options: IdleOptions = {}): Promise<Verdict> {
  assertion.checkOptions(options, 'for', 'cpu');
  const { state, isNot, timeout } = assertion;
  const period = checkNumber('for', options.for ?? 1000, MIN_PERIOD, MAX_PERIOD);
  const share = checkNumber('cpu', options.cpu ?? 0.05, 0, 1);
  const Expected = assertion.expected(`no output and at most ${percent(share)} of a processor, for ${period} ms`);
  if (!state.program || state.ended)
    return assertion.conclude(false, () => ({ Expected, Received: state.programStatus }));
  // Under `.not`, the first output and the work of starting would otherwise pass for activity.
  if (isNot) await assertion.until(() => state.hasDrawn);

  const usesTooMuch = ({ running, offered }: Conduct): boolean => running > share * offered + COUNTING_STEP;
  /** Watches for one period. Output ends it early, since the verdict is then known. */
  const observe = async (): Promise<Conduct> => {
    const { writes, conduct, untilCounted, stop } = watchConduct(state);
    try {
      await state.until(() => writes() > 0, { timeout: period });
      // A program that got no processor for most of the period has not yet shown what it would do with one.
      for (let rounds = 0; rounds < 10 && writes() === 0 && !state.ended && conduct().offered < period / 2; rounds++)
        await state.until(() => writes() > 0, { timeout: period });
      if (writes() === 0) await untilCounted();
      return conduct();
    } finally {
      stop();
    }
  };
  const deadline = timeout === 0 ? Infinity : performance.now() + timeout;
  const whole = watchConduct(state);
  try {
    let last: Conduct;
    let isIdle: boolean;
    do {
      last = await observe();
      isIdle = last.writes === 0 && !usesTooMuch(last);
    } while (isIdle === isNot && !state.ended && performance.now() < deadline);
    if (state.ended) return assertion.conclude(false, () => ({ Expected, Received: state.programStatus }));
    return assertion.conclude(isIdle !== isNot, () => {
      const conduct = last.writes > 0 ? whole.conduct() : last;
      const written = showInvisible(shorten(state.secrets.blank(conduct.lastWritten), MAX_SHOWN));
      return { Expected, Received: describe(conduct), 'Last write': written || undefined };
    });
  } finally {
    whole.stop();
  }
}
