// How a matcher is defined, ours or a user's, and how it reaches whichever runner's `expect` calls it.
import type { Locator, OutputStream, Terminal, WaitOptions } from '#driver';
import { checkKeys, checkOneOf, checkPattern, checkString, show } from '#values';
import type { Verdict } from './host.js';
import type { MatcherContext } from './matcher-context.js';

/** What a matcher can be called on, by the name that `receivers` uses. */
export interface Receivers {
  readonly terminal: Terminal;
  readonly locator: Locator;
  readonly stream: OutputStream;
}

export type ReceiverKind = keyof Receivers;

/** What `defineMatcher` takes. */
export interface MatcherDefinition<Kind extends keyof Receivers = keyof Receivers, Args extends unknown[] = never> {
  /** The matcher's name, such as `toShowPercent`. Failure messages and the report show it. */
  readonly name: string;
  /** What the matcher works on. Anything else is an error. All three kinds by default. */
  readonly receivers?: readonly Kind[];
  /** @internal True for a matcher that works on a workspace, and on none of `receivers`. */
  readonly isForWorkspace?: true;
  /** Runs once for each call, with the call's arguments. It returns the verdict of one of the context's methods. */
  match(context: MatcherContext, ...args: Args): Promise<Verdict>;
}

/** What a matcher returns to its runner. */
export interface MatcherResult {
  /** Whether the plain form of the matcher holds, whether or not it was called through `.not`. */
  readonly pass: boolean;
  /** Returns the message of the failure. */
  message(): string;
}

/** A matcher that `expect.extend` takes, under any runner. */
export interface DefinedMatcher<Receiver = never, Args extends unknown[] = never> {
  (receiver: Receiver, ...args: Args): Promise<MatcherResult>;
  /** The name that it was defined with. */
  readonly matcherName: string;
}

/** Runs matchers for one runner's `expect`. `state` is the `this` that the runner calls a matcher with. */
export interface MatcherRunner<State> {
  ownsState(state: object): boolean;
  run(definition: MatcherDefinition, state: State, receiver: unknown, args: unknown[]): Promise<MatcherResult>;
}

export const RECEIVER_KINDS: readonly ReceiverKind[] = ['terminal', 'locator', 'stream'];

const runners: MatcherRunner<object>[] = [];

/** Each adapter calls this as it loads, so one file of matchers serves every runner. */
export function addMatcherRunner<State extends object>(runner: MatcherRunner<State>): void {
  runners.push(runner);
}

/** Makes a matcher for `expect.extend`, which waits, fails and shows in the report as Stagelight's own do. */
export function defineMatcher<Kind extends keyof Receivers, Args extends unknown[]>(
  definition: MatcherDefinition<Kind, Args>,
): DefinedMatcher<Receivers[Kind], [...Args, options?: WaitOptions]> {
  checkDefinition(definition);
  return forAnyRunner(definition);
}

/** Makes the function that hands each call to the runner whose `expect` made it. */
export function forAnyRunner<Receiver, Args extends unknown[]>(
  definition: MatcherDefinition,
): DefinedMatcher<Receiver, Args> {
  async function matcher(this: object | undefined, receiver: unknown, ...args: unknown[]): Promise<MatcherResult> {
    const runner = this && runners.find((candidate) => candidate.ownsState(this));
    if (runner) return runner.run(definition, this, receiver, args);
    throw new TypeError(
      `${definition.name} was not called by Stagelight's expect. Pass it to expect.extend, ` +
        "with the expect of 'stagelight', 'stagelight/vitest' or 'stagelight/driver'.",
    );
  }
  return Object.assign(matcher, { matcherName: definition.name });
}

function checkDefinition(definition: MatcherDefinition): void {
  checkKeys('defineMatcher', definition, ['name', 'receivers', 'match']);
  const { name, receivers = RECEIVER_KINDS, match } = definition;
  checkPattern("The matcher's name", checkString("The matcher's name", name));
  if (!Array.isArray(receivers) || receivers.length === 0)
    throw new TypeError(
      `receivers is ${show(receivers)}; it must list some of ${RECEIVER_KINDS.map(show).join(', ')}.`,
    );
  for (const kind of receivers) checkOneOf('A receiver', kind, RECEIVER_KINDS);
  if (typeof match !== 'function') throw new TypeError(`match is ${show(match)}; it must be a function.`);
}
