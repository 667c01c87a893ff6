import { expect as base, type Expect } from '@playwright/test';
import { MATCHER_NAMES, type MatcherName, type MatcherSignatures } from '#assertions';
import { defineMatcher, type Matcher } from './define-matcher.js';

/** The matchers that Stagelight adds, as Playwright types them. */
export type StagelightMatchers = {
  [Name in keyof MatcherSignatures]: Matcher<MatcherSignatures[Name]['receiver'], MatcherSignatures[Name]['args']>;
};

const matchers = Object.fromEntries(MATCHER_NAMES.map((name) => [name, defineMatcher(name)]));

/** Playwright's `expect`, which also serves terminals, their locators and their streams. */
export const expect: Expect<StagelightMatchers> = base.extend<StagelightMatchers>(
  matchers as Record<MatcherName, Matcher<unknown, unknown[]>>,
);
