// Exports all that the suite needs from Playwright. Under Vitest, runner.vitest.ts stands in for this file.
import { test } from 'stagelight';

export { expect } from 'stagelight';

export const base = test.extend({ info: ({}, use, testInfo) => use(testInfo) });
export const setOptions = (ofTest, options) => ofTest.use(options);
export const isVitest = false;
