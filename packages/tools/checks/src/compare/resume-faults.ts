// Decides what is wrong with a screen after `fg`, by comparing it with the screen before Ctrl-Z.
import type { Screen } from '#screen';
import { type Difference, differenceOf } from './difference.js';
import { misplacedWords, rowsOf, surplusWords, visibleWordsOf, type Word, wordsOf } from './words.js';

export interface ResumeFault {
  readonly kind: 'blank' | 'changed' | 'not redrawn';
  readonly difference: Difference;
}

/** Editors show a message in one of this many last rows, and drop it when they redraw. */
const MESSAGE_ROWS = 3;

/** `shellPrompt` is the text that the shell printed while the program was stopped. */
export function resumeFault(
  before: Screen,
  after: Screen,
  isLively: boolean,
  shellPrompt: string,
): ResumeFault | undefined {
  const fault = (kind: ResumeFault['kind'], missing: Word[], wrong: Word[] = []): ResumeFault | undefined => {
    const difference = differenceOf(
      { label: 'Before Ctrl-Z', screen: before, marks: missing },
      { label: 'After fg', screen: after, marks: wrong },
    );
    return difference && { kind, difference };
  };
  const words = visibleWordsOf(before);
  if (!before.modes.alternateScreen) {
    const promptRow = after.lines.findLastIndex(({ text }) => text.includes(shellPrompt));
    const lastLine = words.filter(({ row }) => row === words.at(-1)?.row);
    const drawnSince = wordsOf(after).filter(({ row }) => row > promptRow);
    return drawnSince.length > 0 ? undefined : fault('not redrawn', surplusWords(lastLine, drawnSince));
  }
  if (visibleWordsOf(after).length === 0) return fault('blank', words);
  const isMessage = ({ row }: Word): boolean => row >= before.rows - MESSAGE_ROWS;
  const missing = misplacedWords(before, after);
  const blanked = missing.filter(({ row }) => after.line(row).text.trim() === '');
  if (isLively) return rowsOf(blanked).size > rowsOf(words).size / 2 ? fault('blank', blanked) : undefined;
  if (rowsOf(blanked).size > 1 || !blanked.every(isMessage)) return fault('blank', blanked);
  const isInBody = (word: Word): boolean => !isMessage(word);
  return fault('changed', missing.filter(isInBody), misplacedWords(after, before).filter(isInBody));
}
