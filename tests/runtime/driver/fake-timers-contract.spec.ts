import { TimerQueue } from '../../../dist/driver/preload/timer-queue.js';
import { expect, test } from '../../support/index.ts';

test('@sinonjs/fake-timers tells when its next timer is due, and fires one at a time in order', () => {
  const queue = new TimerQueue();
  const fired = [];
  expect(queue.nextDue).toBe(Infinity);
  queue.add(() => fired.push('first of two'), 0, 30);
  queue.add(() => fired.push('second of two'), 20, 10);
  queue.remove(queue.add(() => fired.push('removed'), 20, 1));
  // The time has passed the first two, which must still fire.
  queue.add(() => fired.push('late'), 100, 5);
  while (queue.nextDue < Infinity) {
    fired.push(queue.nextDue);
    queue.fireNext();
  }
  expect(fired).toEqual([30, 'first of two', 30, 'second of two', 105, 'late']);
});
