import spinners from 'cli-spinners';
import { actionOf, buildSpecBody, FragmentFinder, masksBetween, printAction } from '#codegen';
import { Emulator } from '#emulator';
import { InputReader } from '#headed';
import { changedRows, formatRows } from '../../../dist/sessions/daemon/rows.js';
import { ansi } from '../../support/history.ts';
import { expect, test } from '../../support/index.ts';

const [RAW, LINES, HIDDEN] = [
  [false, false],
  [true, true],
  [false, true],
].map(([echo, canonical]) => ({ type: 'termios', termios: { echo, canonical } }));

/** A string is output, with `^` for `ESC[`; `[keys]` is input; a number is a pause. Returns the calls, shortened. */
function written(...parts) {
  const emulator = new Emulator({ cols: 40, rows: 8, scrollback: 0 });
  const actions = [];
  let samples = [];
  let time = 0;
  const moment = () => ({
    screen: emulator.screen(),
    time,
    samples: [...samples, { screen: emulator.screen(), time }],
  });
  for (const part of [LINES, ...parts]) {
    if (typeof part === 'number') time += part;
    else if (typeof part === 'string') emulator.write(ansi(part));
    else if (part.type) emulator.apply(part);
    for (const action of Array.isArray(part) ? new InputReader().read(part[0]) : []) {
      actions.push({ ...moment(), action });
      samples = [];
    }
    if (typeof part === 'string') samples.push({ screen: emulator.screen(), time });
  }
  const { statements, variables } = buildSpecBody(
    {
      actions,
      end: moment(),
      exit: { exitCode: 0, signal: null },
      leaks: [],
      local: ['/home/ada'],
    },
    () => (screen) => screen,
  );
  return statements
    .map((statement) => actionOf(statement))
    .filter(({ kind }) => kind !== 'expectExit' && kind !== 'expectRestored')
    .map((action) => printAction(action, variables))
    .map((code) => code.replace(/await (expect\(terminal\)|terminal)\.|;$/g, '').replace('toContainText', 'sees'))
    .join(' ');
}

for (const [title, parts, expected] of [
  [
    'the echo is no wait',
    ['Name? ', ['Ada'], 'Ada', ['\r'], '\n', ['Bo'], 'Bo', ['\r']],
    "sees('Name?') submit('Ada') submit('Bo')",
  ],
  [
    'an answer may hold what was typed',
    ['Name? ', ['Ada'], 'Ada', ['\r'], '\nHello, Ada'],
    "sees('Name?') submit('Ada') sees('Hello, Ada')",
  ],
  [
    'a correction is made',
    ['Name? ', ['A'], 'A', ['x'], 'x', ['\x7f'], '\b \b', ['l'], 'l', ['\r']],
    "sees('Name?') submit('Al')",
  ],
  [
    'a prompt that comes again is counted',
    ['>>> ', ['1'], '1', ['\r'], '\n1\n>>> ', ['\x04']],
    "sees('>>>') submit('1') await expect(terminal.getByText('>>>')).toHaveCount(2) press('Control+D')",
  ],
  ['a slow answer gets more time', [4000, 'Ready? ', ['\r']], "sees('Ready?', { timeout: 20_000 }) press('Enter')"],
  [
    'a running count is left out',
    ['Copying 1 of 9', 50, '\rCopying 2 of 9', ['\x03']],
    "sees('Copying') press('Control+C')",
  ],
  [
    'a line without echo is a secret',
    [HIDDEN, 'New password: ', ['x'], ['\r']],
    "sees('New password:') toHaveModes({ echo: false }) submit(newPassword, { secret: true })",
  ],
  [
    'so is one that is masked',
    [RAW, 'Code: ', ['1234'], '****', ['\r']],
    "sees('Code:') toHaveModes({ raw: true }) submit(secret, { secret: true })",
  ],
  ['commands are no secret', [RAW, '^?1049hSome text^H', ['dd'], ['\r']], "sees('Some text') submit('dd')"],
  [
    'a key that is answered stands alone',
    [RAW, '^?1049hSome text', ['i'], '^8H-- INSERT --^H', ['ab'], 'ab', ['\x1b'], '^8H^K^H', ['q']],
    "sees('Some text') press('i') sees('INSERT') type('ab') press('Escape') not.sees('INSERT') press('q')",
  ],
  [
    'an unanswered Escape is left to settle',
    [RAW, '^?1049hSome text', ['\x1b'], ['q']],
    "sees('Some text') press('Escape') waitForStable() press('q')",
  ],
  [
    'arrows in a menu are a choice',
    [RAW, '^?25lPick one:\n> Red\n  Green', ['\x1b[B'], '^2H ^3H>', ['\r']],
    "sees('Pick one:') choose('Green')",
  ],
  [
    'not where entries are alike',
    [RAW, '^?1049h^?25l> Same\n  Same', ['\x1b[B'], '^1H ^2H>', ['\r']],
    "sees('Same') press('ArrowDown') press('Enter')",
  ],
  [
    'nor in an editor',
    [RAW, '^?1049hSome text\nb\nc\nd^H', ['\x1b[B\x1b[B\x1b[B'], '^4H'],
    "sees('Some text') for (let i = 0; i < 3; i++) press('ArrowDown')",
  ],
  [
    'a click is on a word',
    [RAW, '^?1049h[ Save ]', ['\x1b[<0;4;1M\x1b[<0;4;1m']],
    "sees('Save') getByText('Save').click()",
  ],
  [
    'a bare number is an answer',
    ['Add? ', ['20 22'], '20 22', ['\r'], '\n42\n'],
    "sees('Add?') submit('20 22') sees(/^42$/)",
  ],
  [
    'an error is asserted, and not its frames',
    ['Go? ', ['\r'], '\nError: no luck\n    at main (node:a:1:2)\nNode.js v20.1.0\n'],
    "sees('Go?') press('Enter') sees('Error: no luck')",
  ],
  [
    'an unseen field is a secret, however it is left or edited',
    [RAW, '^?1049hKey ', ['hunter'], ['\x1b[D'], ['2'], ['\t']],
    "sees('Key') type(secret, { secret: true }) press('ArrowLeft') type(secret2, { secret: true }) press('Tab')",
  ],
  [
    'a hint does not split a password',
    [RAW, 'Password: ', ['h'], '*\nToo short^A^12G', ['i'], '*', ['\r']],
    "sees('Password:') toHaveModes({ raw: true }) type(password, { secret: true }) sees('Too short') waitForStable() press('Enter')",
  ],
  [
    'a page turn is not part of the search',
    [RAW, '^?1049hFirst page', [' '], '^HSecond page', ['/'], '^8H/', ['x'], 'x', ['\r']],
    "sees('First page') press('Space') sees('Second page') submit('/x')",
  ],
  ['text stays text', ["It's `a` \\b? ", ["');"], "');", ['\r']], "sees('It\\'s `a` \\\\b?') submit('\\');')"],
]) {
  test(title, () => expect(written(...parts)).toBe(expected));
}

for (const [row, fragments] of [
  ['│ ◆  Project name?   [ ] Tests │', ['Project name?', 'Tests']],
  ['✔ Built in 1.2s, at 12:30:01', ['Built in', 'at']],
  ['commit 9f8a7b6 by Ada', ['commit', 'by Ada']],
  ['Wrote /home/ada/x.txt today', ['Wrote', 'today']],
  ['⠋ Uploading 45% of 12 files...', ['Uploading', 'of 12 files']],
  ['保存しますか？', ['保存しますか？']],
]) {
  test(`the fragments of ${row}`, () => {
    expect(new FragmentFinder(['/home/ada']).inText(row).map(({ text }) => text)).toEqual(fragments);
  });
}

for (const [a, b, sources] of [
  ['job ab done', 'job cde done', ['(?<=(?<!\\S)job +)\\S+ *']],
  ['│ 12 files │', '│ 7 files │', ['\\S+ *(?= files(?!\\S))']],
  ['at a b.', 'at c d.', ['(?<=(?<!\\S)at +)\\S+ +\\S+ *']],
  ['one', 'two words', []],
]) {
  test(`masks between "${a}" and "${b}"`, () =>
    expect(masksBetween(a, b).map(({ match }) => match.source)).toEqual(sources));
}

test('a mask still fits when the varying word ends like the word before it', () => {
  const [{ match, replace }] = masksBetween('job is ab today', 'job is cd today');
  expect('job is this today'.replace(new RegExp(match, 'g'), replace)).toBe('job is <varies> today');
});

for (const [first, then, told] of [
  ['a\nb\nc\nd', '\ne\nf', ['  2 │ e', '  3 │ f']],
  ['a', '\nb\nc\nd\ne\nf', [' -1 │ b', '  0 │ c', '  1 │ d', '  2 │ e', '  3 │ f']],
  ['a\nb\nc', '^2H^J', ['  1 │ (blank to row 2)']],
  ['ok no', '\r^7mok^m', ['  0 │ ok no  ◂ highlighted: "ok"']],
]) {
  test(`the rows that ${JSON.stringify(then)} changes`, () => {
    const emulator = new Emulator({ cols: 10, rows: 4, scrollback: 10 });
    const after = (output) => {
      emulator.write(ansi(output));
      const { scrollback, lines } = emulator.screen(true);
      return { lines: [...scrollback, ...lines], scrolled: scrollback.length };
    };
    expect(formatRows(changedRows(after(first), after(then)))).toEqual(told);
  });
}

test('no wait holds a frame of any spinner', () => {
  const places = [
    (frame) => `${frame} Fetching packages`,
    (frame) => `Fetching packages ${frame}`,
    (frame) => `Fetching ${frame} packages`,
  ];
  const holding = Object.entries(spinners).flatMap(([name, { frames }]) =>
    places.flatMap((place) => {
      const turn = frames.flatMap((frame) => [`\r^K${place(frame)}`, 80]);
      const calls = written(RAW, ...turn, ...turn, ['q']);
      return /^sees\('(Fetching packages|Fetching|packages)'\) /.test(calls) ? [] : [`${name}: ${calls}`];
    }),
  );
  expect(holding).toEqual([]);
});

for (const [row, wait] of [
  ['[9:05:07\u202fAM] File change detected', 'File change detected'],
  ['[10:05:07 PM] File change detected', 'File change detected'],
  ['Started 12/29/2026, 5:04 PM', 'Started'],
  ['Tue Dec 29 02:39 backup done', 'backup done'],
  ['Working ✶ on it', 'on it'],
  ['Working / on it', 'on it'],
  ['cpu: 100m', 'cpu: 100m'],
]) {
  test(`the wait for "${row}"`, () => expect(written(RAW, row, ['q'])).toContain(`sees('${wait}') `));
}
