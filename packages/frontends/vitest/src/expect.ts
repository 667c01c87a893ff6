import { expect as base, type ExpectStatic, type MatcherState } from 'vitest';
import {
  type Assertable,
  type Assertions,
  addMatcherRunner,
  BUILT_IN_MATCHERS,
  type DefinedMatcher,
  type MatcherResult,
} from '#assertions';
import { isSubject } from '#driver';
import type { Workspace } from '#harness/public-types';
import { installedMatcher } from './internals.js';
import { vitestMatcherRunner } from './matcher-runner.js';

/** How `expect` and `expect.soft` take a terminal, a locator or a stream. */
export type ExpectTerminal<Custom = unknown> = <Receiver extends Assertable | Workspace>(
  actual: Receiver,
  message?: string,
) => Assertions<Receiver, Custom>;

/** Vitest's `expect`, with the matchers for terminals. */
export type VitestExpect<Custom = unknown> = ExpectTerminal<Custom> & {
  readonly soft: ExpectTerminal<Custom>;
  /** Adds matchers from `defineMatcher`. As under Playwright, it returns an `expect` whose type has them. */
  extend<More extends Record<string, DefinedMatcher>>(matchers: More): VitestExpect<Custom & More>;
} & ExpectStatic;

type VitestMatcher = (
  this: MatcherState,
  receiver: unknown,
  ...args: unknown[]
) => MatcherResult | Promise<MatcherResult>;

/** All of a file's `expect`s share their matchers. So if another library has this name, it keeps its own receivers. */
function besideInstalledMatcher(name: string, ours: DefinedMatcher): VitestMatcher {
  const installed = installedMatcher(name);
  return function (receiver, ...args) {
    if (!installed || isSubject(receiver)) return Reflect.apply(ours, this, [receiver, ...args]);
    const passed = { pass: !this.isNot, message: (): string => '' };
    const result = installed(this, args);
    return result instanceof Promise ? result.then(() => passed) : passed;
  };
}

addMatcherRunner(vitestMatcherRunner);

const { extend } = base;
extend(
  Object.fromEntries(
    Object.entries(BUILT_IN_MATCHERS).map(([name, ours]) => [name, besideInstalledMatcher(name, ours)]),
  ),
);

// Vitest's own `extend` returns nothing, so users would have to declare their matchers' types by hand.
base.extend = (matchers) => {
  extend(matchers);
  return base;
};

/** Vitest's `expect`, with the matchers of `Assertions` for terminals, their locators and their streams. */
export const expect = base as VitestExpect;
