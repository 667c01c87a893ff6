// Decides what is wrong with a screen after a resize, by comparing it with a fresh start at the new size.
import { blankTicking, linesOf, type Screen, wholeScreen } from '#screen';
import { type Difference, differenceOf } from './difference.js';
import {
  counterOf,
  hasLetters,
  misplacedWords,
  rowsOf,
  visibleWordsOf,
  type Word,
  wordsByRow,
  wordsOf,
} from './words.js';

/** The screens of one resize, each with its scrollback. */
export interface Resize {
  /** The screen of a fresh start at the new size. */
  readonly fresh: Screen;
  /** The screen before the first resize of the run. */
  readonly original: Screen;
  /** What the terminal made of the screen, before the program reacted. */
  readonly untouched: Screen;
  /** Only what the program has drawn since the resize. */
  readonly redrawn: Screen;
  readonly now: Screen;
}

export interface ResizeFault {
  readonly kind: 'old copy' | 'lost lines' | 'broken' | 'blank' | 'old layout' | 'other layout';
  readonly difference: Difference;
}

/** A status line or two may come or go on a redraw, as Vim's greeting does. */
const MESSAGE_ROWS = 2;

function faultOf(
  kind: ResizeFault['kind'],
  { fresh, now }: Resize,
  missing: readonly Word[],
  wrong: readonly Word[],
): ResizeFault | undefined {
  const difference = differenceOf(
    { label: 'A fresh start at this size', screen: fresh, marks: missing },
    { label: 'After the resize', screen: now, marks: wrong },
  );
  return difference && { kind, difference };
}

/** Returns the words of those rows on which at least half of the words are suspect. */
function suspectRows(screen: Screen, isSuspect: (text: string) => boolean): Word[] {
  const rows = [...wordsByRow(wordsOf(screen)).values()];
  return rows.filter((words) => 2 * words.filter(({ text }) => isSuspect(text)).length >= words.length).flat();
}

/**
 * Judges a program that draws below earlier output. It cannot redraw what it has printed for good, so places are not
 * compared. A word must occur no more often, and no less often, than both before the redraw and after a fresh start.
 */
export function inlineFault(resize: Resize): ResizeFault | undefined {
  const { fresh, untouched, now } = resize;
  const inFresh = counterOf(wordsOf(fresh));
  const inUntouched = counterOf(wordsOf(untouched));
  const inNow = counterOf(wordsOf(now));
  const isSurplus = (text: string): boolean => inNow(text) > Math.max(inFresh(text), inUntouched(text));
  const isLost = (text: string): boolean => inNow(text) < Math.min(inFresh(text), inUntouched(text));

  const textsNow = new Set(now.text({ scrollback: true }).split('\n'));
  const lost = suspectRows(fresh, isLost).filter(
    (word) => hasLetters(word) && !textsNow.has(fresh.line(word.row).text.trimEnd()),
  );
  const shift = now.scrollback.length - untouched.scrollback.length;
  const isOld = ({ row }: Word): boolean => now.line(row).text.trimEnd() === untouched.line(row + shift).text.trimEnd();
  return (
    faultOf('lost lines', resize, lost, []) ??
    faultOf('old copy', resize, [], suspectRows(now, isSurplus).filter(isOld))
  );
}

/** Judges the last line of an inline program in a terminal that rewraps. That line, at least, is the program's to redraw. */
export function lastLineFault(resize: Resize): ResizeFault | undefined {
  const [fresh, now] = [resize.fresh, resize.now].map((screen) => {
    const line = linesOf(screen, wholeScreen(screen)).findLast(({ text }) => text.trim() !== '');
    const words = visibleWordsOf(screen).filter(({ row }) => row >= (line?.spans[0]?.row ?? 0));
    return { text: blankTicking(line?.text ?? '').trim(), isWrapped: (line?.spans.length ?? 0) > 1, words };
  });
  if (!fresh || !now || now.text.endsWith(fresh.text)) return undefined;
  const isBroken = now.isWrapped && !fresh.isWrapped && /[\u2500-\u259f]{8}/.test(now.text);
  return faultOf(isBroken ? 'broken' : 'other layout', resize, fresh.words, now.words);
}

function extentOf({ lines }: Screen): { cols: number; rows: number } {
  return { cols: Math.max(...lines.map(({ end }) => end)), rows: lines.findLastIndex(({ end }) => end > 0) + 1 };
}

/** True if a fresh start uses the room that the window has gained, and the resized program does not. */
function keepsOldSize({ fresh, original, now }: Resize): boolean {
  return (['cols', 'rows'] as const).some(
    (axis) => extentOf(now)[axis] <= original[axis] && extentOf(fresh)[axis] > original[axis] + MESSAGE_ROWS,
  );
}

/** What is known of a full-screen program that could explain a difference from a fresh start. */
export interface Excuses {
  /** Its screen varies by itself. */
  readonly isLively: boolean;
  /** It has had input, which may have split a pane or scrolled a list. */
  readonly hasState: boolean;
}

/** True if only a message in the last rows differs: its words have come or gone, and none has moved. */
function isOnlyMessage(missing: readonly Word[], wrong: readonly Word[], rows: number): boolean {
  const countOfWrong = counterOf(wrong);
  return (
    [...missing, ...wrong].every(({ row }) => row >= rows - MESSAGE_ROWS) &&
    missing.every((word) => countOfWrong(word.text) === 0)
  );
}

/** True if a block has only moved both down and across, as a dialog does that is centred again. */
function isOnlyMoved(missing: readonly Word[], wrong: readonly Word[]): boolean {
  const [from, to] = [wrong[0], missing[0]];
  if (!from || !to || from.row === to.row || from.start === to.start) return false;
  const shapeOf = (words: readonly Word[], origin: Word): string =>
    words.map(({ text, row, start, end }) => [text, row - origin.row, start - origin.start, end - start]).join();
  return shapeOf(missing, to) === shapeOf(wrong, from);
}

export function fullScreenFault(resize: Resize, { isLively, hasState }: Excuses): ResizeFault | undefined {
  const { fresh, original, redrawn, now } = resize;
  const missing = misplacedWords(fresh, now);
  const wrong = misplacedWords(now, fresh);
  const fault = (kind: ResizeFault['kind']): ResizeFault | undefined => faultOf(kind, resize, missing, wrong);
  if (visibleWordsOf(now).length === 0) return fault('blank');
  if (now.cols > original.cols && isOnlyMoved(missing, wrong)) return fault('other layout');
  if (visibleWordsOf(redrawn).length === 0 || keepsOldSize(resize)) return fault('old layout');
  const kept = new Set(misplacedWords(now, redrawn));
  const leftOver = wrong.filter((word) => kept.has(word) && !(isLively && hasLetters(word)));
  if (leftOver.length > 0) return faultOf('old copy', resize, [], leftOver);
  if (isLively) return undefined;

  const rows = [...rowsOf(missing, wrong)];
  const isBlankOnOneSide = (row: number): boolean => [fresh, now].some((screen) => !screen.line(row).text.trim());
  if (rows.length <= MESSAGE_ROWS && rows.every(isBlankOnOneSide)) return undefined;
  const oldTexts = new Set(original.lines.map(({ text }) => text.trim()));
  const freshTexts = new Set(fresh.lines.map(({ text }) => text.trim()));
  const isOld = (text: string): boolean => text !== '' && oldTexts.has(text) && !freshTexts.has(text);
  if (!hasState && rows.some((row) => isOld(now.line(row).text.trim()))) return fault('old layout');
  return isOnlyMessage(missing, wrong, now.rows) ? undefined : fault('other layout');
}
