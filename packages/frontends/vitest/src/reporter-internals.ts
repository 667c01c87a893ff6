// The undocumented parts of Vitest that the reporter uses. They are kept out of `internals.ts`, because that file
// imports `vitest`, which the reporter must not do.
import type { TestCase } from 'vitest/node';

/** True if the test started and then called `skip`. */
export const skippedItself = (test: TestCase): boolean => Boolean(Reflect.get(test, 'task').result?.pending);
