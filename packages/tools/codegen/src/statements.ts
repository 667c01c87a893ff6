// Puts waits between the moves of a flow, and its ending after them.
import { escapeRegExp, type Screen } from '#screen';
import { BLANK } from '#secrets';
import type { Action } from './action.js';
import { type ActionGroup, groupActions } from './group-actions.js';
import {
  type FlowPoint,
  isAssertion,
  type RecordedAction,
  type RecordedFlow,
  type ScreenSample,
} from './recorded-flow.js';
import { masksOf, type RecordedSnapshot, type SnapshotFormatter } from './snapshot-masks.js';
import { FragmentFinder, textOn } from './text-fragments.js';
import { Variables } from './variables.js';
import { type Wait, type WaitCondition, WaitFinder } from './waits.js';

/** One step of a recorded spec, with what a replay may do about it if it fails. */
export type Statement =
  /** A wait for the first of the conditions. A replay may switch to a later one. */
  | { readonly kind: 'wait'; readonly conditions: Wait['conditions']; readonly timeout: number | undefined }
  /** A wait that is only a precaution. A replay may drop it. */
  | { readonly kind: 'guard'; readonly action: Action }
  /** An input. A replay may replace it with its fallback. */
  | { readonly kind: 'input'; readonly action: Action; readonly fallback?: readonly Action[] | undefined }
  /** An assertion that must hold, or else the replay fails. */
  | { readonly kind: 'assertion'; readonly action: Action }
  /** A snapshot of the screen. A replay may add masks to it, or drop it. */
  | ({ readonly kind: 'snapshot' } & RecordedSnapshot);

export interface SpecBody {
  readonly statements: readonly Statement[];
  readonly variables: Variables;
  /** How long the program took to answer, in all. */
  readonly waited: number;
}

export const WAIT_FOR_STABLE: Statement = { kind: 'guard', action: { kind: 'waitForStable' } };
/** A matcher gives up after five seconds. */
const SLOW_ANSWER = 1500;
const MATCHER_TIMEOUT = 5000;
const ANIMATION_FRAMES = 6;

const timeoutFor = (took: number): number | undefined =>
  took > SLOW_ANSWER ? Math.ceil((3 * took) / MATCHER_TIMEOUT + 1) * MATCHER_TIMEOUT : undefined;

function waitAction(condition: WaitCondition, timeout: number | undefined): Action {
  const { kind, text } = condition;
  if (kind === 'count') return { kind: 'expectCount', text, count: condition.count, timeout };
  if (kind === 'line') return { kind: 'expect', text: new RegExp(`^${escapeRegExp(text)}$`), timeout };
  return { kind: 'expect', text, absent: kind === 'gone', timeout };
}

/** Returns the action that a statement stands for. A replay performs this action, and the spec has its code. */
export function actionOf(statement: Statement, formatSnapshot: SnapshotFormatter): Action {
  if (statement.kind === 'wait') return waitAction(statement.conditions[0], statement.timeout);
  if (statement.kind !== 'snapshot') return statement.action;
  const masks = masksOf(statement, formatSnapshot);
  return { kind: 'snapshot', text: formatSnapshot(statement.screen, masks), masks };
}

class StatementBuilder {
  readonly statements: Statement[] = [];
  waited = 0;
  readonly #fragments: FragmentFinder;
  readonly #variables: Variables;
  readonly #blank: (screen: Screen) => Screen;
  readonly #typed: string[] = [];
  /** Since the last wait. */
  #stale: Screen[] = [];
  /** Those of them that came before the last input began. */
  #beforeInput: Screen[] = [];
  /** These two are since the last input. */
  #samples: ScreenSample[] = [];
  #asserted: unknown[] = [];
  #lastInput: ActionGroup | undefined;
  #hasSnapshot = false;

  /** The samples come with their secrets blanked. `blank` does that for any other screen. */
  constructor(fragments: FragmentFinder, variables: Variables, blank: (screen: Screen) => Screen) {
    this.#variables = variables;
    this.#fragments = fragments;
    this.#blank = blank;
  }

  add(group: ActionGroup): void {
    const [first, ...rest] = group.recorded;
    const { action, screen, samples } = first;
    this.#samples.push(...samples);
    if (action.kind === 'snapshot') {
      // A snapshot masks whole secrets by itself, but not a part of one that the program printed alone.
      const parts = this.#blank(screen).lines.flatMap(({ text }) => this.#variables.partsIn(text));
      this.statements.push({ kind: 'snapshot', screen, masks: [...new Set(parts)] });
      this.#hasSnapshot = true;
    } else if (action.kind === 'expect' || action.kind === 'history') {
      this.statements.push({ kind: 'assertion', action });
      this.#asserted.push(action.text);
    } else {
      const hasWaited = this.#waitUntilReady(screen, group.action.kind === 'choose');
      const passed = hasWaited ? [] : [...this.#stale, ...this.#samples.map((sample) => sample.screen)];
      this.statements.push({ kind: 'input', action: group.action, fallback: group.fallback });
      this.#stale = [
        ...new Set([...passed, screen, ...rest.flatMap((recorded) => recorded.samples.map((sample) => sample.screen))]),
      ];
      this.#beforeInput = [...passed, screen];
      if (group.typed) this.#typed.push(group.typed);
      this.#samples = [];
      this.#asserted = [];
      this.#lastInput = group;
      this.#hasSnapshot = false;
    }
  }

  end({ exit, leaks, end }: RecordedFlow): void {
    this.#samples.push(...end.samples);
    if (!exit) {
      this.#waitUntilReady(end.screen, true);
      return;
    }
    const took = (this.#samples.at(-1) as ScreenSample).time - this.#lastInputTime;
    const status = exit.signal ? { signal: exit.signal } : { exitCode: exit.exitCode };
    this.waited += took;
    this.statements.push({
      kind: 'assertion',
      action: { kind: 'expectExit', status, timeout: timeoutFor(took) },
    });
    // What stood on the alternate screen has gone by now, and so cannot satisfy a wait.
    if (!end.screen.modes.alternateScreen) this.#stale = this.#stale.filter(({ modes }) => !modes.alternateScreen);
    if (!this.#hasSnapshot) this.#addWaits(this.#finder().atExit(), false);
    this.statements.push({ kind: 'assertion', action: { kind: 'expectRestored', ignore: leaks } });
  }

  get #lastInputTime(): number {
    return this.#lastInput?.recorded.at(-1)?.time ?? 0;
  }

  #finder(stale = this.#stale): WaitFinder {
    const typed = this.#lastInput?.typed ? this.#typed : [...this.#typed, ''];
    return new WaitFinder(this.#fragments, { stale: stale.map(this.#blank), samples: this.#samples, typed });
  }

  #addWaits(waits: readonly Wait[], mayBeSlow: boolean): void {
    const isAsserted = ({ text }: WaitCondition): boolean =>
      this.#asserted.some((each) => typeof each === 'string' && (each.includes(text) || text.includes(each)));
    let since = this.#lastInputTime;
    for (const { conditions, time } of waits.filter(
      (wait) => wait.conditions[0].kind === 'count' || !isAsserted(wait.conditions[0]),
    )) {
      const took = mayBeSlow ? Math.max(0, time - since) : 0;
      this.statements.push({ kind: 'wait', conditions, timeout: timeoutFor(took) });
      this.waited += took;
      since += took;
    }
  }

  /** Gives whether the spec now knows where the program is. */
  #waitUntilReady(screen: Screen, waitsByItself: boolean): boolean {
    const finder = this.#finder();
    const sure = this.#hasSnapshot ? [] : finder.beforeInput();
    // What the first keys of a call brought about is a sign too, but the last may still be unanswered.
    const isPartial = !this.#hasSnapshot && sure.length === 0;
    const waits = isPartial ? this.#finder(this.#beforeInput).beforeInput() : sure;
    this.#addWaits(waits, true);
    const before = this.#lastInput?.recorded.at(-1);
    const { raw, echo, alternateScreen } = screen.modes;
    // Some libraries draw their prompt before they stop the echo.
    const listensAnew = echo === false && !alternateScreen && before?.screen.modes.echo !== false;
    if (listensAnew && !waitsByItself)
      this.statements.push({ kind: 'guard', action: { kind: 'expectModes', modes: raw ? { raw } : { echo } } });
    const key = before?.action.kind === 'press' ? before.action.key : before?.action.kind;
    const hasChanged = textOn(screen) !== (before ? textOn(before.screen) : '');
    // A key that follows Escape too closely is read as one with Alt.
    const isUnproven = key === 'Escape' || key === 'resize' || (hasChanged && (key === 'Enter' || !before));
    // Panes are filled one by one, even if they came together this time.
    const isLoading = !before && alternateScreen && (textOn(screen).match(/[┌╭┏╔]/g)?.length ?? 0) > 1;
    const rests =
      !waitsByItself &&
      !this.#hasSnapshot &&
      !this.#isAnimated &&
      (waits.length > 0 ? isPartial || isLoading || finder.isDrawnInBursts : isUnproven);
    if (rests) this.statements.push(WAIT_FOR_STABLE);
    return this.#hasSnapshot || rests || waits.length > 0;
  }

  get #isAnimated(): boolean {
    const times = [...new Set(this.#samples.map(({ time }) => time))];
    const span = (times.at(-1) ?? 0) - (times.at(-ANIMATION_FRAMES) ?? 0);
    return times.length > ANIMATION_FRAMES && span > 250 && span < 200 * ANIMATION_FRAMES;
  }
}

/** `conceal` is told the secrets that were typed, and returns a function that blanks them on a screen. */
export function buildSpecBody(
  flow: RecordedFlow,
  registerSecrets: (secrets: readonly string[]) => (screen: Screen) => Screen,
): SpecBody {
  const variables = new Variables();
  // The first pass finds the secrets, since an earlier move may hold one that only a later move shows to be one.
  groupActions(flow.actions, flow.end, variables);
  const secrets = variables.all.map(({ value }) => value);
  const blank = registerSecrets(secrets);
  const blanked = <T extends FlowPoint>(moment: T): T => ({
    ...moment,
    samples: moment.samples.map((sample) => ({ ...sample, screen: blank(sample.screen) })),
  });
  const builder = new StatementBuilder(
    new FragmentFinder([...flow.local, ...(secrets.length > 0 ? [BLANK] : [])]),
    variables,
    blank,
  );
  for (const group of groupActions(flow.actions, flow.end, variables))
    builder.add({ ...group, recorded: group.recorded.map(blanked) as [RecordedAction] });
  builder.end({ ...flow, end: blanked(flow.end) });
  return { statements: builder.statements, variables, waited: builder.waited };
}

/** The text on the screen that is most worth asserting. */
export function suggestText({
  actions,
  end,
  local,
}: Pick<RecordedFlow, 'actions' | 'local'> & { end: FlowPoint }): string {
  const fragments = new FragmentFinder(local);
  const lastInput = actions.findLast(({ action }) => !isAssertion(action));
  const best = (stale: readonly Screen[]): string | undefined =>
    new WaitFinder(fragments, { stale, samples: end.samples, typed: [] }).fresh[0]?.text;
  return best(lastInput ? [lastInput.screen] : []) ?? best([]) ?? '';
}
