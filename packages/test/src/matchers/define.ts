import { expect as browserExpect, type ExpectMatcherState, type MatcherReturnType } from '@playwright/test';
import { letOthersRun, subjectOf } from '#driver';
import { formatCall, shorten, show } from '#values';
import { CallSite } from '../call-site.js';
import { Assertion, type ReceiverKind } from './assertion.js';

/** A matcher as Playwright's `expect.extend` takes it. */
export type Matcher<R, Args extends unknown[]> = (
  this: ExpectMatcherState,
  receiver: R,
  ...args: Args
) => Promise<MatcherReturnType>;

const SHARED_WITH_BROWSER = [
  'toBeVisible',
  'toBeHidden',
  'toHaveCount',
  'toHaveText',
  'toContainText',
  'toHaveTitle',
  'toHaveScreenshot',
];
const KIND_NAMES = { terminal: 'a terminal', locator: 'a locator', stream: 'terminal.stdout or terminal.stderr' };

/** Overriding a name replaces Playwright's matcher, so its own receivers are handed back to it. */
async function forward(
  name: string,
  state: ExpectMatcherState,
  receiver: unknown,
  args: unknown[],
): Promise<MatcherReturnType> {
  const matchers = browserExpect.configure({ timeout: state.timeout })(receiver);
  try {
    await Reflect.get(state.isNot ? matchers.not : matchers, name)(...args);
    return { pass: !state.isNot, message: () => '' };
  } catch (error) {
    return { pass: state.isNot, message: () => (error as Error).message };
  }
}

export function defineMatcher<Args extends unknown[]>(
  name: string,
  kinds: readonly ReceiverKind[],
  body: (assertion: Assertion, ...args: Args) => Promise<MatcherReturnType>,
): Matcher<unknown, Args> {
  return async function (receiver, ...args) {
    const site = new CallSite();
    const isBrowsers = typeof receiver === 'object' && receiver !== null && 'locator' in receiver;
    if (isBrowsers && SHARED_WITH_BROWSER.includes(name)) return forward(name, this, receiver, args);
    const about = subjectOf(receiver);
    const assertion = about && new Assertion(name, this, about, site);
    if (!assertion || !kinds.includes(assertion.kind)) {
      const got = assertion ? KIND_NAMES[assertion.kind] : show(receiver);
      throw site.blame(
        new TypeError(`${name} works on ${kinds.map((kind) => KIND_NAMES[kind]).join(' or ')}, but got ${got}.`),
      );
    }
    const { stage, state, query } = assertion;
    const subject = query?.description ?? assertion.subject;
    const call = state.secrets.blank(`expect(${subject}).${this.isNot ? 'not.' : ''}${formatCall(name, ...args)}`);
    const title = shorten(call, 200);
    const end = stage?.tracer.beginStep(title, assertion);
    const judge = async (): Promise<MatcherReturnType> => {
      try {
        return await body(assertion, ...args);
      } catch (error) {
        throw site.blame(stage?.censor(error) ?? error);
      } finally {
        end?.();
        await letOthersRun();
      }
    };
    return stage ? stage.assertions.track(title, judge()) : judge();
  };
}
