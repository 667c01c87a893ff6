// Decides whether the screen that one terminal shows is worse than the one that another shows.
import { checkBorders, type Screen, wholeScreen } from '#screen';
import { type Difference, differenceOf, type Labels } from './difference.js';
import { counterOf, surplusWords, visibleWordsOf, type Word, wordsOf } from './words.js';

export interface ProfileFault {
  readonly kind: 'debris' | 'lost text' | 'copies' | 'ragged';
  readonly difference: Difference;
}

/** Saving a cleared screen once is what such a terminal is meant to do. More copies than this bury the scrollback. */
const TOLERATED_COPIES = 1;

const borderFaults = (screen: Screen): Word[] =>
  checkBorders(screen, wholeScreen(screen)).faults.map(({ row, col }) => ({ row, start: col, end: col + 1, text: '' }));

/** Where a line wraps, and how much room an emoji takes, is no fault in itself. So words are counted, and not placed. */
export function profileFault(expected: Screen, received: Screen, labels: Labels): ProfileFault | undefined {
  const fault = (kind: ProfileFault['kind'], missing: Word[], wrong: Word[]): ProfileFault | undefined => {
    const difference = differenceOf(
      { label: labels[0], screen: expected, marks: missing },
      { label: labels[1], screen: received, marks: wrong },
    );
    return difference && { kind, difference };
  };
  const surplus = surplusWords(wordsOf(received), wordsOf(expected));
  const surplusCount = counterOf(surplus);
  const expectedCount = counterOf(wordsOf(expected));
  const debris = surplusWords(visibleWordsOf(received), visibleWordsOf(expected)).filter(
    ({ text }) => surplusCount(text) > 0,
  );
  const copies = surplus.filter(({ text }) => surplusCount(text) > TOLERATED_COPIES * Math.max(1, expectedCount(text)));
  return (
    fault('debris', [], debris) ??
    fault('lost text', surplusWords(wordsOf(expected), wordsOf(received)), []) ??
    fault('copies', [], copies) ??
    fault('ragged', [], borderFaults(expected).length > 0 ? [] : borderFaults(received))
  );
}
