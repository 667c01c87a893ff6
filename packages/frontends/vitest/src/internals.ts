// This file holds every use of what Vitest does not document. vitest-contract.spec.ts checks each use on both major
// versions that we support.
import { resolve } from 'node:path';
import * as vitest from 'vitest';
import {
  chai,
  expect,
  type MatcherState,
  type RunnerTestCase,
  type TestAPI,
  type TestError,
  type TestOptions,
} from 'vitest';
import { LONGEST_TIMER } from './deadline.js';

// A named import would end in a SyntaxError under Vitest 3, before its version could be checked.
const { TestRunner } = vitest;

export type Task = RunnerTestCase;
export type Body = () => unknown;

/** Runs a test's body. `timeout` is what Vitest would have allowed it. */
export type Supervise = (task: Task, body: Body, timeout: number) => Promise<void>;

/**
 * Vitest's default timeout equals a matcher's, so a test would time out before its matcher could explain the failure.
 * We replace it with `DEFAULT_TIMEOUT`.
 */
const VITEST_TIMEOUT = 5000;
const DEFAULT_TIMEOUT = 30_000;
/**
 * Vitest's own timer is set to this many times the timeout. It still ends a fixture that hangs, but leaves room for a
 * sweep of many stages.
 */
const BACKSTOP_FACTOR = 40;

/**
 * Makes a `test` function whose timeout we enforce ourselves, since Vitest's cannot be extended once a test has begun.
 */
export function createTest(supervise: Supervise): TestAPI {
  return TestRunner.createTaskCollector(function (
    this: unknown,
    name: string,
    first?: Body | TestOptions,
    second?: Body | number,
  ) {
    const suite = TestRunner.getCurrentSuite();
    const register = (...args: unknown[]): Task => {
      Reflect.apply(Reflect.get(suite.test, 'fn'), this, [name, ...args]);
      return suite.tasks.at(-1) as Task;
    };
    // The test is registered once just to learn which timeout its groups, its tags and the config give it.
    const resolved = register(first, second).timeout;
    const [options, handler] =
      typeof first === 'object' ? [first, second] : [{ ...(second !== undefined && { timeout: second }) }, first];
    if (typeof handler !== 'function') return;
    suite.tasks.pop();
    const timeout = resolved === VITEST_TIMEOUT && options.timeout === undefined ? DEFAULT_TIMEOUT : resolved;
    // Vitest reads the fixtures that a test needs from its source, and from symbols on it.
    const supervised = new Proxy(handler, {
      apply: (target, self, args) => supervise(task, () => Reflect.apply(target, self, args), timeout),
      get: (target, key) => (key === 'toString' ? () => target.toString() : Reflect.get(target, key)),
    });
    const task = register({ ...options, timeout: Math.min(timeout * BACKSTOP_FACTOR, LONGEST_TIMER) }, supervised);
  }) as TestAPI;
}

export function projectRoot(): string {
  return resolve(Reflect.get(globalThis, '__vitest_worker__').config.root);
}

/**
 * Returns the errors of all attempts so far. They are plain data, and reporters get them only after the fixtures'
 * teardown.
 */
export const errorsOf = (task: Task): TestError[] => task.result?.errors ?? [];

/** Fails a test without stopping it. An error thrown in a teardown would skip the other fixtures' own. */
export function addError(task: Task, error: unknown): void {
  const { name, message, stack } = error instanceof Error ? error : new Error(String(error));
  task.result ??= { state: 'fail' };
  Object.assign(task.result, { state: 'fail', errors: [...errorsOf(task), { name, message, stack }] });
}

/** Returns which snapshots Vitest would write, given the `-u` flag and the `CI` variable. */
export function updateState(): 'all' | 'new' | 'none' {
  return expect.getState().snapshotState.snapshotUpdateState;
}

const laterWrites = new WeakMap<object, (() => Promise<void>)[]>();

/**
 * Vitest writes its own inline snapshots when a file's tests are over, at the lines that they had when it was loaded.
 * This runs a write of ours after that. If the write fails, so does the run.
 */
export function afterInlineSnapshots(write: () => Promise<void>): void {
  const { snapshotState } = expect.getState();
  if (laterWrites.get(snapshotState)?.push(write)) return;
  const writes = [write];
  const save = snapshotState.save.bind(snapshotState);
  laterWrites.set(snapshotState, writes);
  snapshotState.save = async () => {
    const saved = await save();
    const errors: unknown[] = [];
    for (const each of writes.splice(0)) await each().catch((error: unknown) => errors.push(error));
    if (errors.length > 0) throw errors[0];
    return saved;
  };
}

/**
 * Finds a matcher that another library has installed, such as jest-dom's `toBeVisible`. The function that it returns
 * throws if that matcher fails.
 */
export function installedMatcher(name: string): ((state: MatcherState, args: unknown[]) => unknown) | undefined {
  const method: unknown = Reflect.get(chai.Assertion.prototype, name);
  return typeof method === 'function'
    ? (state, args) => method.apply(Reflect.get(state, 'assertion'), args)
    : undefined;
}

/** Returns the message that the user passed as the second argument of `expect`. */
export function customMessage(state: MatcherState): string | undefined {
  return chai.util.flag(Reflect.get(state, 'assertion'), 'message');
}

/** True for the `this` that Vitest calls a matcher with. */
export function isVitestState(state: object): boolean {
  return 'assertion' in state;
}
