import { parseDate, parseTicks } from '../../../dist/driver/clock/arguments.js';
import { advanced, dateAt, dated, pausedTimeline, resumed, ticksAt } from '../../../dist/driver/clock/timeline.js';
import { commandsIn } from '../../../dist/driver/clock/unreached.js';
import { expect, test } from '../../support/index.ts';

test('a duration is milliseconds, or a text as in Playwright', () => {
  const durations = [0, 1.2, 80, '8', '08', '01:00', '02:34:10', '99:00:00'];
  expect(durations.map(parseTicks)).toEqual([0, 2, 80, 8000, 8000, 60_000, 9_250_000, 356_400_000]);
  for (const bad of [-1, Number.NaN, Infinity, undefined, '', '60', '1:00', '60:00', '10m', '00:00:00:00'])
    expect(() => parseTicks(bad), String(bad)).toThrow('The duration is');
});

test('a date is a number, a text or a Date', () => {
  for (const date of [86_400_000, '1970-01-02', new Date(86_400_000)]) expect(parseDate('It', date)).toBe(86_400_000);
  for (const bad of ['soon', '2030-02-31T00:00Z', -1, null, undefined, new Date(Number.NaN), {}, '+010000-01-01'])
    expect(() => parseDate('It', bad), String(bad)).toThrow('must be a date');
});

const flowing = resumed(pausedTimeline(1000), 50);
for (const [name, timeline, ticks, date] of [
  ['stands still at first', pausedTimeline(1000), 0, 1000],
  ['flows from the moment that it is resumed', flowing, 450, 1450],
  ['is not restarted by a second resume', resumed(flowing, 400), 450, 1450],
  ['pauses where it is advanced to', advanced(flowing, 60.7, 80), 90, 1090],
  ['keeps its ticks when its date is set', dated(flowing, 100, 7000, false), 450, 7400],
  ['keeps ticking under a fixed date', dated(flowing, 100, 7000, true), 450, 7000],
]) {
  test(`a timeline ${name}`, () => {
    expect([ticksAt(timeline, 500), dateAt(timeline, ticksAt(timeline, 500))]).toEqual([ticks, date]);
  });
}

test('the commands of a line of shell are told from their arguments', () => {
  expect(commandsIn('A=1 env ./a go; exec b | c $(d e) && if f; then g; fi')).toEqual('./a b c d if g fi'.split(' '));
});
