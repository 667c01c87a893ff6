import type { ComparingAssertion } from './comparing-assertion.js';
import { type DefinedMatcher, defineMatcher, forAnyRunner, type ReceiverKind } from './define-matcher.js';
import type { Verdict } from './host.js';
import { toBeLegible, toHaveIntactBorders, toHaveNoColor } from './matchers/appearance.js';
import { toHaveClipboard, toHaveNotified, toHaveProgress, toHaveRungBell } from './matchers/desktop-effects.js';
import { toHaveErased } from './matchers/erased.js';
import { toFlicker } from './matchers/flicker.js';
import { toBeIdle } from './matchers/idle.js';
import { toBePlainText } from './matchers/plain-text.js';
import { toHaveShown } from './matchers/shown.js';
import {
  toHaveScreenshot,
  toMatchFramesSnapshot,
  toMatchInlineTextSnapshot,
  toMatchTextSnapshot,
} from './matchers/snapshots.js';
import { toHaveCursor, toHaveExited, toHaveModes, toHaveTitle } from './matchers/state.js';
import { toBeRestored, toHaveNoLeftoverProcesses } from './matchers/teardown.js';
import { toContainText, toHaveText } from './matchers/text.js';
import { toBeHidden, toBeVisible, toHaveCount, toHaveStyle } from './matchers/visibility.js';
import type { MatcherSignatures } from './signatures.js';

interface BuiltIn {
  /** Ours use all of the assertion, of which `MatcherContext` is the public part. */
  match(assertion: ComparingAssertion, ...args: never): Promise<Verdict>;
  readonly receivers: readonly ReceiverKind[];
}

/** These are loaded only when they are used. */
const WORKSPACE_MATCHERS = {
  toHaveFile: async () => (await import('./workspace/has-file.js')).toHaveFile,
  toMatchTreeSnapshot: async () => (await import('./workspace/tree-snapshot.js')).toMatchTreeSnapshot,
};

/** The type makes sure that this table and the public signatures list the same matchers. */
const DEFINITIONS: Record<Exclude<keyof MatcherSignatures, keyof typeof WORKSPACE_MATCHERS>, BuiltIn> = {
  toBeVisible: { match: toBeVisible, receivers: ['locator'] },
  toBeHidden: { match: toBeHidden, receivers: ['locator'] },
  toHaveCount: { match: toHaveCount, receivers: ['locator'] },
  toHaveStyle: { match: toHaveStyle, receivers: ['locator'] },
  toHaveText: { match: toHaveText, receivers: ['terminal', 'locator', 'stream'] },
  toContainText: { match: toContainText, receivers: ['terminal', 'locator', 'stream'] },
  toMatchTextSnapshot: { match: toMatchTextSnapshot, receivers: ['terminal', 'locator', 'stream'] },
  toMatchInlineTextSnapshot: { match: toMatchInlineTextSnapshot, receivers: ['terminal', 'locator', 'stream'] },
  toHaveScreenshot: { match: toHaveScreenshot, receivers: ['terminal', 'locator'] },
  toHaveExited: { match: toHaveExited, receivers: ['terminal'] },
  toHaveCursor: { match: toHaveCursor, receivers: ['terminal'] },
  toHaveTitle: { match: toHaveTitle, receivers: ['terminal'] },
  toHaveModes: { match: toHaveModes, receivers: ['terminal'] },
  toBeRestored: { match: toBeRestored, receivers: ['terminal'] },
  toHaveNoLeftoverProcesses: { match: toHaveNoLeftoverProcesses, receivers: ['terminal'] },
  toBeIdle: { match: toBeIdle, receivers: ['terminal'] },
  toHaveShown: { match: toHaveShown, receivers: ['terminal', 'locator', 'stream'] },
  toHaveErased: { match: toHaveErased, receivers: ['terminal', 'locator'] },
  toMatchFramesSnapshot: { match: toMatchFramesSnapshot, receivers: ['terminal', 'locator'] },
  toFlicker: { match: toFlicker, receivers: ['terminal'] },
  toHaveNoColor: { match: toHaveNoColor, receivers: ['terminal', 'locator', 'stream'] },
  toBeLegible: { match: toBeLegible, receivers: ['terminal', 'locator'] },
  toHaveIntactBorders: { match: toHaveIntactBorders, receivers: ['terminal', 'locator'] },
  toHaveClipboard: { match: toHaveClipboard, receivers: ['terminal'] },
  toHaveRungBell: { match: toHaveRungBell, receivers: ['terminal'] },
  toHaveNotified: { match: toHaveNotified, receivers: ['terminal'] },
  toHaveProgress: { match: toHaveProgress, receivers: ['terminal'] },
  toBePlainText: { match: toBePlainText, receivers: ['stream'] },
};

/** Stagelight's own matchers, by name. */
export const BUILT_IN_MATCHERS: Readonly<Record<string, DefinedMatcher>> = Object.fromEntries([
  ...Object.entries(DEFINITIONS).map(([name, definition]) => [
    name,
    defineMatcher<ReceiverKind, never>({ name, ...definition }),
  ]),
  ...Object.entries(WORKSPACE_MATCHERS).map(([name, load]) => [
    name,
    forAnyRunner({
      name,
      isForWorkspace: true,
      match: async (...args: unknown[]) => Reflect.apply(await load(), undefined, args),
    }),
  ]),
]);
