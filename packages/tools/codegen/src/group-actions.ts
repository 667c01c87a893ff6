// Joins single keys into the calls that a person would have written.
import { fitOf, isAsGood, labelOf, recognizeMenu, Tier } from '#driver/menus';
import { keyOf } from '#headed';
import type { Screen } from '#screen';
import { occurrences } from '#values';
import type { Action } from './action.js';
import type { FlowPoint, RecordedAction } from './recorded-flow.js';
import { FragmentFinder, hasWords, textOn } from './text-fragments.js';
import { isEchoed, isHidden, isMasked, isUnchanged, secretWords } from './typing.js';
import type { Variables } from './variables.js';
import { hasAnswered } from './waits.js';

/** One call in the spec, with the recorded actions that it replaces. */
export interface ActionGroup {
  readonly action: Action;
  readonly recorded: readonly [RecordedAction, ...RecordedAction[]];
  /** The text that was typed, unless it is a secret. Waits must not take its echo for an answer. */
  readonly typed?: string | undefined;
  /** The original keys or click, for a replay in which `action` fails. */
  readonly fallback?: readonly Action[];
}

/** The keys that move a menu's highlight, forwards (1) or backwards (-1). */
const DIRECTIONS: Readonly<Record<string, 1 | -1>> = {
  ArrowDown: 1,
  ArrowRight: 1,
  j: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
  k: -1,
};
/** The keys that pick a menu's entry, with the names that `choose` knows them by. */
const CONFIRMS: Readonly<Record<string, string>> = { Enter: 'Enter', ' ': 'Space', Space: 'Space' };
/** The keys that edit a field without leaving it. */
const EDITS = /^(ArrowLeft|ArrowRight|Home|End|Backspace|Delete|Control\+[ABEFTW])$/;
const REPEATABLE = /^(Arrow|Backspace$|Delete$|Tab$)/;

const keyOfAction = (action: Action | undefined): string =>
  (action?.kind === 'press' || action?.kind === 'type' ? keyOf(action) : undefined) ?? '';

const pressAction = (key: string, times: number): Action => ({
  kind: 'press',
  key: key === ' ' ? 'Space' : key,
  times,
});

class ActionGrouper {
  readonly #actions: readonly RecordedAction[];
  readonly #end: FlowPoint;
  readonly #variables: Variables;
  readonly #fragments = new FragmentFinder([]);
  /**
   * True while the user is still in a secret's field: only editing keys have been pressed since the secret was typed.
   */
  #isInSecret = false;

  constructor(actions: readonly RecordedAction[], end: FlowPoint, variables: Variables) {
    this.#actions = actions;
    this.#end = end;
    this.#variables = variables;
  }

  groups(from: number): ActionGroup[] {
    const groups: ActionGroup[] = [];
    for (let at = from; at < this.#actions.length; at += groups.at(-1)?.recorded.length ?? 1)
      groups.push(this.#choice(at) ?? this.#text(at) ?? this.#repeat(at) ?? this.#single(at));
    return groups;
  }

  /** Returns the screen just before an action. Past the last action, that is the final screen. */
  #screen(at: number): Screen {
    return (this.#actions[at] ?? this.#end).screen;
  }

  /** Returns every distinct row of the screens up to the start of an action. */
  #shownUpTo(at: number): string {
    const rows = this.#actions.slice(0, at + 1).flatMap(({ screen }) => textOn(screen).split('\n'));
    return [...new Set(rows)].join('\n');
  }

  #key(at: number): string {
    return keyOfAction(this.#actions[at]?.action);
  }

  #slice(from: number, to: number): ActionGroup['recorded'] {
    return this.#actions.slice(from, to) as [RecordedAction];
  }

  /** Turns arrow keys in a menu into a `choose`, if some label names the highlighted entry better than any other. */
  #choice(from: number): ActionGroup | undefined {
    let to = from;
    while (Object.hasOwn(DIRECTIONS, this.#key(to))) to++;
    const keys = Array.from({ length: to - from }, (_, index) => this.#key(from + index));
    const first = this.#screen(from);
    const last = this.#screen(to);
    if (to === from || isEchoed(keys.join(''), first, last)) return undefined;
    const press = Object.hasOwn(CONFIRMS, this.#key(to)) && (CONFIRMS[this.#key(to)] as string);
    // An editor may highlight the line that its cursor is in, which must not be taken for a menu.
    if (!press && last.cursor.visible && first.cursor.row !== last.cursor.row) return undefined;
    const screens = Array.from({ length: keys.length + 1 }, (_, index) => this.#screen(from + index));
    const menu = recognizeMenu(
      screens,
      keys.map((key) => DIRECTIONS[key] as 1 | -1),
    );
    const short = labelOf(menu?.entry ?? '');
    const pieces = this.#fragments.inText(hasWords(short) ? short : (menu?.entry ?? '')).map(({ text }) => text);
    if (hasWords(short) && this.#fragments.isSteady(short)) pieces.push(short);
    const label = pieces
      .sort((a, b) => b.length - a.length)
      .find((text) => {
        const fit = fitOf({ text: menu?.entry ?? '' }, text);
        const isBeaten = (other: string): boolean => {
          const otherFit = fitOf({ text: other }, text);
          return isAsGood(fit, otherFit) && !isAsGood(otherFit, fit);
        };
        return fit.tier >= Tier.words && menu?.others.every(isBeaten);
      });
    if (!label) return undefined;
    const fallback = [...keys, ...(press ? [press] : [])].map((key) => pressAction(key, 1));
    return {
      action: { kind: 'choose', label, press },
      recorded: this.#slice(from, press ? to + 1 : to),
      fallback,
    };
  }

  /**
   * Joins typed characters into one text, with each Backspace applied. The text ends where the typing ends or the
   * program answers, and `to` is the index of the first action after it.
   */
  #typedText(from: number): { text: string; to: number } {
    const characters: string[] = [];
    const first = this.#actions[from]?.action;
    if (first?.kind === 'paste' || (first?.kind === 'type' && first.secret)) return { text: first.text, to: from + 1 };
    let to = from;
    for (; to < this.#actions.length; to++) {
      const { action } = this.#actions[to] as RecordedAction;
      const start = this.#screen(from);
      const before = this.#screen(to - 1);
      const now = this.#screen(to);
      const text = characters.join('');
      const isField = (): boolean =>
        isEchoed(text, start, now) || isMasked(text, start, now) || isUnchanged(start, now);
      if (keyOfAction(action) === 'Backspace' && characters.length > 1 && isField()) {
        characters.pop();
        continue;
      }
      if (action.kind !== 'type' || action.secret) break;
      const isNewPrompt = to > from && before.modes.echo !== now.modes.echo;
      if (isNewPrompt || (to > from && this.#wasCommand(text, from, to))) break;
      characters.push(...action.text);
    }
    return { text: characters.join(''), to };
  }

  /** True if the program treated the last character as a command and not as text, as Vim does with `i`. */
  #wasCommand(text: string, from: number, to: number): boolean {
    if (!hasAnswered(this.#fragments, this.#screen(to - 1), this.#screen(to), text)) return false;
    if (text.trim() === '') return true;
    // A password field may answer with a hint, such as "Too short", while the typing goes on.
    if (isMasked(text, this.#screen(from), this.#screen(to)) && !this.#screen(to).modes.alternateScreen) return false;
    const next = this.#actions[to]?.action;
    return (
      !isEchoed(text + (next?.kind === 'type' ? next.text : ''), this.#screen(from), this.#screen(to + 1)) &&
      !(text.length > 1 && isEchoed(text, this.#screen(from), this.#screen(to)))
    );
  }

  /** Turns typing into a `type`, `submit` or `paste`, or into key presses if the characters were commands. */
  #text(from: number): ActionGroup | undefined {
    const { action } = this.#actions[from] as RecordedAction;
    if (action.kind !== 'type' && action.kind !== 'paste') return undefined;
    const { text, to } = this.#typedText(from);
    const before = this.#screen(from);
    const after = this.#screen(to);
    const isSubmitted = this.#key(to) === 'Enter';
    const isSecret =
      text.trim() !== '' && (action.secret || this.#isInSecret || isHidden(text, before, after, isSubmitted));
    const joins = action.kind === 'type' && isSubmitted && !hasAnswered(this.#fragments, before, after, text);
    const recorded = this.#slice(from, joins ? to + 1 : to);
    const verb = joins ? 'submit' : action.kind;
    this.#isInSecret = Boolean(isSecret) && !joins;
    if (isSecret) {
      this.#variables.add(text, secretWords(before), () => this.#shownUpTo(from));
      return { action: { kind: verb, text, secret: true }, recorded };
    }
    const isKey =
      verb === 'type' &&
      new Set(text).size === 1 &&
      !(isEchoed(text, before, after) && !hasAnswered(this.#fragments, before, after, text));
    if (isKey && (text.length === 1 || text.length > 2))
      return { action: pressAction([...text][0] as string, [...text].length), recorded };
    return { action: { kind: verb, text, secret: this.#variables.appearIn(text) }, recorded, typed: text };
  }

  /** Joins presses of the same arrow or editing key into one action with a count. */
  #repeat(from: number): ActionGroup | undefined {
    const key = this.#key(from);
    this.#isInSecret &&= EDITS.test(key);
    if (!REPEATABLE.test(key)) return undefined;
    let to = from;
    while (this.#key(to) === key) to++;
    return { action: pressAction(key, to - from), recorded: this.#slice(from, to) };
  }

  /** Keeps an action as it is, except that a click on a text that is on the screen only once is made by that text. */
  #single(at: number): ActionGroup {
    const { action, screen } = this.#actions[at] as RecordedAction;
    const plain = { action, recorded: this.#slice(at, at + 1) };
    if (action.kind !== 'click' || action.button !== 'left') return plain;
    const line = screen.line(action.at.row);
    const index = line.indexOf(action.at.col);
    const pieces = this.#fragments.inText(line.text).map(({ text }) => text);
    const text = [...pieces.flatMap((piece) => piece.split(' ')), ...pieces].find((piece) => {
      const start = line.text.indexOf(piece);
      return (
        hasWords(piece) && start <= index && index < start + piece.length && occurrences(textOn(screen), piece) === 1
      );
    });
    return text ? { ...plain, action: { kind: 'clickText', text }, fallback: [action] } : plain;
  }
}

/** Groups the actions from an index on. It adds the secrets that it finds among them to `variables`. */
export function groupActions(
  actions: readonly RecordedAction[],
  end: FlowPoint,
  variables: Variables,
  from = 0,
): ActionGroup[] {
  return new ActionGrouper(actions, end, variables).groups(from);
}
