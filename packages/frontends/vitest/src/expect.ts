import { expect as base, type ExpectStatic, type MatcherState } from 'vitest';
import {
  type Assertable,
  type AssertionHost,
  type Assertions,
  judge,
  MATCHER_NAMES,
  type MatcherName,
  type SnapshotHost,
} from '#assertions';
import { isSubject, type Subject } from '#driver';
import { assertionHost, CallSite, testContextOf } from '#harness';
import { addError, customMessage, installedMatcher, type Task } from './internals.js';
import { DEFAULT_EXPECT_TIMEOUT, VitestTest } from './vitest-test.js';

/** How `expect` and `expect.soft` take a terminal, a locator or a stream. */
export type ExpectTerminal = <Receiver extends Assertable>(actual: Receiver, message?: string) => Assertions<Receiver>;

interface Result {
  readonly pass: boolean;
  message(): string;
}

function outsideTests(): SnapshotHost {
  throw new Error('A snapshot needs a running test. Move it out of the hook or the top of the file.');
}

async function match(name: MatcherName, state: MatcherState, receiver: unknown, args: unknown[]): Promise<Result> {
  const { soft, task } = state;
  // It is undefined without `.not`, whatever its type says.
  const isNot = Boolean(state.isNot);
  const site = new CallSite();
  let test = task && VitestTest.of(task as Task);
  let step: { error?: { message: string } } | undefined;
  const hostFor = (subject: Subject): AssertionHost => {
    // Among concurrent tests, Vitest's `expect` knows only the one that began last.
    const owner = testContextOf(subject)?.test;
    const running = owner instanceof VitestTest ? owner : test;
    test = running;
    const timeout = running?.expectTimeout ?? DEFAULT_EXPECT_TIMEOUT;
    const snapshots = running ? () => running.snapshots() : outsideTests;
    const host = assertionHost(subject, { isNot, timeout, site, calls: running?.calls, snapshots });
    if (!running) return host;
    const begin: AssertionHost['step'] = (title, body) => {
      step = running.steps.latest;
      return host.step(title, body);
    };
    return { ...host, step: (title, body) => running.step(title, site, () => begin(title, body)) };
  };
  const passed = { pass: !isNot, message: (): string => '' };
  try {
    const { met, message } = await judge(name, receiver, args, hostFor);
    if (met) return passed;
    const label = customMessage(state);
    const error = new Error(label ? `${label}\n\n${message}` : message);
    if (step) step.error = { message: error.message };
    throw error;
  } catch (error) {
    if (!soft || !test) throw site.blame(error);
    addError(test.task, site.blame(error));
    return passed;
  }
}

function defineMatcher(
  name: MatcherName,
): (this: MatcherState, receiver: unknown, ...args: unknown[]) => Result | Promise<Result> {
  const earlier = installedMatcher(name);
  return function (receiver, ...args) {
    if (!earlier || isSubject(receiver)) return match(name, this, receiver, args);
    // All of a file's `expect`s share their matchers, so another library's receivers are handed back to it.
    const passed = { pass: !this.isNot, message: (): string => '' };
    const result = earlier(this, args);
    return result instanceof Promise ? result.then(() => passed) : passed;
  };
}

base.extend(Object.fromEntries(MATCHER_NAMES.map((name) => [name, defineMatcher(name)])));

/** Vitest's `expect`, which also serves terminals, their locators and their streams. */
export const expect = base as ExpectTerminal & { readonly soft: ExpectTerminal } & ExpectStatic;
