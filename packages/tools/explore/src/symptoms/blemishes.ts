// Finds what only warns: junk such as `undefined` on the screen, and a border that was whole and broke.
import type { ExploreAction } from '#harness';
import { checkBorders, type Screen, wholeScreen } from '#screen';
import { quote, shorten } from '#values';
import { exactKeyOf, factsOf } from '../row-facts.js';
import type { Symptom } from './symptom.js';

const JUNK = /(?<!\p{L})(?:undefined|NaN)(?!\p{L})|\[object Object\]/gu;
const MAX_REMEMBERED = 5000;

/** Whether the borders of recent screens were broken. Most screens come again, and checking one is slow. */
const brokenBorders = new Map<number, string | undefined>();

/** Returns the place of the first gap, or '' if all borders are whole, or nothing if there are none. */
function borderGapOn(screen: Screen): string | undefined {
  if (!screen.lines.some((row) => factsOf(row).hasBorder)) return undefined;
  const key = exactKeyOf(screen) ^ screen.cols;
  if (!brokenBorders.has(key)) {
    if (brokenBorders.size > MAX_REMEMBERED) brokenBorders.clear();
    const { count, faults } = checkBorders(screen, wholeScreen(screen));
    // A box that has grown taller than the window is cut off, and that is no break.
    const [gap] = faults.filter(({ row }) => row < screen.rows);
    brokenBorders.set(key, gap ? `row ${gap.row}, column ${gap.col}` : count > 0 ? '' : undefined);
  }
  return brokenBorders.get(key);
}

/** Follows the screens of one run. What its first screen shows is taken as meant. */
export class Blemishes {
  readonly #first: Screen;
  readonly #typed = new Set<string>();
  #wasWhole: boolean;
  #wasShrunk = false;
  #capitalNs = 0;

  constructor(first: Screen) {
    this.#first = first;
    this.#wasWhole = borderGapOn(first) === '';
  }

  note(action: ExploreAction): void {
    const text = 'text' in action ? action.text : action.kind === 'press' ? action.key : '';
    for (const [word] of text.matchAll(JUNK)) this.#typed.add(word);
    // Of these words, only NaN is short enough for single keys to spell it by chance.
    if (text === 'N' && ++this.#capitalNs > 1) this.#typed.add('NaN');
    // The terminal rewraps or cuts a drawing when it shrinks. Whether the program mends that is for `check` to say.
    if (action.kind === 'resize') this.#wasShrunk ||= action.cols < this.#first.cols || action.rows < this.#first.rows;
  }

  on(screen: Screen): Symptom[] {
    return [...this.#junkOn(screen), ...this.#brokenBorderOn(screen)];
  }

  #junkOn({ lines }: Screen): Symptom[] {
    return lines
      .filter((row) => factsOf(row).mayHaveJunk)
      .flatMap(({ text }) =>
        [...text.matchAll(JUNK)].flatMap(([word]): Symptom[] => {
          if (this.#typed.has(word) || this.#first.lines.some((row) => row.text.includes(word))) return [];
          return [
            {
              kind: 'junk',
              signature: `junk ${word}`,
              expectation: `does not show ${word}`,
              summary: `It shows ${quote(word)}, which nobody typed: ${quote(shorten(text.trim(), 80))}`,
              proof: [{ kind: 'waitForStable' }, { kind: 'expect', text: word, absent: true }],
            },
          ];
        }),
      );
  }

  #brokenBorderOn(screen: Screen): Symptom[] {
    const gap = this.#wasShrunk ? undefined : borderGapOn(screen);
    this.#wasWhole ||= gap === '';
    if (!gap || !this.#wasWhole) return [];
    const summary = `A border that was whole has a gap, at ${gap}.`;
    return [
      {
        kind: 'border',
        signature: 'border',
        expectation: 'keeps its borders whole',
        summary,
        proof: [{ kind: 'waitForStable' }, { kind: 'expectBorders' }],
      },
    ];
  }
}
