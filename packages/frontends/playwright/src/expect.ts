import { expect as base, type Expect, type ExpectMatcherState, type MatcherReturnType } from '@playwright/test';
import { addMatcherRunner, BUILT_IN_MATCHERS, type MatcherSignatures } from '#assertions';
import { playwrightMatcherRunner } from './matcher-runner.js';

/** A matcher as Playwright's `expect.extend` takes it. */
export type Matcher<R, Args extends unknown[]> = (
  this: ExpectMatcherState,
  receiver: R,
  ...args: Args
) => Promise<MatcherReturnType>;

/** The matchers that Stagelight adds, as Playwright types them. */
export type StagelightMatchers = {
  [Name in keyof MatcherSignatures]: Matcher<MatcherSignatures[Name]['receiver'], MatcherSignatures[Name]['args']>;
};

addMatcherRunner(playwrightMatcherRunner);

/** Playwright's `expect`, with the matchers of `Assertions` for terminals, their locators and their streams. */
export const expect: Expect<StagelightMatchers> = base.extend(BUILT_IN_MATCHERS as unknown as StagelightMatchers);
