import {
  type Assertable,
  type Assertions,
  addMatcherRunner,
  BUILT_IN_MATCHERS,
  checkSnapshotDefaults,
  type DefinedMatcher,
  judge,
  type MatcherDefinition,
  type MatcherResult,
  type SnapshotDefaults,
} from '#assertions';
import { errorWithDetails } from '#driver';
import type { Workspace } from '#sandbox';
import { checkBoolean, checkDuration, checkKeys, show } from '#values';
import { assertionHost } from './assertion-host.js';
import { CallSite } from './call-site.js';
import { standaloneSnapshots } from './standalone-snapshots.js';

/** The defaults of the driver's `expect`. */
export interface ExpectOptions {
  /** How long a matcher waits, in milliseconds. 5,000 by default. */
  readonly timeout?: number;
  /** The defaults of every snapshot. */
  readonly snapshotOptions?: SnapshotDefaults;
  /** Write missing baselines and replace those that differ. By default, if `STAGELIGHT_UPDATE` is `1`. */
  readonly update?: boolean;
}

/** An `expect` for any runner, or for none. A matcher that fails rejects its promise. */
export interface StandaloneExpect<Custom = unknown> {
  <Receiver extends Assertable | Workspace>(actual: Receiver, message?: string): Assertions<Receiver, Custom>;
  /** Returns another `expect`, with these defaults. */
  configure(options: ExpectOptions): StandaloneExpect<Custom>;
  /** Returns another `expect`, which also has these matchers from `defineMatcher`. */
  extend<More extends Record<string, DefinedMatcher>>(matchers: More): StandaloneExpect<Custom & More>;
}

type Matchers = Readonly<Record<string, DefinedMatcher>>;

/** The `this` that the driver's `expect` calls a matcher with. */
interface StandaloneState {
  readonly standaloneOptions: ExpectOptions;
  readonly isNot: boolean;
  /** The second argument of `expect`. */
  readonly label: string | undefined;
}

addMatcherRunner({ ownsState: (state) => 'standaloneOptions' in state, run });

async function run(
  definition: MatcherDefinition,
  { standaloneOptions, isNot, label }: StandaloneState,
  receiver: unknown,
  args: unknown[],
): Promise<MatcherResult> {
  const { timeout = 5000, snapshotOptions = {}, update } = standaloneOptions;
  const site = new CallSite();
  try {
    const { met, message, details } = await judge(definition, receiver, args, (subject) => ({
      ...assertionHost(subject, {
        isNot,
        timeout,
        site,
        calls: undefined,
        snapshots: () => standaloneSnapshots(site, update),
      }),
      snapshotDefaults: snapshotOptions,
    }));
    if (!met) throw errorWithDetails(label ? `${label}\n\n${message}` : message, details);
    return { pass: !isNot, message: () => '' };
  } catch (error) {
    throw site.blame(error);
  }
}

function bindMatchers(matchers: Matchers, state: StandaloneState, receiver: unknown): object {
  const bind =
    (matcher: DefinedMatcher) =>
    async (...args: unknown[]): Promise<void> => {
      await Reflect.apply(matcher, state, [receiver, ...args]);
    };
  return Object.fromEntries(Object.entries(matchers).map(([name, matcher]) => [name, bind(matcher)]));
}

function checkOptions(options: ExpectOptions): void {
  checkKeys('expect.configure', options, ['timeout', 'snapshotOptions', 'update']);
  checkDuration('timeout', options.timeout ?? 0);
  checkBoolean('update', options.update);
  checkSnapshotDefaults(options.snapshotOptions ?? {});
}

/** A plain function would return `{ pass: false }` to an `expect` that waits for a rejection, and so never fail. */
function checkMatchers(matchers: Matchers): void {
  if (typeof matchers !== 'object' || matchers === null)
    throw new TypeError(`expect.extend takes an object of matchers, but got ${show(matchers)}.`);
  for (const [name, matcher] of Object.entries(matchers))
    if (typeof matcher !== 'function' || !matcher.matcherName)
      throw new TypeError(`In expect.extend, ${name} is ${show(matcher)}. Make it with defineMatcher.`);
}

function createExpect<Custom>(standaloneOptions: ExpectOptions, matchers: Matchers): StandaloneExpect<Custom> {
  const expect = <Receiver>(actual: Receiver, label?: string): Assertions<Receiver, Custom> =>
    ({
      ...bindMatchers(matchers, { standaloneOptions, isNot: false, label }, actual),
      not: bindMatchers(matchers, { standaloneOptions, isNot: true, label }, actual),
    }) as Assertions<Receiver, Custom>;
  return Object.assign(expect, {
    configure(options: ExpectOptions): StandaloneExpect<Custom> {
      checkOptions(options);
      return createExpect({ ...standaloneOptions, ...options }, matchers);
    },
    extend<More extends Matchers>(more: More): StandaloneExpect<Custom & More> {
      checkMatchers(more);
      return createExpect(standaloneOptions, { ...matchers, ...more });
    },
  });
}

/** The matchers of `Assertions`, for `node:test`, other runners and scripts. */
export const expect: StandaloneExpect = createExpect({}, BUILT_IN_MATCHERS);
