import { checkBorders, contrastOf, findCells, findPanes, findText, TextPattern, textOf, wholeScreen } from '#screen';
import { expect, test } from '../../support/index.ts';
import { screenOf } from '../../support/screens.ts';

function look(rows, find) {
  const screen = screenOf(rows.join('\n'), {
    cols: 40,
    rows: Math.max(rows.length, 2) + rows.filter(({ length }) => length > 40 && length < 45).length,
  });
  return find(screen, wholeScreen(screen)).map((area) => textOf(screen, area));
}
const blue = (text) => `\x1b[44m${text}\x1b[m`;

for (const [name, rows, text, panes] of [
  ['a line down', ['one │two', 'uno │dos'], 'dos', ['two\ndos']],
  ['a line across', ['one', 'uno', '─'.repeat(40), 'two', 'dos'], 'uno', ['one\nuno']],
  ['lines that meet', ['a   │b', `a   ├${'─'.repeat(35)}`, 'a   │c'], 'c', ['c']],
  [
    'backgrounds',
    [`${blue('one     ')}two`, `${blue('uno     ')}dos`, `${blue('eins    ')}zwei`],
    'uno',
    ['one\nuno\neins'],
  ],
  [
    'a highlighted row',
    ['one', 'two', blue('three'.padEnd(40)), 'four', 'five', 'six'],
    'two',
    ['one\ntwo\nthree\nfour\nfive\nsix'],
  ],
  ['a text in both', ['one │one', 'uno │dos'], 'one', ['one\nuno', 'one\ndos']],
  ['no such text', ['one │two', 'uno │dos'], 'three', []],
]) {
  test(`panes with ${name}`, () => {
    expect(look(rows, (screen, all) => findPanes(screen, all, new TextPattern(text)))).toEqual(panes);
  });
}

const PODS = [
  'NAME     READY   STATUS        AGE',
  'web-1    1/1     Running       2d',
  'web-10   0/1     Crash loop    10m',
  'db       1/1                   3h',
];
for (const [name, rows, row, column, cells] of [
  ['aligned columns', PODS, 'web-10', 'STATUS', ['Crash loop']],
  ['a row whose name is part of another', PODS, 'web-1', 'AGE', ['2d']],
  ['an empty cell', PODS, 'db', 'STATUS', ['']],
  ['several rows', PODS, /web/, 'READY', ['1/1', '0/1']],
  ['no such column', PODS, 'db', 'IP', []],
  ['numbers on the right', ['FILE   SIZE  OWNER', 'a   1234567  root', 'b        12  ann'], 'b', 'SIZE', ['12']],
  ['headings of two words', ['ID   CREATED AT   NAME', '1    monday       ann'], 'ann', 'CREATED AT', ['monday']],
  [
    'rules',
    ['┌────┬─────┐', '│Name│Age  │', '├────┼─────┤', '│Ann │3 y  │', '└────┴─────┘', 'Ann was here'],
    'Ann',
    'Age',
    ['3 y'],
  ],
  ['a plus in a heading', ['PID   TIME+  Command', ' 12 0:00.00 sleep 9'], 'sleep 9', 'PID', ['12']],
  ['an arrow between headings', ['PID CPU%▽MEM%', ' 12  0.5  7.1'], '12', 'CPU%', ['0.5']],
  ['a value on the right with several words', ['NAME          AGE', 'web    3 days ago'], 'web', 'AGE', ['3 days ago']],
  [
    'two lines',
    ['│ Job  │ Result │', '├──────┼────────┤', '│ lint │ 3 ok   │', '│      │ 1 bad  │'],
    'lint',
    'Result',
    ['3 ok\n1 bad'],
  ],
  ['a row named by its second line', ['Job   Result', 'lint  3 ok', '      1 bad'], 'bad', 'Job', ['lint']],
  [
    "psql's line breaks",
    [' id | note', '----+------', '  1 | one +', '    | C++', '    | two'],
    '1',
    'note',
    ['one\nC++'],
  ],
  ['a mark in the first column', ['NOW  NAME  USER', '*    prod  ann', '     dev   bo'], 'prod', 'USER', ['ann']],
  [
    'rows that share a key',
    ['APP  PORT  STATE', 'web  80    up', '     443   down', 'db   5432  up'],
    '443',
    'STATE',
    ['down'],
  ],
  ['a row with only a name', ['│ Name │ A │ B │', '│ web  │ 1 │ 2 │', '│ mail │   │   │'], 'web', 'Name', ['web']],
  [
    'a capitalised row among others',
    ['NAME   STATE', 'web    Running', 'Redis  Running', 'db     Failed'],
    'db',
    'STATE',
    ['Failed'],
  ],
  ['a title between rows', ['NAME  STATE', 'web   up', 'Jobs:', 'mail  down'], 'mail', 'STATE', ['down']],
  ['a row of the next table', ['NAME  STATE', 'web   up', 'NAME  OWNER', 'db    ann'], 'db', 'STATE', []],
  [
    'a row of the next ASCII table',
    ['| A | B |', '+---+---+', '| x | 1 |', '+---+---+', '+---+---+', '| C | D |', '| y | 2 |'],
    'y',
    'B',
    [],
  ],
  ['a row of the table beside', ['│ A │ B │ │ C │ D │', '├───┼───┤ ├───┼───┤', '│ x │ 1 │ │ y │ 2 │'], 'y', 'B', []],
  [
    'a value that the terminal wrapped',
    ['NAME  NOTE', `web   ${'a'.repeat(34)}bcd`, 'db    ok'],
    'web',
    'NOTE',
    [`${'a'.repeat(34)}bcd`],
  ],
  ['Markdown', ['| Name | Age |', '|------|-----|', '| Ann  | 3   |'], 'Ann', 'Age', ['3']],
  ['wide characters', ['NAME    AGE', '日本語  12', 'Ann     3'], '日本語', 'AGE', ['12']],
  [
    'one line between two groups of rows',
    [
      '┃ Job  ┃ Result ┃',
      '┡━━━━━━╇━━━━━━━━┩',
      '│ lint │ one    │',
      '│      │ two    │',
      '│ unit │ ok     │',
      '├──────┼────────┤',
      '│ e2e  │ ok     │',
    ],
    'unit',
    'Result',
    ['ok'],
  ],
  [
    'a value that equals a heading',
    ['name  type  size', 'id    int   big', 'type  text  none', 'age   int   tiny'],
    'age',
    'type',
    ['int'],
  ],
  [
    'every column perhaps wrapped',
    [
      '│ Job          │ Result       │',
      '├──────────────┼──────────────┤',
      '│ build the    │ 3 passed and │',
      '│ docs site    │ 1 failed     │',
    ],
    'build',
    'Result',
    [],
  ],
  [
    'a cell that spans two columns above',
    ['│ Name │ Q1 │ Q2 │', '├──────┼────┴────┤', '│ ann  │ leave   │', '├──────┼────┬────┤', '│ cy   │ 3  │ 4  │'],
    'cy',
    'Q2',
    ['4'],
  ],
  [
    "psql's full border",
    ['| id | name |', '+----+------+', '|  1 | cy   |', '|    | dee  |', '+----+------+', '(2 rows)'],
    'dee',
    'name',
    ['dee'],
  ],
  [
    "psql's Unicode lines",
    [' id │ note │ n', '────┼──────┼───', '  7 │ one ↵│ 1', '    │ two  │', '(1 row)'],
    '7',
    'note',
    ['one\ntwo'],
  ],
  ["psql's wrapping", [' id | note ', '----+------', '  7 | abcd.', '    |.ef', '(1 row)'], '7', 'note', ['abcd\nef']],
  [
    'psql and no border',
    ['id name note', '-- ---- ----', ' 1 ann  abcd', ' 6 fay  x  y', '(2 rows)'],
    'fay',
    'note',
    ['x  y'],
  ],
]) {
  test(`cells with ${name}`, () => {
    expect(look(rows, (screen, all) => findCells(screen, all, new TextPattern(row), new TextPattern(column)))).toEqual(
      cells,
    );
  });
}

for (const [name, rows, pattern, count] of [
  ['a break at a space', ['Could not', 'connect'], 'Could not connect', 1],
  ['an indent', ['  Could not', '    connect'], 'not connect', 1],
  ['a RegExp', ['Could not', 'connect'], /not \w+/, 1],
  ['a word cut at the edge', [`${'a'.repeat(36)} con`, 'nect'], 'connect', 1],
  ['two short lines, which are two words', ['con', 'nect'], 'connect', 0],
  ['two paragraphs', ['Could not', '', 'connect'], 'not connect', 0],
]) {
  test(`reflow with ${name}`, () => {
    expect(look(rows, (screen, all) => findText(screen, all, new TextPattern(pattern, { reflow: true })))).toHaveLength(
      count,
    );
  });
}

for (const [name, rows, faultyRows] of [
  ['a whole box', ['┌──┐', '│ab│', '└──┘'], []],
  ['a top that was drawn twice', ['┌──┐', '┌──┐', '│ab│', '└──┘'], [1]],
  ['a bottom that was drawn twice', ['╭──╮', '│ab│', '╰──╯', '╰──╯'], [3]],
  ['a divider', ['┌──┐', '│ab│', '├──┤', '│cd│', '└──┘'], []],
  ['a scroll bar', ['┌──┐', '│ab█', '└──┘'], []],
  ['a dialog on top', ['┌────┐', '│  ┌───┐', '│  │ a │', '│  └───┘', '└────┘'], []],
  ['wide characters counted as one column', ['┌────┐', '│日本  │', '└────┘'], [1]],
  ['text that overflows', ['┌───┐', '│hello', '└───┘'], [1]],
  ['a title that pushes its corner off', ['┌─A long title', '│abc│', '└───┘'], [0]],
  ['a short bottom', ['┌───┐', '│abc│', '└──┘'], [2]],
  ['a blank bottom', ['┌───┐', '│abc│', '└   ┘'], [2]],
  ['a title in the bottom', ['┌─────┐', '│abc  │', '└ 1/2 ┘'], []],
  ['a pushed inner line', ['┌──┬──┐', '│a │b │', '├──┼──┤', '│aaa│b│', '└──┴──┘'], [3]],
  ['a cell that spans two columns', ['┌──┬──┐', '│a │b │', '├──┴──┤', '│aaaaa│', '└─────┘'], []],
  ['the same in ASCII', ['+--+--+', '|a |b |', '+--+--+', '|aaaaa|', '+-----+'], []],
  ['an inner line under a dialog', ['┌───┬───┐', '│ ┌───┐ │', '│ │ a │ │', '│ └───┘ │', '└───┴───┘'], []],
  ['a dialog over the bottom', ['┌───────┐', '│ ┌───┐ │', '└─│   │─┘', '  └───┘'], []],
  ['a bar through the side', ['┌───┐', '│██████', '└───┘'], [1]],
  ['a full bar', ['┌───┐', '│███│', '└───┘'], []],
  ['a tree inside', ['┌──────┐', '│├── a │', '│└── b │', '└──────┘'], []],
  ["a prompt's note", ['◇  Next ─╮', '│  cd a  │', '├────────╯', '│', '└  Done'], []],
  ['no bottom', ['┌───┐', '│abc│'], [2, 2]],
  ['ASCII that overflows', ['+---+', '|abcd|', '+---+'], [1]],
  ['blocks that overflow', ['▊▔▔▔▎', '▊abcd▎', '▊▁▁▁▎'], [1]],
]) {
  test(`borders with ${name}`, () => {
    const screen = screenOf(rows.join('\n'), { cols: 40, rows: rows.length });
    const { count, faults } = checkBorders(screen, wholeScreen(screen));
    expect(count).toBeGreaterThan(0);
    expect(faults.map(({ row }) => row)).toEqual(faultyRows);
  });
}

test("contrast is WCAG's", () => {
  expect(contrastOf(0x000000, 0xffffff)).toBeCloseTo(21);
  expect(contrastOf(0xffffff, 0x767676)).toBeCloseTo(4.54);
  expect(contrastOf(0x123456, 0x123456)).toBe(1);
});
