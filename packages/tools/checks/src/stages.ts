// Chooses the stages at which checks disturb a program, from what the reference run showed.
import type { LineAppearance, LineStage } from '#harness';
import type { Frame } from '#screen';
import { quote, shorten } from '#values';

/** A point in a run at which it can be disturbed. */
export type CheckStage = {
  /** The words that name the stage in a message, such as `before input 2`. */
  readonly title: string;
  /** How many milliseconds the reference run went on from this stage, or `Infinity` if the program waits there. */
  readonly remaining: number;
} & (
  | { readonly kind: 'input'; readonly index: number }
  | { readonly kind: 'line'; readonly line: LineStage }
  | { readonly kind: 'time'; readonly delay: number }
  | { readonly kind: 'waiting' }
);

/** What the reference run showed. Times are in milliseconds since the spawn. */
export interface StageClues {
  readonly inputCount: number;
  readonly lastInputTime: number;
  readonly duration: number;
  /** True if the program was still running after its last input, and did not exit by itself. */
  readonly staysRunning: boolean;
  /** True if the terminal was in raw mode at that time. */
  readonly isRaw: boolean;
  /** The lines that appeared after the last input. */
  readonly lines: readonly LineAppearance[];
  readonly frames: readonly Frame[];
}

export interface ChosenStages {
  readonly stages: readonly CheckStage[];
  /**
   * The one or two stages at which the program probably has most to clean up: its first prompt, and a line that it
   * animates. Checks that do not try every stage use these.
   */
  readonly keyStages: readonly CheckStage[];
  /** The first and the last stage at which the program waits. */
  readonly restingStages: readonly CheckStage[];
}

const MAX_INPUT_STAGES = 4;
const MAX_LINE_STAGES = 5;

/** Returns at most `most` items: the first, the last and others evenly spaced between them. */
function pickEvenly<T>(items: readonly T[], most: number): T[] {
  if (items.length <= most) return [...items];
  return Array.from({ length: most }, (_, index) => items[Math.round((index * (items.length - 1)) / (most - 1))] as T);
}

/** True if the cursor was hidden when the line appeared, or the next frame was drawn on the same row. */
function isAnimated(line: LineAppearance, frames: readonly Frame[]): boolean {
  const index = frames.findIndex(({ time }) => time >= line.time);
  return frames[index]?.cursor.visible === false || frames[index]?.cursor.row === frames[index + 1]?.cursor.row;
}

function stageOfLine(line: LineAppearance, duration: number): CheckStage {
  const withoutBullet = line.text.replace(/^[^\p{L}\p{N}]+(?=\p{L})/u, '');
  return { kind: 'line', line, title: `at ${quote(shorten(withoutBullet, 40))}`, remaining: duration - line.time };
}

export function chooseStages(clues: StageClues, closingTime: number): ChosenStages {
  const { inputCount, lastInputTime, duration, staysRunning, isRaw, frames } = clues;
  const atInputs = pickEvenly([...Array(inputCount).keys()], MAX_INPUT_STAGES).map(
    (index): CheckStage => ({ kind: 'input', index, title: `before input ${index + 1}`, remaining: Infinity }),
  );
  const followedBy = (later: readonly CheckStage[], keyIndex = 0): ChosenStages => ({
    stages: [...atInputs, ...later],
    keyStages: [atInputs[0], later[keyIndex]].filter((stage) => stage !== undefined),
    restingStages: pickEvenly([...atInputs, ...later.filter(({ kind }) => kind === 'waiting')], 2),
  });
  if (staysRunning)
    return followedBy([{ kind: 'waiting', title: isRaw ? 'while it waits' : 'while it runs', remaining: Infinity }]);
  const usable = clues.lines.filter(({ time, text }) => duration - time > closingTime && /\p{L}/u.test(text));
  const lines = pickEvenly(usable, MAX_LINE_STAGES);
  if (lines.length > 0) {
    const animated = lines.findIndex((line) => isAnimated(line, frames));
    return followedBy(
      lines.map((line) => stageOfLine(line, duration)),
      Math.max(0, animated),
    );
  }
  // A program that works in silence can only be caught by the clock.
  const delay = (duration - lastInputTime) / 2;
  return followedBy(delay > closingTime ? [{ kind: 'time', delay, title: 'halfway', remaining: delay }] : []);
}
