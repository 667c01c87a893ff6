// Puts waits between the moves of a flow, and its ending after them.
import { escapeRegExp, type Screen } from '#screen';
import { BLANK } from '#secrets';
import { formatCall, formatValue } from '#values';
import { type ActionGroup, movesOf } from './group-actions.js';
import { codeOf, duration, terminalCall, terminalExpect } from './print-action.js';
import { type FlowPoint, isClaim, type RecordedAction, type RecordedFlow, type Sample } from './recorded-flow.js';
import type { Snapshot } from './snapshot-masks.js';
import { Phrases, textOn } from './text-fragments.js';
import { Variables } from './variables.js';
import { type Claim, type Wait, WaitFinder } from './waits.js';

export type Statement =
  /** A replay may take another claim. */
  | { readonly kind: 'wait'; readonly claims: Wait['claims']; readonly timeout: number | undefined }
  /** A replay may drop it. */
  | { readonly kind: 'guard'; readonly code: string }
  | { readonly kind: 'input'; readonly code: string; readonly fallback?: string | undefined }
  | { readonly kind: 'assertion'; readonly code: string }
  | ({ readonly kind: 'snapshot' } & Snapshot);

export interface SpecBody {
  readonly statements: readonly Statement[];
  readonly variables: Variables;
  /** How long the program took to answer, in all. */
  readonly waited: number;
}

export const STABLE: Statement = { kind: 'guard', code: terminalCall('waitForStable') };
/** A matcher gives up after five seconds. */
const SLOW = 1500;
const MATCHER_TIMEOUT = 5000;
const ANIMATED = 6;

const timeoutFor = (took: number): number | undefined =>
  took > SLOW ? Math.ceil((3 * took) / MATCHER_TIMEOUT + 1) * MATCHER_TIMEOUT : undefined;

export function claimCode(claim: Claim, timeout: number | undefined): string {
  if (claim.kind === 'line')
    return codeOf({ kind: 'expect', text: new RegExp(`^${escapeRegExp(claim.text)}$`), timeout });
  if (claim.kind !== 'count')
    return codeOf({ kind: 'expect', text: claim.text, absent: claim.kind === 'gone', timeout });
  const matcher = formatCall('toHaveCount', claim.count, { timeout: duration(timeout) });
  return `await expect(terminal.getByText(${formatValue(claim.text)})).${matcher};`;
}

class Writer {
  readonly statements: Statement[] = [];
  waited = 0;
  readonly #phrases: Phrases;
  readonly #blank: (screen: Screen) => Screen;
  readonly #typed: string[] = [];
  /** Since the last wait. */
  #stale: Screen[] = [];
  /** Those of them that came before the last input began. */
  #beforeInput: Screen[] = [];
  /** These two are since the last input. */
  #samples: Sample[] = [];
  #asserted: unknown[] = [];
  #lastInput: ActionGroup | undefined;
  #isKnown = false;

  /** The samples come with their secrets blanked. `blank` does that for any other screen. */
  constructor(phrases: Phrases, blank: (screen: Screen) => Screen) {
    this.#phrases = phrases;
    this.#blank = blank;
  }

  add(move: ActionGroup): void {
    const [first, ...rest] = move.takes;
    const { action, screen, samples } = first;
    this.#samples.push(...samples);
    if (action.kind === 'snapshot') {
      this.statements.push({ kind: 'snapshot', screen, masks: [] });
      this.#isKnown = true;
    } else if (action.kind === 'expect' || action.kind === 'history') {
      this.statements.push({ kind: 'assertion', code: move.code });
      this.#asserted.push(action.text);
    } else {
      const hasWaited = this.#waitUntilReady(screen, /\.choose\(/.test(move.code));
      const passed = hasWaited ? [] : [...this.#stale, ...this.#samples.map((sample) => sample.screen)];
      this.statements.push({ kind: 'input', code: move.code, fallback: move.fallback });
      this.#stale = [
        ...new Set([...passed, screen, ...rest.flatMap((take) => take.samples.map((sample) => sample.screen))]),
      ];
      this.#beforeInput = [...passed, screen];
      if (move.typed) this.#typed.push(move.typed);
      this.#samples = [];
      this.#asserted = [];
      this.#lastInput = move;
      this.#isKnown = false;
    }
  }

  end({ exit, leaks, end }: RecordedFlow): void {
    this.#samples.push(...end.samples);
    if (!exit) {
      this.#waitUntilReady(end.screen, true);
      return;
    }
    const took = (this.#samples.at(-1) as Sample).time - this.#lastInputTime;
    const status = exit.signal ? { signal: exit.signal } : { exitCode: exit.exitCode };
    this.waited += took;
    this.statements.push({
      kind: 'assertion',
      code: terminalExpect('toHaveExited', status, { timeout: duration(timeoutFor(took)) }),
    });
    // What stood on the alternate screen has gone by now, and so cannot satisfy a wait.
    if (!end.screen.modes.alternateScreen) this.#stale = this.#stale.filter(({ modes }) => !modes.alternateScreen);
    if (!this.#isKnown) this.#addWaits(this.#finder().atExit(), false);
    const comment =
      leaks.length > 0 ? '// The program leaves these changed. Mend that, and then remove them here.\n' : '';
    const restored = terminalExpect('toBeRestored', { ignore: leaks.length > 0 ? leaks : undefined });
    this.statements.push({ kind: 'assertion', code: comment + restored });
  }

  get #lastInputTime(): number {
    return this.#lastInput?.takes.at(-1)?.time ?? 0;
  }

  #finder(stale = this.#stale): WaitFinder {
    const typed = this.#lastInput?.typed ? this.#typed : [...this.#typed, ''];
    return new WaitFinder(this.#phrases, { stale: stale.map(this.#blank), samples: this.#samples, typed });
  }

  #addWaits(waits: readonly Wait[], mayBeSlow: boolean): void {
    const isAsserted = ({ text }: Claim): boolean =>
      this.#asserted.some((each) => typeof each === 'string' && (each.includes(text) || text.includes(each)));
    let since = this.#lastInputTime;
    for (const { claims, time } of waits.filter(
      (wait) => wait.claims[0].kind === 'count' || !isAsserted(wait.claims[0]),
    )) {
      const took = mayBeSlow ? Math.max(0, time - since) : 0;
      this.statements.push({ kind: 'wait', claims, timeout: timeoutFor(took) });
      this.waited += took;
      since += took;
    }
  }

  /** Gives whether the spec now knows where the program is. */
  #waitUntilReady(screen: Screen, waitsByItself: boolean): boolean {
    const finder = this.#finder();
    const sure = this.#isKnown ? [] : finder.beforeInput();
    // What the first keys of a call brought about is a sign too, but the last may still be unanswered.
    const isPartial = !this.#isKnown && sure.length === 0;
    const waits = isPartial ? this.#finder(this.#beforeInput).beforeInput() : sure;
    this.#addWaits(waits, true);
    const before = this.#lastInput?.takes.at(-1);
    const { raw, echo, alternateScreen } = screen.modes;
    // Some libraries draw their prompt before they stop the echo.
    const listensAnew = echo === false && !alternateScreen && before?.screen.modes.echo !== false;
    if (listensAnew && !waitsByItself)
      this.statements.push({ kind: 'guard', code: terminalExpect('toHaveModes', raw ? { raw } : { echo }) });
    const key = before?.action.kind === 'press' ? before.action.key : before?.action.kind;
    const hasChanged = textOn(screen) !== (before ? textOn(before.screen) : '');
    // A key that follows Escape too closely is read as one with Alt.
    const isUnproven = key === 'Escape' || key === 'resize' || (hasChanged && (key === 'Enter' || !before));
    // Panes are filled one by one, even if they came together this time.
    const isLoading = !before && alternateScreen && (textOn(screen).match(/[┌╭┏╔]/g)?.length ?? 0) > 1;
    const rests =
      !waitsByItself &&
      !this.#isKnown &&
      !this.#isAnimated &&
      (waits.length > 0 ? isPartial || isLoading || finder.isPiecemeal : isUnproven);
    if (rests) this.statements.push(STABLE);
    return this.#isKnown || rests || waits.length > 0;
  }

  get #isAnimated(): boolean {
    const times = [...new Set(this.#samples.map(({ time }) => time))];
    const span = (times.at(-1) ?? 0) - (times.at(-ANIMATED) ?? 0);
    return times.length > ANIMATED && span > 250 && span < 200 * ANIMATED;
  }
}

/** `conceal` is told the secrets that were typed, and returns a function that blanks them on a screen. */
export function scriptOf(
  flow: RecordedFlow,
  conceal: (secrets: readonly string[]) => (screen: Screen) => Screen,
): SpecBody {
  const variables = new Variables();
  // The first pass finds the secrets, since an earlier move may hold one that only a later move shows to be one.
  movesOf(flow.takes, flow.end, variables);
  const secrets = variables.all.map(({ value }) => value);
  const blank = conceal(secrets);
  const blanked = <T extends FlowPoint>(moment: T): T => ({
    ...moment,
    samples: moment.samples.map((sample) => ({ ...sample, screen: blank(sample.screen) })),
  });
  const writer = new Writer(new Phrases([...flow.local, ...(secrets.length > 0 ? [BLANK] : [])]), blank);
  for (const move of movesOf(flow.takes, flow.end, variables))
    writer.add({ ...move, takes: move.takes.map(blanked) as [RecordedAction] });
  writer.end({ ...flow, end: blanked(flow.end) });
  return { statements: writer.statements, variables, waited: writer.waited };
}

/** The text on the screen that is most worth asserting. */
export function suggestText({ takes, end, local }: Pick<RecordedFlow, 'takes' | 'local'> & { end: FlowPoint }): string {
  const phrases = new Phrases(local);
  const lastInput = takes.findLast(({ action }) => !isClaim(action));
  const best = (stale: readonly Screen[]): string | undefined =>
    new WaitFinder(phrases, { stale, samples: end.samples, typed: [] }).fresh[0]?.text;
  return best(lastInput ? [lastInput.screen] : []) ?? best([]) ?? '';
}
