import { alignFrames } from '../../../packages/report/viewer/src/compare/align-frames.ts';
import { placeLabels } from '../../../packages/report/viewer/src/player/labels.ts';
import { layOutLanes } from '../../../packages/report/viewer/src/player/lane-layout.ts';
import { ticksOf } from '../../../packages/report/viewer/src/player/time-range.ts';
import { expect, test } from '../../support/index.ts';

for (const [first, second, pairs] of [
  ['abc', 'abc', 'aa bb cc'],
  ['abXd', 'abYd', 'aa bb X≠Y dd'],
  ['1212Xz', '12Yz', '11 22 1<2 2<2 X≠Y zz'],
  ['az', 'a12z', 'aa a>1 a>2 zz'],
  ['ab', 'cd', 'a≠c b≠d'],
]) {
  test(`frames ${first} and ${second} are aligned`, () => {
    const signs = { same: '', different: '≠', 'only first': '<', 'only second': '>' };
    const shown = alignFrames([...first], [...second]).map(
      ({ numbers: [a, b], kind }) => first[a] + signs[kind] + second[b],
    );
    expect(shown.join(' ')).toBe(pairs);
  });
}

test('an axis has at most five round times', () => {
  expect([0, 3, 25, 999, 2100, 60_000].map((to) => ticksOf({ from: 0, to, zero: 0 }))).toEqual([
    [0],
    [0, 1, 2, 3],
    [0, 10, 20],
    [0, 200, 400, 600, 800],
    [0, 500, 1000, 1500, 2000],
    [0, 20_000, 40_000, 60_000],
  ]);
});

test('the times of an axis are round when counted from the zero, and can lie before it', () => {
  expect(ticksOf({ from: 1000, to: 1400, zero: 1130 })).toEqual([1030, 1130, 1230, 1330]);
});

test('marks in one place share the lane if their kinds differ, and a title if they do not', () => {
  const mark = (title, kind, time) => ({ lane: 'Events', title, kind, from: time, to: time });
  const bars = [mark('a', 'input', 10), mark('b', 'input', 10.1), mark('c', 'signal', 10), mark('d', 'input', 500)];
  const [[, drawn]] = layOutLanes(bars, { from: 0, to: 1000, zero: 0 });
  expect(drawn.map(({ title, stack }) => [title, stack.index, stack.count])).toEqual([
    ['a\nb', 0, 2],
    ['c', 1, 2],
    ['d', 0, 1],
  ]);
});

test('a label goes to the side that has room, and shares a gap that its neighbour uses too', () => {
  const cases = [
    [[], []],
    [[40], ['after 60']],
    [[95], ['before 95']],
    [
      [50, 51],
      ['before 50', 'after 49'],
    ],
    [
      [50, 51, 52],
      ['before 50', 'after 1', 'after 48'],
    ],
    [
      [10, 90],
      ['after 40', 'before 40'],
    ],
    [
      [0, 0],
      ['after 0', 'after 100'],
    ],
  ];
  for (const [marks, places] of cases)
    expect(placeLabels(marks).map(({ side, room }) => `${side} ${room}`)).toEqual(places);
});
