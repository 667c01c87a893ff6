// All that relies on what Playwright does not document. tests/frontends/playwright/playwright-contract.spec.ts checks each part on the
// oldest and the newest version that we support. Only types are imported, so that this loads nothing.
import { createRequire } from 'node:module';
import { relative } from 'node:path';
import type { MatcherReturnType, TestInfo, TestInfoError } from '@playwright/test';
import type { TestResult, TestStep } from '@playwright/test/reporter';

export type TestAttachment = TestResult['attachments'][number];

/** Playwright's own account of a failure. */
export const ERROR_CONTEXT = 'error-context';

/** Fails the test without stopping it, and forbids a retry, which would pass against the file just written. */
export function failWithoutRetry(error: unknown): MatcherReturnType {
  const result = { pass: true, message: (): string => '', softError: error, shouldNotRetryTest: true };
  return result;
}

/** Unlike `testInfo.attach`, this is synchronous and makes no step. It binds the attachment to the running step. */
export function attach(testInfo: TestInfo, attachment: TestAttachment): void {
  testInfo.attachments.push(attachment);
}

/** Whether the step has the title that Playwright gives a matcher, and not a message of the user's. */
export function hasDefaultExpectTitle({ title }: Pick<TestStep, 'title'>): boolean {
  return title.startsWith('Expect "');
}

/** The matcher that a step of `expect` called, unless a message of the user's has replaced its title. */
export function matcherOf({ title }: TestStep): string | undefined {
  return /^Expect "(?:\w+ )*(\w+)/.exec(title)?.[1];
}

/** Reporters get a test's errors only after its fixtures are torn down, so until then they can be changed. */
export function rewriteErrors({ errors }: TestInfo, rewrite: (error: TestInfoError) => TestInfoError): void {
  for (const error of errors) Object.assign(error, rewrite(error));
}

/** A soft assertion adds to this as it fails. */
export function countErrors({ errors }: TestInfo): number {
  return errors.length;
}

/** UI mode is known by the `trace` option that it sets. */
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

/** Playwright keeps only the last `--add-reporter`, and splits it at commas. */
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
  // With Playwright's usual hooks in place, Deno takes a native module for JavaScript. `npm run test:platforms` checks this.
  if (process.versions.deno) process.env.PLAYWRIGHT_FORCE_ASYNC_LOADER ??= '1';
  // It reads its arguments as it loads.
  process.argv.splice(2, Infinity, 'test', ...withReporters(args, reporters));
  require(cli);
}
