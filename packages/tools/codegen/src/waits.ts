// Chooses what a spec waits for: text that the program printed since the last wait, and never the echo.
import { type Screen, steadyLetters } from '#screen';
import { occurrences } from '#values';
import type { ScreenSample } from './recorded-flow.js';
import {
  type FragmentFinder,
  hasWords,
  type RowMotion,
  shows,
  type TextFragment,
  textOn,
  wordsOf,
} from './text-fragments.js';

/** What a spec can wait for: a text to appear, to be a whole row, to be gone, or to appear a number of times. */
export type WaitCondition =
  | { readonly kind: 'text' | 'line' | 'gone'; readonly text: string }
  | { readonly kind: 'count'; readonly text: string; readonly count: number };

export interface Wait {
  /** The conditions, best first. The spec uses the first, and a replay in which that fails tries the others. */
  readonly conditions: readonly [WaitCondition, ...WaitCondition[]];
  /** The time at which the first condition became true. */
  readonly time: number;
}

/** The screens that a program showed between the spec's last wait and the one that is being chosen. */
export interface ScreenSequence {
  /** The screens up to the latest input. A wait that one of them satisfies proves nothing. */
  readonly stale: readonly Screen[];
  /** The screens since the latest input, ending with the current one. */
  readonly samples: readonly ScreenSample[];
  /** Every text that has been typed and echoed. The last is that of the latest input, and is empty if it typed none. */
  readonly typed: readonly string[];
}

const MAX_WAITS = 3;
const MAX_CONDITIONS = 24;
/** Text that appears more than this many milliseconds after other text belongs to a new burst of output. */
const BURST_GAP = 15;
/** Matches the start of a menu's entry that is selected or ticked. Any other symbol there may be a spinner. */
const MARKER = /^(?:[❯>›»▶▸►→➜●◉◼■☑☒✔✓] ?|-> |>> |[[(][ xX*•✓✔][\])] )+[◯○◻]? ?[^\s]/u;
const COUNTER = /^\d+\/\d+$/;
/** Help such as "↑↓ to move". Many screens of a program share it, so it makes a poor wait. */
const KEY_HINT = /[↑↓←→⏎]|\b(enter|space|esc|ctrl|arrow)\b/i;

export function holds(condition: WaitCondition, screen: Screen): boolean {
  if (condition.kind === 'count') return occurrences(textOn(screen), condition.text) === condition.count;
  if (condition.kind === 'line') return screen.lines.some(({ text }) => text.trimEnd() === condition.text);
  return shows(screen, condition.text) === (condition.kind === 'text');
}

/**
 * True if a text has a part that was neither on the stale screens nor typed, so that the program has just printed it.
 */
function isFresh(text: string, stale: readonly Screen[], typed: readonly string[]): boolean {
  const isOld = (part: string): boolean => stale.some((screen) => shows(screen, part));
  if (isOld(text)) return false;
  const latest = wordsOf(typed.at(-1) ?? '');
  const wasThere = (word: string): boolean => stale.some((screen) => wordsOf(textOn(screen)).includes(word));
  // A word is also an echo if the typing was inserted into a word that was already on the screen.
  const isEcho = (word: string): boolean =>
    typed.some((each) => each.includes(word)) ||
    latest.some((part) => word.includes(part) && (part.length > 1 || wasThere(word.replace(part, ''))));
  if (COUNTER.test(text)) return !isEcho(text);
  return text
    .replace(/[\p{L}\p{N}]+/gu, (word) => (isEcho(word) ? '\0' : word))
    .split('\0')
    .map((piece) => piece.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, ''))
    .some((piece) => hasWords(piece) && !isOld(piece));
}

/**
 * Returns the fragments that were on every stale screen and are gone now. It ignores the row that was typed in, where
 * the first key removes a placeholder, and a screen that may simply have scrolled.
 */
function goneFrom(fragments: FragmentFinder, stale: readonly Screen[], now: Screen, typed: string): TextFragment[] {
  const hasScrolled = !now.modes.alternateScreen && now.cursor.row === now.rows - 1;
  if (hasScrolled) return [];
  const isTypedIn = (row: number): boolean =>
    row === now.cursor.row || (wordsOf(now.line(row).text).join(' ') === wordsOf(typed).join(' ') && typed !== '');
  return fragments
    .on(stale.at(-1) ?? now)
    .filter(
      ({ text }) =>
        hasWords(text) && !shows(now, text) && !typed.includes(text) && stale.every((screen) => shows(screen, text)),
    )
    .filter(({ row }) => typed === '' || !isTypedIn(row));
}

/** True if the program did more than echo what was typed: it printed new text, or switched screens. */
export function hasAnswered(fragments: FragmentFinder, before: Screen, after: Screen, typed: string): boolean {
  const isField = (row: number): boolean => typed.length > 1 && after.line(row).text.includes(typed);
  return (
    fragments.on(after).some(({ text, row }) => !isField(row) && isFresh(text, [before], [typed])) ||
    (typed !== '' && before.modes.alternateScreen !== after.modes.alternateScreen)
  );
}

/** Rates a fragment as something to wait for. Prompts and plain words score high, and symbols and key hints low. */
function score({ text, row, isBold }: TextFragment, screen: Screen): number {
  const { cursor } = screen;
  const leadsToCursor = cursor.visible && cursor.row === row && screen.line(row).slice(0, cursor.col).includes(text);
  const isPrompt = /[?:]$/.test(text) || text.includes('? ');
  const odd = text.replaceAll(' - ', '//').replace(/[\p{L} .,:?!'-]/gu, '').length;
  return (
    Math.min(4, wordsOf(text).filter(hasWords).length) / 2 +
    2 * Number(isPrompt) +
    2 * Number(leadsToCursor) +
    Number(isBold) -
    Number(text.length < 4) -
    Math.min(2, odd / 2) -
    4 * Number(KEY_HINT.test(text) && !isPrompt)
  );
}

/** Returns the shorter texts that are left when words are cut from one end of a text, longest first. */
function partsOf(text: string): string[] {
  const words = text.split(' ');
  return words
    .flatMap((_, cut) => (cut ? [words.slice(0, -cut), words.slice(cut)] : []))
    .map((part) => part.join(' '))
    .filter((part) => hasWords(part) && part.length > 3);
}

const conditionOf = ({ text, isLine }: TextFragment): WaitCondition => ({ kind: isLine ? 'line' : 'text', text });

export class WaitFinder {
  readonly #fragments: FragmentFinder;
  readonly #sequence: ScreenSequence;
  readonly #screen: Screen;
  /** The fragments that the program printed since the latest input, best first, with the times of their appearance. */
  readonly fresh: readonly (TextFragment & { readonly time: number })[];

  constructor(fragments: FragmentFinder, sequence: ScreenSequence) {
    const { samples, stale, typed } = sequence;
    const { screen } = samples.at(-1) as ScreenSample;
    this.#fragments = fragments;
    this.#sequence = sequence;
    this.#screen = screen;
    const worded = fragments.on(screen, (row) => this.#motionOf(row)).filter(({ text }) => isFresh(text, stale, typed));
    this.fresh = [...worded, ...this.#wordlessRows().filter(({ row }) => !worded.some((each) => each.row === row))]
      .map((fragment) => ({ ...fragment, time: this.#since(conditionOf(fragment)) }))
      .sort((a, b) => score(b, screen) - score(a, screen));
  }

  /** True if a full-screen program drew its text in several bursts, which may come in another order next time. */
  get isDrawnInBursts(): boolean {
    return this.#screen.modes.alternateScreen && this.#bursts().length > 1;
  }

  /** Returns the waits which show that the program is ready for the next input. */
  beforeInput(): Wait[] {
    const chosen = this.#screen.modes.alternateScreen
      ? this.#bursts().flatMap((burst) => burst.slice(0, 1))
      : this.#linesUpTo(this.#promptRow);
    const waits = chosen.slice(-MAX_WAITS).map((fragment) => this.#waitFor(fragment));
    const prompt = this.#repeatedPrompt();
    if (prompt) return [...waits.slice(1 - MAX_WAITS), this.#wait([prompt])];
    return waits.length > 0 ? waits : this.#weakerWaits();
  }

  /** Returns waits for the last rows that the program printed before it exited. */
  atExit(): Wait[] {
    // Text that varies may cut a row in two, and the outcome is often in the part that scores less, as "0 errors" does.
    const withSecondPart = (best: TextFragment): TextFragment[] => {
      const { text } = this.#screen.line(best.row);
      const second = this.fresh.find(({ row, text }) => row === best.row && text !== best.text && hasWords(text));
      const parts = second && !this.#fragments.isSteady(text.trim()) ? [best, second] : [best];
      return parts.sort((a, b) => text.indexOf(a.text) - text.indexOf(b.text));
    };
    return this.#linesUpTo(Infinity)
      .slice(-MAX_WAITS)
      .flatMap(withSecondPart)
      .map((fragment) => this.#waitFor(fragment));
  }

  /**
   * The row of the prompt. A menu hides the cursor and lists entries below its question, so there the best text
   * decides.
   */
  get #promptRow(): number {
    const { cursor } = this.#screen;
    const best = this.#bursts().at(-1)?.[0]?.row ?? -1;
    return cursor.visible ? Math.max(cursor.row, best) : best;
  }

  /** Returns the new rows that can only be matched whole, because they have no new words, such as a REPL's `42`. */
  #wordlessRows(): TextFragment[] {
    const { lines, cursor, modes } = this.#screen;
    const { stale, typed } = this.#sequence;
    const latest = typed.at(-1)?.trim() ?? '';
    return (modes.alternateScreen || stale.length === 0 ? [] : lines.slice(0, cursor.row)).flatMap(
      (line, row): TextFragment[] => {
        const text = line.text.trimEnd();
        const isEcho = typed.some((each) => each.trim() === text) || (latest !== '' && text.endsWith(latest));
        const isNew =
          !line.wrapped &&
          !stale.some(
            (screen) => holds({ kind: 'line', text }, screen) || (hasWords(text) && shows(screen, text.slice(0, -1))),
          );
        const fits =
          isNew &&
          !isEcho &&
          this.#fragments.isRepeatable(text) &&
          !this.#motionOf(row).isCounting &&
          !lines[row + 1]?.wrapped;
        return fits ? [{ text, withMarker: text, row, isBold: false, isLine: true }] : [];
      },
    );
  }

  /** Returns the best fresh fragment of each row down to `lastRow`, from the top, with no text twice. */
  #linesUpTo(lastRow: number): TextFragment[] {
    const bestOfRows = new Map(this.fresh.toReversed().map((fragment) => [fragment.row, fragment]));
    const rows = [...bestOfRows.values()].filter(({ row }) => row <= lastRow).sort((a, b) => a.row - b.row);
    return rows.filter(({ text }, index) => rows.findLastIndex((other) => other.text === text) === index);
  }

  /** Groups the fresh fragments by the burst of output in which they appeared, earliest first. */
  #bursts(): TextFragment[][] {
    const times = [...new Set(this.fresh.map(({ time }) => time))].sort((a, b) => a - b);
    const starts = times.filter((time, index) => time - (times[index - 1] ?? -Infinity) > BURST_GAP);
    return starts.map((start, index) =>
      this.fresh.filter(({ time }) => time >= start && time < (starts[index + 1] ?? Infinity)),
    );
  }

  #waitFor(fragment: TextFragment): Wait {
    const { stale, typed } = this.#sequence;
    const parts = partsOf(fragment.text).filter((part) => isFresh(part, stale, typed));
    const others = this.fresh.filter(({ text }) => text !== fragment.text).map(conditionOf);
    return this.#wait(
      [conditionOf(fragment), ...parts.map((text): WaitCondition => ({ kind: 'text', text })), ...others].slice(
        0,
        MAX_CONDITIONS,
      ),
    );
  }

  #wait(conditions: readonly WaitCondition[]): Wait {
    return { conditions: conditions as [WaitCondition], time: this.#since(conditions[0] as WaitCondition) };
  }

  /** Returns a condition for a prompt that is on the screen more often than before, as in a REPL. */
  #repeatedPrompt(): WaitCondition | undefined {
    const { cursor, modes } = this.#screen;
    const line = this.#screen.line(cursor.row);
    const prompt = line.text.trim();
    const [{ text = wordsOf(prompt).length > 0 ? '' : prompt } = {}] = this.#fragments.inText(prompt);
    const { stale, typed } = this.#sequence;
    const isNew = !stale.some((screen) => shows(screen, text));
    if (modes.alternateScreen || !cursor.visible || line.end > cursor.col || text === '') return undefined;
    if (typed.some((each) => each.includes(text)) || /^[*•▪●·]+$/.test(text) || (isNew && hasWords(text)))
      return undefined;
    const count = occurrences(textOn(this.#screen), text);
    if (!stale.every((screen) => occurrences(textOn(screen), text) < count)) return undefined;
    return isNew ? { kind: 'text', text } : { kind: 'count', text, count };
  }

  /**
   * Returns a wait for when no text is new: for a pointer that has moved to a menu's entry, or for a text to be gone.
   */
  #weakerWaits(): Wait[] {
    const { stale, typed } = this.#sequence;
    const screen = this.#screen;
    const isOld = (text: string): boolean => stale.some((each) => shows(each, text));
    const marked = this.#fragments
      .on(screen, (row) => this.#motionOf(row))
      .filter(
        ({ text, withMarker }) =>
          hasWords(text) && isOld(text) && withMarker.endsWith(text) && MARKER.test(withMarker) && !isOld(withMarker),
      )
      .filter(
        ({ text, withMarker }) => !typed.some((each) => each.includes(text) || each.includes(withMarker.slice(0, 1))),
      );
    const gone = goneFrom(this.#fragments, stale, screen, typed.at(-1) ?? '').sort(
      (a, b) => score(b, screen) - score(a, screen),
    );
    const conditions = [
      ...marked.map(({ withMarker }): WaitCondition => ({ kind: 'text', text: withMarker })),
      ...gone.map(({ text }): WaitCondition => ({ kind: 'gone', text })),
    ];
    return conditions.length > 0 ? [this.#wait(conditions.slice(0, MAX_CONDITIONS))] : [];
  }

  /** Returns the time since which a condition has held without a break. */
  #since(condition: WaitCondition): number {
    const { samples } = this.#sequence;
    const first = samples.findLastIndex(({ screen }) => !holds(condition, screen)) + 1;
    return (samples[first] ?? (samples.at(-1) as ScreenSample)).time;
  }

  /** Returns what has been changing in a row without any input, as a progress counter or a spinner does. */
  #motionOf(row: number): RowMotion {
    const longWords = (text: string): string => steadyLetters(text.replace(/(?<!\p{L})\p{L}(?!\p{L})/gu, ''));
    const now = longWords(this.#screen.line(row).text);
    const versions = this.#sequence.samples
      .map(({ screen }) => screen.line(row).text)
      .filter((text) => longWords(text) === now);
    const words = this.#screen.line(row).text.split(' ');
    const alike = this.#sequence.samples
      .map(({ screen }) => screen.line(row).text.split(' '))
      .filter((other) => other.length === words.length && other.filter((word, at) => word !== words[at]).length <= 1);
    // A word that is only a part of the final one is a redraw in progress.
    const hasComeBack = (word: string, at: number): boolean =>
      alike.slice(alike.findIndex((other) => other[at] === word)).some((other) => !word.startsWith(other[at] ?? ''));
    return {
      recurring: words.filter((word, at) => word !== '' && hasComeBack(word, at)),
      isCounting: new Set(versions.flatMap((text) => text.match(/\d+/g)?.join() ?? [])).size > 1,
      // A pointer that arrives makes two versions of its row.
      isAnimated: now !== '' && new Set(versions.map((text) => text.replace(/\d/g, '').trimEnd())).size > 2,
    };
  }
}
