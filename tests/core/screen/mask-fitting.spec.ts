import { checkBorders, findText, fitMasks, formatText, maskedGrid, Screen, TextPattern, wholeScreen } from '#screen';
import { expect, test } from '../../support/index.ts';
import { randomFrom } from '../../support/random.js';
import { screenOf } from '../../support/screens.ts';

function masked(rows, rules, prefix = '') {
  const screen = screenOf(prefix + rows.join('\n'), { cols: 20, rows: rows.length + 1 });
  const area = wholeScreen(screen);
  const masks = rules.flatMap(([match, replace]) =>
    findText(screen, area, new TextPattern(match)).map((found) => ({ area: found, replacement: [...replace] })),
  );
  return { screen, grid: maskedGrid(screen, area, fitMasks(screen, area, masks)) };
}
const inBox = (row) => [`┌${'─'.repeat(row.length - 2)}┐`, row, `└${'─'.repeat(row.length - 2)}┘`];
const TIME = [[/\d+ms/, '<time>']];

for (const [name, row, expected] of [
  ['padding after it', '│ up 5ms       │', '│ up <time>    │'],
  ['padding before it', '│ up       5ms │', '│ up    <time> │'],
  ['padding at the end of its sentence', '│ in 5ms or so    │', '│ in <time> or so │'],
  ['too little padding', '│ up 5ms  │', '│ up <tim │'],
  ['a narrower replacement', '│ 1234567ms ok │', '│ <time> ok    │'],
  ['a narrower one on the right', '│ up  1234567ms │', '│ up     <time> │'],
  ['a narrower one with no padding', '│1234567ms│', '│<time>   │'],
]) {
  test(`a box keeps its shape around a mask with ${name}`, () => {
    expect(
      formatText(masked(inBox(row), TIME).grid, false)
        .trimEnd()
        .split('\n'),
    ).toEqual(inBox(expected));
  });
}

for (const [name, rows, rules, expected, prefix] of [
  ['the rest of a line moves', ['a 5ms   ok'], TIME, ['a <time>   ok']],
  ['text at the right edge stays in its row', ['title            5ms'], TIME, ['title         <time>']],
  [
    'a full line wraps as the program would have wrapped it',
    ['aaaaaaaaaaaaaaaa 5ms'],
    TIME,
    ['aaaaaaaaaaaaaaaa <ti', 'me>'],
  ],
  [
    'a full row of a full-screen program is cut',
    ['aaaaaaaaaaaaaaaa 5ms'],
    TIME,
    ['aaaaaaaaaaaaaaaa <ti'],
    '\x1b[?1049h',
  ],
  ['an ASCII table keeps its lines', ['| 5ms    | a |', '| b      | c |'], TIME, ['| <time> | a |', '| b      | c |']],
  ['a lone bar is no border', ['5ms | a'], TIME, ['<time> | a']],
  ['replacing the lines frees the rows', inBox('│ 5ms │'), [[/─+/, '─'], ...TIME], ['┌─┐', '│ <time> │', '└─┘']],
]) {
  test(name, () =>
    expect(
      formatText(masked(rows, rules, prefix).grid, false)
        .trimEnd()
        .split('\n'),
    ).toEqual(expected),
  );
}

for (const [name, draw] of [
  ['in a title', (time) => [`${`┌─ ${time} `.padEnd(18, '─')}┐`, `│${' '.repeat(17)}│`]],
  ['twice in a narrow box', (time) => inBox(`│${` ${time}/${time}`.padEnd(13)}│`)],
]) {
  test(`the width of a value ${name} does not show`, () => {
    const [short, long] = ['5ms', '127ms'].map((time) => formatText(masked(draw(time), TIME).grid, false));
    expect(short).toBe(long);
  });
}

test('no replacement breaks a box, or adds a row', () => {
  for (let seed = 0; seed < 300; seed++) {
    const { pick, between } = randomFrom(seed);
    const words = Array.from({ length: 6 }, () => pick(['up', '5ms', '1234ms', ' ', '  ']));
    const rows = inBox(
      `│${words
        .join(pick(['', ' ']))
        .padEnd(18)
        .slice(0, pick([12, 18]))}│`,
    );
    const { screen, grid } = masked(rows, [[/\d+ms/, 'x'.repeat(between(0, 12))]]);
    const result = new Screen({ ...screen, lines: grid.lines });
    expect({ seed, rows: grid.lines.length, ...checkBorders(result, wholeScreen(result)) }).toEqual({
      seed,
      rows: 4,
      count: 2,
      faults: [],
    });
  }
});
