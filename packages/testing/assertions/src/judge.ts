import { letOthersRun, type Subject, subjectOf } from '#driver';
import { formatCall, shorten, show } from '#values';
import { ComparingAssertion } from './comparing-assertion.js';
import { type MatcherDefinition, RECEIVER_KINDS } from './define-matcher.js';
import type { AssertionHost, Verdict } from './host.js';

const KIND_NAMES = { terminal: 'a terminal', locator: 'a locator', stream: 'terminal.stdout or terminal.stderr' };
const MAX_TITLE = 200;

/** Runs one call of a matcher. Its title, its message and its errors all leave through here, where secrets are blanked. */
export async function judge(
  definition: MatcherDefinition,
  receiver: unknown,
  args: readonly unknown[],
  hostFor: (subject: Subject) => AssertionHost,
): Promise<Verdict> {
  const { name, receivers = RECEIVER_KINDS } = definition;
  const subject = subjectOf(receiver);
  const assertion = subject && new ComparingAssertion(name, subject, hostFor(subject), args);
  if (!assertion || !receivers.includes(assertion.kind)) {
    const got = assertion ? KIND_NAMES[assertion.kind] : show(receiver);
    throw new TypeError(`${name} works on ${receivers.map((kind) => KIND_NAMES[kind]).join(' or ')}, but got ${got}.`);
  }
  const { host, query, state } = assertion;
  const { secrets } = state;
  const call = `expect(${query?.description ?? assertion.subject}).${host.isNot ? 'not.' : ''}${formatCall(name, ...args)}`;
  const remark = assertion.undrawnImage ? ` (${assertion.undrawnImage})` : '';
  return host.step(shorten(secrets.blank(call), MAX_TITLE) + remark, async () => {
    try {
      if (state.pendingStart) await state.pendingStart;
      const verdict = checkVerdict(name, await definition.match(assertion, ...(args as never)));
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

function checkVerdict(name: string, verdict: Verdict | undefined): Verdict {
  if (typeof verdict?.met === 'boolean') return verdict;
  throw new TypeError(
    `The match function of ${name} returned ${show(verdict)}. It must return context.waitUntil(…) or context.compareAtExit(…).`,
  );
}
