// The only use of Playwright's untyped result fields. tests/contracts/playwright.spec.ts checks them.
import type { MatcherReturnType } from '@playwright/test';

/** Fails the test without stopping it, and forbids a retry, which would pass against the file just written. */
export function failWithoutRetry(error: unknown): MatcherReturnType {
  const result = { pass: true, message: (): string => '', softError: error, shouldNotRetryTest: true };
  return result;
}
