import type { Subject } from '#driver';
import { Emulator } from '#emulator';
import { boundsOf, textOf, wholeScreen } from '#screen';
import { formatValue, shorten, show } from '#values';
import { Assertion, type FailureLines } from './assertion.js';
import type { AssertionHost, Verdict } from './host.js';
import type { ComparisonResult, MatcherContext, Observation } from './matcher-context.js';
import { notFound } from './matchers/visibility.js';

type Compare = (observation: Observation) => ComparisonResult;

const MAX_SHOWN = 400;

/** An assertion that can also be decided by a plain comparison, as users' matchers are. */
export class ComparingAssertion extends Assertion implements MatcherContext {
  readonly #lastArgument: unknown;

  constructor(name: string, subject: Subject, host: AssertionHost, args: readonly unknown[]) {
    super(name, subject, host);
    this.#lastArgument = args.at(-1);
  }

  waitUntil(compare: Compare): Promise<Verdict> {
    this.#acceptTimeout();
    return waitUntil(this, compare);
  }

  compareAtExit(compare: Compare): Promise<Verdict> {
    this.#acceptTimeout();
    return compareAtExit(this, compare);
  }

  /** The other options in the last argument are the matcher's own business. */
  #acceptTimeout(): void {
    this.checkOptions({ timeout: (this.#lastArgument as { timeout?: number } | undefined)?.timeout });
  }
}

function waitUntil(assertion: Assertion, compare: Compare): Promise<Verdict> {
  const claim = (): boolean | undefined => {
    const observation = observe(assertion);
    return observation && tryComparing(assertion, compare, observation)?.pass;
  };
  const { state, stream } = assertion;
  return assertion.live(claim, accountOf(assertion, compare), {
    // A comparison that a blank screen satisfies would otherwise pass before the program draws, or in a redraw.
    absence: tryComparing(assertion, compare, blankObservation(assertion))?.pass === true,
    hasBegun: () => (stream ? assertion.capture().size > 0 : state.hasDrawn),
    // Neither termios nor a stream that goes to a file tells us when it changes.
    poll: true,
  });
}

function compareAtExit(assertion: Assertion, compare: Compare): Promise<Verdict> {
  return assertion.afterExit(async () => {
    await assertion.untilOutputEnds(() => false);
    if (!assertion.outputHasEnded)
      return assertion.conclude(false, () => ({
        Expected: `${assertion.subject} to be closed first`,
        Received: assertion.programStatus,
      }));
    const observation = observe(assertion);
    const pass = observation && checkResult(assertion, compare(observation)).pass;
    return assertion.conclude(pass === !assertion.isNot, accountOf(assertion, compare));
  });
}

/** Returns `undefined` while there is nothing to judge: no program has started, or the locator has no match. */
function observe(assertion: Assertion, hidesSecrets = false): Observation | undefined {
  const { program, redactor, secrets } = assertion.state;
  const { screen, area } = assertion.lookAtOne();
  if (!program || !area) return undefined;
  const shared = { region: boundsOf(area), exit: program.exit };
  const streamed = assertion.stream && assertion.capture().bytes().toString();
  if (!hidesSecrets) return { ...shared, screen, text: streamed ?? textOf(screen, area) };
  const text = streamed === undefined ? redactor.textOf(screen, area) : secrets.blank(streamed);
  return { ...shared, screen: redactor.screen(screen), text };
}

function blankObservation({ state }: Assertion): Observation {
  const { cols, rows } = state.display.screen();
  const screen = new Emulator({ cols, rows, scrollback: 0 }).screen();
  return { screen, text: '', region: boundsOf(wholeScreen(screen)), exit: undefined };
}

/** A comparison often throws on a screen that is not drawn yet, as `JSON.parse(text)` does. */
function tryComparing(assertion: Assertion, compare: Compare, observation: Observation): ComparisonResult | undefined {
  let result: ComparisonResult;
  try {
    result = compare(observation);
  } catch {
    return undefined;
  }
  return checkResult(assertion, result);
}

/** Specs run without a type check, and a `pass` that is a promise or a RegExp match would never equal true or false. */
function checkResult({ name }: Assertion, result: ComparisonResult): ComparisonResult {
  if (result instanceof Promise) {
    result.catch(() => {});
    throw new TypeError(`The comparison of ${name} is async. It must return at once; await in match, before it.`);
  }
  if (typeof result !== 'object' || result === null)
    throw new TypeError(
      `The comparison of ${name} returned ${show(result)}; it must return { pass, expected, received }.`,
    );
  if (typeof result.pass !== 'boolean')
    throw new TypeError(`In the comparison of ${name}, pass is ${show(result.pass)}; it must be true or false.`);
  return result;
}

function accountOf(assertion: Assertion, compare: Compare): FailureLines {
  const format = (value: unknown): string => {
    const text = assertion.state.secrets.blank(typeof value === 'string' ? value : formatValue(value));
    return shorten(text || "''", MAX_SHOWN);
  };
  return () => {
    // A comparison may quote a part of a secret, which nothing could recognise later. So it is shown none.
    const observation = observe(assertion, true);
    if (!observation) return notFound(assertion);
    try {
      const { expected, received } = compare(observation);
      return { Expected: assertion.expected(format(expected)), Received: assertion.received(format(received)) };
    } catch (error) {
      return { Received: assertion.received(`a screen on which the comparison throws ${String(error)}`) };
    }
  };
}
