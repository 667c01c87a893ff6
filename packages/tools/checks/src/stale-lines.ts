// Finds lines that a run has left on the screen although the reference run erased them.
import { linesOf, type Screen, steadyLetters, wholeScreen } from '#screen';
import { occurrences } from '#values';

/** What a run erased and what it kept. Texts hold only letters, so that widths, counters and spinners do not matter. */
export interface DrawingSummary {
  /** The lines that were erased or drawn over. */
  readonly erased: readonly string[];
  /** The text that was on the screen and in the scrollback at the end. */
  readonly kept: string;
  /**
   * The number of cells that progress bars took up at the end, or `undefined` if the run erased no bar. Bars are
   * counted apart because they may have no letters.
   */
  readonly barCells: number | undefined;
}

const MAX_FRAMES = 1000;
const MIN_LETTERS = 5;

const BAR = /[^\p{L}\p{N}\s]{8,}/gu;
const barCellsOf = (screen: Screen): number => (screen.text({ scrollback: true }).match(BAR) ?? []).join('').length;
const textsOf = (screen: Screen, scrollback: boolean): string[] =>
  linesOf(screen, wholeScreen(screen, scrollback)).map(({ text }) => text.trimEnd());

export function summarizeDrawing(frames: readonly Screen[], last: Screen): DrawingSummary {
  const erased = new Set<string>();
  const stride = Math.ceil(frames.length / MAX_FRAMES);
  for (let index = 0; index < frames.length - 1; index += stride) {
    const next = textsOf(frames[index + 1] as Screen, true);
    for (const line of textsOf(frames[index] as Screen, false))
      if (line && !next.some((other) => other.startsWith(line))) erased.add(line);
  }
  return {
    barCells: [...erased].some((line) => line.match(BAR)) ? barCellsOf(last) : undefined,
    erased: [...new Set([...erased].map(steadyLetters))].filter((line) => line.length >= MIN_LETTERS),
    kept: steadyLetters(last.text({ scrollback: true })),
  };
}

/** Returns the erased line that has the most surplus copies on this screen, and the number of those copies. */
export function findStaleLine(
  screen: Screen,
  { erased, kept, barCells = Infinity }: DrawingSummary,
): { text: string; copies: number } | undefined {
  const rows = screen.text({ scrollback: true }).split('\n');
  const all = steadyLetters(rows.join('\n'));
  const suspects = new Map(rows.map((text) => [steadyLetters(text), text]));
  const bars = Math.floor((barCellsOf(screen) - barCells) / screen.cols);
  const staleBar = bars > 1 ? { text: rows.find((row) => row.match(BAR)) ?? '', copies: bars } : undefined;
  const [most] = [...suspects]
    .filter(([letters]) => letters.length >= MIN_LETTERS && erased.some((line) => line.includes(letters)))
    .map(([letters, text]) => ({ text, copies: occurrences(all, letters) - occurrences(kept, letters) }))
    .filter(({ copies }) => copies > 0)
    .sort((a, b) => b.copies - a.copies);
  return most ?? staleBar;
}
