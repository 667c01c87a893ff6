import { timeSteps } from '../../../dist/reporter/step-times.js';
import { expect, test } from '../../support/index.ts';

test("a runner's rounded times keep their order among exact ones", () => {
  const step = (start, duration, trace?, steps = []) => ({ startTime: new Date(start), duration, trace, steps });
  const place = (steps) => {
    const { whole, times } = timeSteps({ startTime: new Date(1000), duration: 50, steps }, ({ trace }) => trace);
    return [whole, ...times.values()].map(({ from, to }) => [from, to]);
  };
  const exact = step(1010, 5, { from: 1010, to: 1015.75 });
  expect(place([step(1009, 2), exact, step(1015, 0), step(1040, -1)])).toEqual([
    [1000, 1050],
    [1009, 1010],
    [1010, 1015.75],
    [1015.75, 1015.75],
    [1040, 1050],
  ]);
  // A group is stretched to hold its steps. So is the attempt to hold its hooks, whose time the runner does not count.
  expect(place([step(1010, 5, undefined, [exact]), step(1050, 30)])).toEqual([
    [1000, 1080],
    [1010, 1015.75],
    [1010, 1015.75],
    [1050, 1080],
  ]);
});
