// Chooses what a spec waits for: text that the program printed since the last wait, and never the echo.
import type { Screen } from '#screen';
import { occurrences } from '#values';
import type { Sample } from './recorded-flow.js';
import { isWordy, type Phrase, type Phrases, shows, textOn, wordsOf } from './text-fragments.js';

export type Claim =
  | { readonly kind: 'text' | 'line' | 'gone'; readonly text: string }
  | { readonly kind: 'count'; readonly text: string; readonly count: number };

export interface Wait {
  /** The best first. The others are for a replay in which it does not hold. */
  readonly claims: readonly [Claim, ...Claim[]];
  /** When it came to hold. */
  readonly time: number;
}

/** What happened between two points at which a spec knows where the program is. */
export interface ScreenSequence {
  /** The screens up to the latest input. A wait that one of them satisfies proves nothing. */
  readonly stale: readonly Screen[];
  /** Those since, with the present one last. */
  readonly samples: readonly Sample[];
  /** All that has been typed and echoed, with the latest last. */
  readonly typed: readonly string[];
}

const MAX_WAITS = 3;
const MAX_CLAIMS = 24;
/** Text that comes this much later is from another piece of work. */
const BURST = 15;
const COUNTER = /^\d+\/\d+$/;
const KEY_HINT = /[↑↓←→⏎]|\b(enter|space|esc|ctrl|arrow)\b/i;

export function holds(claim: Claim, screen: Screen): boolean {
  if (claim.kind === 'count') return occurrences(textOn(screen), claim.text) === claim.count;
  if (claim.kind === 'line') return screen.lines.some(({ text }) => text.trimEnd() === claim.text);
  return shows(screen, claim.text) === (claim.kind === 'text');
}

/** Whether a text has a part that was neither on those screens nor typed. */
function isFresh(text: string, stale: readonly Screen[], typed: readonly string[]): boolean {
  const isOld = (part: string): boolean => stale.some((screen) => shows(screen, part));
  if (isOld(text)) return false;
  const latest = wordsOf(typed.at(-1) ?? '');
  const wasThere = (word: string): boolean => stale.some((screen) => wordsOf(textOn(screen)).includes(word));
  // Typing may also go into a word that was there.
  const isEcho = (word: string): boolean =>
    typed.some((each) => each.includes(word)) ||
    latest.some((part) => word.includes(part) && (part.length > 1 || wasThere(word.replace(part, ''))));
  if (COUNTER.test(text)) return !isEcho(text);
  return text
    .replace(/[\p{L}\p{N}]+/gu, (word) => (isEcho(word) ? '\0' : word))
    .split('\0')
    .map((piece) => piece.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, ''))
    .some((piece) => isWordy(piece) && !isOld(piece));
}

/** Not from the row that was typed in, where a placeholder goes. */
function goneFrom(phrases: Phrases, stale: readonly Screen[], now: Screen, typed: string): Phrase[] {
  const hasScrolled = !now.modes.alternateScreen && now.cursor.row === now.rows - 1;
  if (hasScrolled) return [];
  const isTypedIn = (row: number): boolean =>
    row === now.cursor.row || (wordsOf(now.line(row).text).join(' ') === wordsOf(typed).join(' ') && typed !== '');
  return phrases
    .on(stale.at(-1) ?? now)
    .filter(
      ({ text }) =>
        isWordy(text) && !shows(now, text) && !typed.includes(text) && stale.every((screen) => shows(screen, text)),
    )
    .filter(({ row }) => typed === '' || !isTypedIn(row));
}

/** Whether typing did more than echo. */
export function hasAnswered(phrases: Phrases, before: Screen, after: Screen, typed: string): boolean {
  const isField = (row: number): boolean => typed.length > 1 && after.line(row).text.includes(typed);
  return (
    phrases.on(after).some(({ text, row }) => !isField(row) && isFresh(text, [before], [typed])) ||
    (typed !== '' && before.modes.alternateScreen !== after.modes.alternateScreen)
  );
}

function score({ text, row, isBold }: Phrase, screen: Screen): number {
  const { cursor } = screen;
  const leadsToCursor = cursor.visible && cursor.row === row && screen.line(row).slice(0, cursor.col).includes(text);
  const isPrompt = /[?:]$/.test(text) || text.includes('? ');
  const odd = text.replaceAll(' - ', '//').replace(/[\p{L} .,:?!'-]/gu, '').length;
  return (
    Math.min(4, wordsOf(text).filter(isWordy).length) / 2 +
    2 * Number(isPrompt) +
    2 * Number(leadsToCursor) +
    Number(isBold) -
    Number(text.length < 4) -
    Math.min(2, odd / 2) -
    4 * Number(KEY_HINT.test(text) && !isPrompt)
  );
}

/** Its runs of words, from the longest. */
function partsOf(text: string): string[] {
  const words = text.split(' ');
  return words
    .flatMap((_, cut) => (cut ? [words.slice(0, -cut), words.slice(cut)] : []))
    .map((part) => part.join(' '))
    .filter((part) => isWordy(part) && part.length > 3);
}

const claimOf = ({ text, isLine }: Phrase): Claim => ({ kind: isLine ? 'line' : 'text', text });

export class WaitFinder {
  readonly #phrases: Phrases;
  readonly #stretch: ScreenSequence;
  readonly #screen: Screen;
  /** From the best. */
  readonly fresh: readonly (Phrase & { readonly time: number })[];

  constructor(phrases: Phrases, stretch: ScreenSequence) {
    const { samples, stale, typed } = stretch;
    const { screen } = samples.at(-1) as Sample;
    this.#phrases = phrases;
    this.#stretch = stretch;
    this.#screen = screen;
    const worded = phrases.on(screen, (row) => this.#isCounting(row)).filter(({ text }) => isFresh(text, stale, typed));
    this.fresh = [...worded, ...this.#bareAnswers().filter(({ row }) => !worded.some((each) => each.row === row))]
      .map((phrase) => ({ ...phrase, time: this.#since(claimOf(phrase)) }))
      .sort((a, b) => score(b, screen) - score(a, screen));
  }

  /** Whether its parts came at several times, and so may come in another order. */
  get isPiecemeal(): boolean {
    return this.#screen.modes.alternateScreen && this.#bursts().length > 1;
  }

  /** What shows that the program is ready for the next input. */
  beforeInput(): Wait[] {
    const chosen = this.#screen.modes.alternateScreen
      ? this.#bursts().flatMap((burst) => burst.slice(0, 1))
      : this.#linesUpTo(this.#promptRow);
    const waits = chosen.slice(-MAX_WAITS).map((phrase) => this.#waitFor(phrase));
    const prompt = this.#repeatedPrompt();
    if (prompt) return [...waits.slice(1 - MAX_WAITS), this.#wait([prompt])];
    return waits.length > 0 ? waits : this.#lesserSigns();
  }

  /** The program's last words. */
  atExit(): Wait[] {
    return this.#linesUpTo(Infinity)
      .slice(-MAX_WAITS)
      .map((phrase) => this.#waitFor(phrase));
  }

  /** A menu hides the cursor, and has its entries below its question. */
  get #promptRow(): number {
    const { cursor } = this.#screen;
    const best = this.#bursts().at(-1)?.[0]?.row ?? -1;
    return cursor.visible ? Math.max(cursor.row, best) : best;
  }

  /** New rows that have no new words, such as a REPL's `42`. */
  #bareAnswers(): Phrase[] {
    const { lines, cursor, modes } = this.#screen;
    const { stale, typed } = this.#stretch;
    const latest = typed.at(-1)?.trim() ?? '';
    return (modes.alternateScreen || stale.length === 0 ? [] : lines.slice(0, cursor.row)).flatMap(
      (line, row): Phrase[] => {
        const text = line.text.trimEnd();
        const isEcho = typed.some((each) => each.trim() === text) || (latest !== '' && text.endsWith(latest));
        const isNew =
          !line.wrapped &&
          !stale.some(
            (screen) => holds({ kind: 'line', text }, screen) || (isWordy(text) && shows(screen, text.slice(0, -1))),
          );
        const fits =
          isNew && !isEcho && this.#phrases.isSteady(text) && !this.#isCounting(row) && !lines[row + 1]?.wrapped;
        return fits ? [{ text, adorned: text, row, isBold: false, isLine: true }] : [];
      },
    );
  }

  #linesUpTo(lastRow: number): Phrase[] {
    const bestOfRows = new Map(this.fresh.toReversed().map((phrase) => [phrase.row, phrase]));
    const rows = [...bestOfRows.values()].filter(({ row }) => row <= lastRow).sort((a, b) => a.row - b.row);
    return rows.filter(({ text }, index) => rows.findLastIndex((other) => other.text === text) === index);
  }

  #bursts(): Phrase[][] {
    const times = [...new Set(this.fresh.map(({ time }) => time))].sort((a, b) => a - b);
    const starts = times.filter((time, index) => time - (times[index - 1] ?? -Infinity) > BURST);
    return starts.map((start, index) =>
      this.fresh.filter(({ time }) => time >= start && time < (starts[index + 1] ?? Infinity)),
    );
  }

  #waitFor(phrase: Phrase): Wait {
    const { stale, typed } = this.#stretch;
    const parts = partsOf(phrase.text).filter((part) => isFresh(part, stale, typed));
    const others = this.fresh.filter(({ text }) => text !== phrase.text).map(claimOf);
    return this.#wait(
      [claimOf(phrase), ...parts.map((text): Claim => ({ kind: 'text', text })), ...others].slice(0, MAX_CLAIMS),
    );
  }

  #wait(claims: readonly Claim[]): Wait {
    return { claims: claims as [Claim], time: this.#since(claims[0] as Claim) };
  }

  /** A prompt that is on the screen once more than it was, as in a REPL. */
  #repeatedPrompt(): Claim | undefined {
    const { cursor, modes } = this.#screen;
    const line = this.#screen.line(cursor.row);
    const prompt = line.text.trim();
    const [{ text = wordsOf(prompt).length > 0 ? '' : prompt } = {}] = this.#phrases.inText(prompt);
    const { stale, typed } = this.#stretch;
    const isNew = !stale.some((screen) => shows(screen, text));
    if (modes.alternateScreen || !cursor.visible || line.end > cursor.col || text === '') return undefined;
    if (typed.some((each) => each.includes(text)) || /^[*•▪●·]+$/.test(text) || (isNew && isWordy(text)))
      return undefined;
    const count = occurrences(textOn(this.#screen), text);
    if (!stale.every((screen) => occurrences(textOn(screen), text) < count)) return undefined;
    return isNew ? { kind: 'text', text } : { kind: 'count', text, count };
  }

  /** A mark that moved to an entry, or text that went. */
  #lesserSigns(): Wait[] {
    const { stale, typed } = this.#stretch;
    const screen = this.#screen;
    const isOld = (text: string): boolean => stale.some((each) => shows(each, text));
    const marked = this.#phrases
      .on(screen)
      .filter(({ text, adorned }) => isWordy(text) && isOld(text) && adorned.endsWith(text) && !isOld(adorned))
      .filter(({ text, adorned }) => !typed.some((each) => each.includes(text) || each.includes(adorned.slice(0, 1))));
    const gone = goneFrom(this.#phrases, stale, screen, typed.at(-1) ?? '').sort(
      (a, b) => score(b, screen) - score(a, screen),
    );
    const claims = [
      ...marked.map(({ adorned }): Claim => ({ kind: 'text', text: adorned })),
      ...gone.map(({ text }): Claim => ({ kind: 'gone', text })),
    ];
    return claims.length > 0 ? [this.#wait(claims.slice(0, MAX_CLAIMS))] : [];
  }

  #since(claim: Claim): number {
    const { samples } = this.#stretch;
    const first = samples.findLastIndex(({ screen }) => !holds(claim, screen)) + 1;
    return (samples[first] ?? (samples.at(-1) as Sample)).time;
  }

  /** Whether a row's numbers have been changing by themselves. */
  #isCounting(row: number): boolean {
    const shape = (text: string): string => text.replace(/\P{L}/gu, '');
    const now = this.#screen.line(row).text;
    const versions = this.#stretch.samples
      .map(({ screen }) => screen.line(row).text)
      .filter((text) => shape(text) === shape(now));
    return new Set(versions.flatMap((text) => text.match(/\d+/g)?.join() ?? [])).size > 1;
  }
}
