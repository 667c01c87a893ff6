// Turns a recorded flow into the statements of a spec: its inputs, the waits between them, and the checks of its exit.
import { escapeRegExp, type Screen } from '#screen';
import { BLANK } from '#secrets';
import type { Action } from './action.js';
import { type FileAssertion, fileAssertions, MAX_FILE_ASSERTIONS } from './file-assertions.js';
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
  /** A wait for the first of the conditions. A replay may switch to a later one. `screen` is what was waited for. */
  | {
      readonly kind: 'wait';
      readonly conditions: Wait['conditions'];
      readonly timeout: number | undefined;
      readonly screen: Screen;
    }
  /** A wait that is only a precaution. A replay may drop it. */
  | { readonly kind: 'guard'; readonly action: Action }
  /** An input. A replay may replace it with its fallback. */
  | { readonly kind: 'input'; readonly action: Action; readonly fallback?: readonly Action[] | undefined }
  /** An assertion that must hold, or else the replay fails. */
  | { readonly kind: 'assertion'; readonly action: Action }
  /** An assertion on a file. A replay may weaken or drop it, if the file's text or name varies. */
  | { readonly kind: 'file'; readonly action: FileAssertion }
  /** A snapshot of the screen. A replay may add masks to it, or drop it. */
  | ({ readonly kind: 'snapshot' } & RecordedSnapshot);

export interface SpecBody {
  readonly statements: readonly Statement[];
  readonly variables: Variables;
  /** The number of changed files that have no assertion, because there were too many. */
  readonly unassertedFiles: number;
  /** The total time for which the recording waited on the program, in milliseconds. It decides the test's timeout. */
  readonly waited: number;
}

export const WAIT_FOR_STABLE: Statement = { kind: 'guard', action: { kind: 'waitForStable' } };
/**
 * A wait that took longer than this, in milliseconds, gets a timeout of its own, since the default could be too short.
 */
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
  /** The screens since the last wait. The program may still be showing any of them, so no wait may pass on one. */
  #stale: Screen[] = [];
  /** The stale screens that came before the first key of the last input. */
  #beforeInput: Screen[] = [];
  /** The screens since the last input. */
  #samples: ScreenSample[] = [];
  /** The texts that the user has asserted since the last input. They need no wait of their own. */
  #asserted: unknown[] = [];
  #lastInput: ActionGroup | undefined;
  /** True if a snapshot was taken since the last input. It waits for the whole screen, so no other wait is needed. */
  #hasSnapshot = false;

  /** `blank` hides the secrets on a screen. The samples that `add` and `end` are given must be blanked already. */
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
    // The alternate screen is gone after the exit, so its text cannot satisfy a wait too early.
    if (!end.screen.modes.alternateScreen) this.#stale = this.#stale.filter(({ modes }) => !modes.alternateScreen);
    if (!this.#hasSnapshot) this.#addWaits(this.#finder().atExit(), end.screen, false);
    this.statements.push({ kind: 'assertion', action: { kind: 'expectRestored', ignore: leaks } });
  }

  get #lastInputTime(): number {
    return this.#lastInput?.recorded.at(-1)?.time ?? 0;
  }

  #finder(stale = this.#stale): WaitFinder {
    const typed = this.#lastInput?.typed ? this.#typed : [...this.#typed, ''];
    return new WaitFinder(this.#fragments, { stale: stale.map(this.#blank), samples: this.#samples, typed });
  }

  #addWaits(waits: readonly Wait[], screen: Screen, mayBeSlow: boolean): void {
    const isAsserted = ({ text }: WaitCondition): boolean =>
      this.#asserted.some((each) => typeof each === 'string' && (each.includes(text) || text.includes(each)));
    let since = this.#lastInputTime;
    for (const { conditions, time } of waits.filter(
      (wait) => wait.conditions[0].kind === 'count' || !isAsserted(wait.conditions[0]),
    )) {
      const took = mayBeSlow ? Math.max(0, time - since) : 0;
      this.statements.push({ kind: 'wait', conditions, timeout: timeoutFor(took), screen });
      this.waited += took;
      since += took;
    }
  }

  /**
   * Adds the waits that must come before the next input, and returns true if the spec then has waited for anything.
   * `waitsByItself` is true if what follows needs no guard, as `choose` does not.
   */
  #waitUntilReady(screen: Screen, waitsByItself: boolean): boolean {
    const finder = this.#finder();
    const sure = this.#hasSnapshot ? [] : finder.beforeInput();
    // Failing that, wait for what the last input's earlier keys drew. Its final key may then still be unanswered.
    const isPartial = !this.#hasSnapshot && sure.length === 0;
    const waits = isPartial ? this.#finder(this.#beforeInput).beforeInput() : sure;
    this.#addWaits(waits, screen, true);
    const before = this.#lastInput?.recorded.at(-1);
    const { raw, echo, alternateScreen } = screen.modes;
    // Some libraries draw their prompt before they turn the echo off, so the prompt does not show that they are ready.
    const echoWentOff = echo === false && !alternateScreen && before?.screen.modes.echo !== false;
    if (echoWentOff && !waitsByItself)
      this.statements.push({ kind: 'guard', action: { kind: 'expectModes', modes: raw ? { raw } : { echo } } });
    const key = before?.action.kind === 'press' ? before.action.key : before?.action.kind;
    const hasChanged = textOn(screen) !== (before ? textOn(before.screen) : '');
    // These inputs need a pause even if no text can be waited for. A key right after Escape would be read as Alt+key.
    const needsPause =
      key === 'Escape' || key === 'resize' || (hasChanged && (key === 'Enter' || key === 'write' || !before));
    // A program with several panes fills them one by one, even if they appeared together in this recording.
    const isLoading = !before && alternateScreen && (textOn(screen).match(/[┌╭┏╔]/g)?.length ?? 0) > 1;
    const waitsForStable =
      !waitsByItself &&
      !this.#hasSnapshot &&
      !this.#isAnimated &&
      (waits.length > 0 ? isPartial || isLoading || finder.isDrawnInBursts : needsPause);
    if (waitsForStable) this.statements.push(WAIT_FOR_STABLE);
    return this.#hasSnapshot || waitsForStable || waits.length > 0;
  }

  /** True if the screen kept changing at a steady, quick rate, so that `waitForStable` might never return. */
  get #isAnimated(): boolean {
    const times = [...new Set(this.#samples.map(({ time }) => time))];
    const span = (times.at(-1) ?? 0) - (times.at(-ANIMATION_FRAMES) ?? 0);
    return times.length > ANIMATION_FRAMES && span > 250 && span < 200 * ANIMATION_FRAMES;
  }
}

/** Puts a mark in front of each write that a later assertion counts from. */
function withMarks(statements: readonly Statement[]): Statement[] {
  const used = statements.map(
    (each) => each.kind === 'assertion' && each.action.kind === 'history' && each.action.since,
  );
  return statements.flatMap((each): Statement[] => {
    const name = each.kind === 'input' && each.action.kind === 'write' && each.action.mark;
    return name && used.includes(name) ? [{ kind: 'input', action: { kind: 'mark', name } }, each] : [each];
  });
}

function assertionsOnFiles(
  { files, local }: RecordedFlow,
  statements: readonly Statement[],
  variables: Variables,
): FileAssertion[] {
  if (!files) return [];
  const typed = statements.flatMap((each) =>
    each.kind === 'input' && 'text' in each.action && each.action.kind !== 'write' ? String(each.action.text) : [],
  );
  return fileAssertions(files.before, files.after, {
    inputs: [...typed, ...files.args],
    // A program may store a secret in any encoding, so once there is one, no text of a file is safe to write.
    isPrivate: (text) => variables.all.length > 0 || local.some((each) => text.includes(each)),
  });
}

/**
 * Builds the statements of a spec from a recorded flow. `registerSecrets` is called with the secrets that were typed,
 * and returns a function that blanks them on a screen.
 */
export function buildSpecBody(
  flow: RecordedFlow,
  registerSecrets: (secrets: readonly string[]) => (screen: Screen) => Screen,
): SpecBody {
  const variables = new Variables();
  // This first pass only collects the secrets, since an early input may hold a text that a later one shows to be
  // secret.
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
  const onFiles = assertionsOnFiles(flow, builder.statements, variables);
  const kept = onFiles.slice(0, MAX_FILE_ASSERTIONS).sort((a, b) => (a.path < b.path ? -1 : 1));
  return {
    statements: [...withMarks(builder.statements), ...kept.map((action): Statement => ({ kind: 'file', action }))],
    variables,
    waited: builder.waited,
    unassertedFiles: onFiles.length - kept.length,
  };
}

/** Returns the text on the screen that is most worth asserting. It prefers text that the last input brought up. */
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
