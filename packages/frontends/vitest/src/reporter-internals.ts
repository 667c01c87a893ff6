// What the reporter uses of Vitest that it does not document. It is apart from `internals.ts`, which loads Vitest.
import type { TestCase } from 'vitest/node';

/** Whether the test began, and then called `skip`. */
export const skippedItself = (test: TestCase): boolean => Boolean(Reflect.get(test, 'task').result?.pending);
