// Finds what one run has left on the screen that another one erased.
import { linesOf, type Screen, wholeScreen } from '#screen';
import { occurrences } from '#values';
import type { CheckRun } from './check-run.js';

/** Of letters alone, so that widths, counters and spinners make no difference. */
export interface Drawing {
  /** The lines that were erased or drawn over. */
  readonly erased: readonly string[];
  /** All that stayed. */
  readonly kept: string;
  /** If it erased a bar, which may have no letters, how many cells of bars stayed. */
  readonly barCells: number | undefined;
}

const MAX_FRAMES = 1000;
const MIN_LETTERS = 5;

const lettersOf = (text: string): string => text.replace(/(?<=\d ?)(?:m?s|[kKMG]i?B)\b|\P{L}/gu, '');
const BAR = /[^\p{L}\p{N}\s]{8,}/gu;
const barCellsOf = (screen: Screen): number => (screen.text({ scrollback: true }).match(BAR) ?? []).join('').length;
const textsOf = (screen: Screen, scrollback: boolean): string[] =>
  linesOf(screen, wholeScreen(screen, scrollback)).map(({ text }) => text.trimEnd());

export function drawingFrom(frames: readonly Screen[], last: Screen): Drawing {
  const erased = new Set<string>();
  const stride = Math.ceil(frames.length / MAX_FRAMES);
  for (let index = 0; index < frames.length - 1; index += stride) {
    const next = textsOf(frames[index + 1] as Screen, true);
    for (const line of textsOf(frames[index] as Screen, false))
      if (line && !next.some((other) => other.startsWith(line))) erased.add(line);
  }
  return {
    barCells: [...erased].some((line) => line.match(BAR)) ? barCellsOf(last) : undefined,
    erased: [...new Set([...erased].map(lettersOf))].filter((line) => line.length >= MIN_LETTERS),
    kept: lettersOf(last.text({ scrollback: true })),
  };
}

export function drawingOf({ terminal, engine }: CheckRun): Drawing {
  return drawingFrom(engine.log.truncated ? [] : terminal.frames(), terminal.screen({ scrollback: true }));
}

/** The row that stands most often beyond what it should, and how often that is. */
export function remainsOn(
  screen: Screen,
  { erased, kept, barCells = Infinity }: Drawing,
): { text: string; copies: number } | undefined {
  const rows = screen.text({ scrollback: true }).split('\n');
  const all = lettersOf(rows.join('\n'));
  const suspects = new Map(rows.map((text) => [lettersOf(text), text]));
  const bars = Math.floor((barCellsOf(screen) - barCells) / screen.cols);
  const ofBars = bars > 1 ? { text: rows.find((row) => row.match(BAR)) ?? '', copies: bars } : undefined;
  const [most] = [...suspects]
    .filter(([letters]) => letters.length >= MIN_LETTERS && erased.some((line) => line.includes(letters)))
    .map(([letters, text]) => ({ text, copies: occurrences(all, letters) - occurrences(kept, letters) }))
    .filter(({ copies }) => copies > 0)
    .sort((a, b) => b.copies - a.copies);
  return most ?? ofBars;
}
