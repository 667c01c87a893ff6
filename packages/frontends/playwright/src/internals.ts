// This file holds every use of what Playwright does not document. playwright-contract.spec.ts checks each use on the
// oldest and the newest version that we support. Only its types are imported, so that this does not load it.
import { createRequire } from 'node:module';
import { relative } from 'node:path';
import type { MatcherReturnType, TestInfo, TestInfoError } from '@playwright/test';
import type { TestResult, TestStep } from '@playwright/test/reporter';
import { checkRunnerVersion } from '#harness/runner-version';

export type TestAttachment = TestResult['attachments'][number];

/** The name of the attachment in which Playwright describes a failure. */
export const ERROR_CONTEXT = 'error-context';

/** Fails the test without stopping it, and forbids a retry, which would pass against the file just written. */
export function failWithoutRetry(error: unknown): MatcherReturnType {
  const result = { pass: true, message: (): string => '', softError: error, shouldNotRetryTest: true };
  return result;
}

/** Adds an attachment to the running step. Unlike `testInfo.attach`, it is synchronous and makes no step of its own. */
export function attach(testInfo: TestInfo, attachment: TestAttachment): void {
  testInfo.attachments.push(attachment);
}

/** True if the step has the title that Playwright gives a matcher, and not the message that a user gave to `expect`. */
export function hasDefaultExpectTitle({ title }: Pick<TestStep, 'title'>): boolean {
  return title.startsWith('Expect "');
}

/**
 * Returns the name of the matcher that an `expect` step called, or `undefined` if the user's message replaced the
 * title.
 */
export function matcherOf({ title }: TestStep): string | undefined {
  return /^Expect "(?:\w+ )*(\w+)/.exec(title)?.[1];
}

/**
 * Changes a test's errors in place. Reporters get them only after the fixtures are torn down, so they see the change.
 */
export function rewriteErrors({ errors }: TestInfo, rewrite: (error: TestInfoError) => TestInfoError): void {
  for (const error of errors) Object.assign(error, rewrite(error));
}

/** Returns the number of errors so far. A soft assertion adds one at the moment that it fails. */
export function countErrors({ errors }: TestInfo): number {
  return errors.length;
}

/** True in Playwright's UI mode, which can be recognised only by the `trace` option that it sets. */
export function isLiveTrace(trace: unknown): boolean {
  return typeof trace === 'object' && trace !== null && Reflect.get(trace, 'live') === true;
}

interface TracedTest {
  readonly _stepMap?: ReadonlyMap<string, { readonly attachmentIndices?: readonly number[] }>;
  readonly _tracing?: { _appendTraceEvent?(event: object): void };
}

/** Attaches a PNG to the running step, and puts it into UI mode's main pane as if it were the snapshot of a page. */
export function showInPane(testInfo: TestInfo, name: string, png: Buffer): void {
  attach(testInfo, { name, contentType: 'image/png', body: png });
  const { _stepMap = new Map(), _tracing } = testInfo as TracedTest;
  const [callId] =
    [..._stepMap].findLast(([, step]) => step.attachmentIndices?.includes(testInfo.attachments.length - 1)) ?? [];
  const snapshot = {
    callId,
    phase: 'after',
    pageId: 'terminal',
    frameId: 'terminal',
    frameUrl: 'terminal',
    isMainFrame: true,
    html: [
      'HTML',
      {},
      [
        'BODY',
        { style: 'margin:0' },
        ['IMG', { src: `data:image/png;base64,${png.toString('base64')}`, style: 'display:block' }],
      ],
    ],
    viewport: { width: png.readUInt32BE(16), height: png.readUInt32BE(20) },
    timestamp: performance.now(),
    wallTime: Date.now(),
    collectionTime: 0,
    resourceOverrides: [],
  };
  if (callId) _tracing?._appendTraceEvent?.({ type: 'frame-snapshot', snapshot });
}

/**
 * Adds our reporters to the arguments. Playwright keeps only the last `--add-reporter` and splits it at commas, so ours
 * are appended to the user's.
 */
function withReporters(args: readonly string[], reporters: readonly string[]): string[] {
  const split = args.flatMap((arg) => (arg.startsWith('--add-reporter=') ? ['--add-reporter', arg.slice(15)] : [arg]));
  const paths = reporters.map((file) => (file.includes(',') ? `./${relative('.', file)}` : file));
  const own = paths.filter((file) => !file.includes(','));
  const lost = paths.find((file) => file.includes(','));
  if (lost)
    console.error(
      `--prune and accept will not see this run: Playwright cannot load ${lost}, which has a comma in its path. ` +
        'Install Stagelight in the project.',
    );
  const at = split.lastIndexOf('--add-reporter') + 1;
  if (own.length === 0) return split;
  return split[at] && at > 0 ? split.with(at, [split[at], ...own].join()) : ['--add-reporter', own.join(), ...split];
}

/** Runs `playwright test` in this process, with more reporters beside those of the config. */
export function runPlaywright(args: readonly string[], reporters: readonly string[]): void {
  const require = createRequire(import.meta.url);
  let cli: string;
  try {
    cli = require.resolve('@playwright/test/cli');
  } catch {
    throw new Error('The test runner is not installed. Add it with: npm install --save-dev @playwright/test');
  }
  checkRunnerVersion('@playwright/test');
  // With Playwright's default loader hooks, Deno takes a native module for JavaScript. `npm run test:platforms` checks
  // this.
  if (process.versions.deno) process.env.PLAYWRIGHT_FORCE_ASYNC_LOADER ??= '1';
  // Playwright's CLI reads `process.argv` as it loads.
  process.argv.splice(2, Infinity, 'test', ...withReporters(args, reporters));
  require(cli);
}
