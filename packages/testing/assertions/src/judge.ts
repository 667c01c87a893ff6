import { letOthersRun, type Subject, subjectOf } from '#driver';
import { formatCall, shorten, show } from '#values';
import { Assertion, type ReceiverKind } from './assertion.js';
import type { AssertionHost, Verdict } from './host.js';
import { toHaveClipboard, toHaveNotified, toHaveProgress, toHaveRungBell } from './matchers/desktop-effects.js';
import { toHaveErased } from './matchers/erased.js';
import { toFlicker } from './matchers/flicker.js';
import { toBeLegible, toHaveIntactBorders, toHaveNoColor } from './matchers/looks.js';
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

const KIND_NAMES = { terminal: 'a terminal', locator: 'a locator', stream: 'terminal.stdout or terminal.stderr' };
const MAX_TITLE = 200;

type Body = (assertion: Assertion, ...args: never) => Promise<Verdict>;

/** Each matcher, and what it works on. */
const MATCHERS = {
  toBeVisible: [toBeVisible, 'locator'],
  toBeHidden: [toBeHidden, 'locator'],
  toHaveCount: [toHaveCount, 'locator'],
  toHaveStyle: [toHaveStyle, 'locator'],
  toHaveText: [toHaveText, 'terminal', 'locator', 'stream'],
  toContainText: [toContainText, 'terminal', 'locator', 'stream'],
  toMatchTextSnapshot: [toMatchTextSnapshot, 'terminal', 'locator', 'stream'],
  toMatchInlineTextSnapshot: [toMatchInlineTextSnapshot, 'terminal', 'locator', 'stream'],
  toHaveScreenshot: [toHaveScreenshot, 'terminal', 'locator'],
  toHaveExited: [toHaveExited, 'terminal'],
  toHaveCursor: [toHaveCursor, 'terminal'],
  toHaveTitle: [toHaveTitle, 'terminal'],
  toHaveModes: [toHaveModes, 'terminal'],
  toBeRestored: [toBeRestored, 'terminal'],
  toHaveNoLeftoverProcesses: [toHaveNoLeftoverProcesses, 'terminal'],
  toHaveShown: [toHaveShown, 'terminal', 'locator', 'stream'],
  toHaveErased: [toHaveErased, 'terminal', 'locator'],
  toMatchFramesSnapshot: [toMatchFramesSnapshot, 'terminal', 'locator'],
  toFlicker: [toFlicker, 'terminal'],
  toHaveNoColor: [toHaveNoColor, 'terminal', 'locator', 'stream'],
  toBeLegible: [toBeLegible, 'terminal', 'locator'],
  toHaveIntactBorders: [toHaveIntactBorders, 'terminal', 'locator'],
  toHaveClipboard: [toHaveClipboard, 'terminal'],
  toHaveRungBell: [toHaveRungBell, 'terminal'],
  toHaveNotified: [toHaveNotified, 'terminal'],
  toHaveProgress: [toHaveProgress, 'terminal'],
  toBePlainText: [toBePlainText, 'stream'],
} satisfies Record<string, [Body, ...ReceiverKind[]]>;

export type MatcherName = keyof typeof MATCHERS;
export const MATCHER_NAMES = Object.keys(MATCHERS) as readonly MatcherName[];

/** Runs one matcher. Its title, its message and its errors leave through here, so this is where secrets are blanked. */
export async function judge(
  name: MatcherName,
  receiver: unknown,
  args: readonly unknown[],
  hostFor: (subject: Subject) => AssertionHost,
): Promise<Verdict> {
  const [body, ...kinds]: [Body, ...ReceiverKind[]] = MATCHERS[name];
  const subject = subjectOf(receiver);
  const assertion = subject && new Assertion(name, subject, hostFor(subject));
  if (!assertion || !kinds.includes(assertion.kind)) {
    const got = assertion ? KIND_NAMES[assertion.kind] : show(receiver);
    throw new TypeError(`${name} works on ${kinds.map((kind) => KIND_NAMES[kind]).join(' or ')}, but got ${got}.`);
  }
  const {
    host,
    query,
    state: { secrets },
  } = assertion;
  const call = `expect(${query?.description ?? assertion.subject}).${host.isNot ? 'not.' : ''}${formatCall(name, ...args)}`;
  const remark = assertion.undrawnImage ? ` (${assertion.undrawnImage})` : '';
  return host.step(shorten(secrets.blank(call), MAX_TITLE) + remark, async () => {
    try {
      if (assertion.state.pendingStart) await assertion.state.pendingStart;
      const verdict = await body(assertion, ...(args as never));
      if (verdict.met) return verdict;
      const details = verdict.details && secrets.blankData(verdict.details);
      return { ...verdict, message: secrets.blankMessage(verdict.message), details };
    } catch (error) {
      throw secrets.blankError(error);
    } finally {
      await letOthersRun();
    }
  });
}
