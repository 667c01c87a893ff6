import { letOthersRun, type Subject, subjectOf, type TerminalState } from '#driver';
import { Workspace } from '#sandbox';
import { formatCall, shorten, show } from '#values';
import type { BaseAssertion } from './base-assertion.js';
import { ComparingAssertion } from './comparing-assertion.js';
import { type MatcherDefinition, RECEIVER_KINDS } from './define-matcher.js';
import type { AssertionHost, Verdict, WorkspaceOwner } from './host.js';
import { WorkspaceAssertion } from './workspace/workspace-assertion.js';

const KIND_NAMES = { terminal: 'a terminal', locator: 'a locator', stream: 'terminal.stdout or terminal.stderr' };
const MAX_TITLE = 200;

/** The owner of what an assertion is about, and the terminal to show with its step. */
export interface AssertionTarget {
  readonly owner: object;
  /** For a workspace, this is the terminal that last got a program, if any has. */
  readonly state: TerminalState | undefined;
  readonly query?: Subject['query'];
}

type HostFactory = (target: AssertionTarget) => AssertionHost;

function assertionOn(
  definition: MatcherDefinition,
  receiver: unknown,
  args: readonly unknown[],
  hostFor: HostFactory,
): BaseAssertion {
  const { name, receivers = RECEIVER_KINDS, isForWorkspace } = definition;
  if (isForWorkspace && receiver instanceof Workspace) {
    const owner = receiver.owner as WorkspaceOwner;
    return new WorkspaceAssertion(
      name,
      receiver,
      owner,
      hostFor({ owner, state: owner.terminals().findLast(({ program }) => program) }),
    );
  }
  const subject = subjectOf(receiver);
  const assertion = subject && new ComparingAssertion(name, subject, hostFor(subject), args);
  if (assertion && !isForWorkspace && receivers.includes(assertion.kind)) return assertion;
  const wanted = isForWorkspace ? 'the workspace fixture' : receivers.map((kind) => KIND_NAMES[kind]).join(' or ');
  throw new TypeError(
    `${name} works on ${wanted}, but got ${assertion ? KIND_NAMES[assertion.kind] : show(receiver)}.`,
  );
}

/** Runs one call of a matcher. Its title, its message and its errors all leave through here, where secrets are blanked. */
export async function judge(
  definition: MatcherDefinition,
  receiver: unknown,
  args: readonly unknown[],
  hostFor: HostFactory,
): Promise<Verdict> {
  const assertion = assertionOn(definition, receiver, args, hostFor);
  const { name, host, secrets } = assertion;
  const { query, state, undrawnImage } = assertion as Partial<ComparingAssertion>;
  const call = `expect(${query?.description ?? assertion.subject}).${host.isNot ? 'not.' : ''}${formatCall(name, ...args)}`;
  const remark = undrawnImage ? ` (${undrawnImage})` : '';
  return host.step(shorten(secrets.blank(call), MAX_TITLE) + remark, async () => {
    try {
      if (state?.pendingStart) await state.pendingStart;
      const verdict = checkVerdict(name, await definition.match(assertion as ComparingAssertion, ...(args as never)));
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
