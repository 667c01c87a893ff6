import { UnreadInput } from '../../../dist/platform/windows/unread-input.js';
import { expect, test } from '../../support/index.ts';

/** A step is `key`, `output`, or how many events the probe finds in the console. */
const READ_AFTER = [
  ['an empty console, as the key may be on its way', { 0: 'key', 1: 0, 49: 0 }, false],
  ['an empty console, once the key has had time to arrive', { 0: 'key', 50: 0 }, true],
  ['a console that had the key, and is empty', { 0: 'key', 1: 2, 2: 0 }, true],
  ['an answer, and an empty console', { 0: 'key', 1: 'output', 2: 0 }, true],
  ['an answer, with the key still in the console', { 0: 'key', 1: 'output', 500: 2 }, false],
  ['signs of the key before only', { 0: 'key', 1: 2, 2: 'output', 3: 0, 60: 'key', 61: 0 }, false],
];

for (const [name, steps, isRead] of READ_AFTER) {
  test(`on Windows, a key ${isRead ? 'is' : 'is not'} taken as read after ${name}`, () => {
    let events = 0;
    const input = new UnreadInput(() => (_pid, answer) => answer(events));
    for (const [time, step] of Object.entries(steps)) {
      if (step === 'key') input.sent(Number(time));
      else if (step === 'output') input.answered();
      else {
        events = step;
        input.mayRemain(1, Number(time));
      }
    }
    expect(input.mayRemain(1, Infinity)).toBe(!isRead);
  });
}
