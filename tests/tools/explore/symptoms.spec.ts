// How faults are recognised, shrunk and folded, with no program.
import fc from 'fast-check';
import { screenOf } from 'stagelight/renderer';
import { FaultList, findingOf } from '../../../dist/explore/findings.js';
import { checkExploreOptions } from '../../../dist/explore/options.js';
import { shrink } from '../../../dist/explore/shrink.js';
import { Blemishes } from '../../../dist/explore/symptoms/blemishes.js';
import { crashBySignal, crashInOutput } from '../../../dist/explore/symptoms/crashes.js';
import { expect, test } from '../../support/index.ts';

const nodeTrace = (message) =>
  `Pick › node:events:524\r\n      throw er;\r\n\r\n${message}\r\n\x1b[90m    at new URL (node:internal/url:806:29)\x1b[39m\r\n    at open (/tmp/a@1.0/app.js:12:3)\r\n`;
const richTrace = (path) =>
  `╭── Traceback (most recent call last) ──╮\n│ /lib/app.py:5 in run │\n│ ${path} in pick │\n╰──╯\nKeyError: 3\n`;

for (const [title, output, signature] of [
  ['Node', nodeTrace('TypeError: Invalid URL "abc"'), 'TypeError app.js:12'],
  ['Node, with another input', nodeTrace('TypeError: Invalid URL "日本"'), 'TypeError app.js:12'],
  ['Node, for a thrown string', '/a/app.js:3\nthrow "no";\n^\nno\n\nNode.js v20.1.0\n', ' app.js:3'],
  ['endless recursion', 'RangeError: Maximum call stack size exceeded\n    at a (/a.js:1:1)\n', 'RangeError '],
  ['a full-screen program', '\x1b[5;1HError: no\x1b[6;1H    at f (/a/b.js:7:1)\x1b[7;1H', 'Error b.js:7'],
  ['Ink', '\n  ERROR  No such entry\n\n src/menu.js:9:11\n\n 9: throw', 'ERROR menu.js:9'],
  [
    'Python',
    'Traceback (most recent call last):\n  File "/a/app.py", line 9, in <module>\n  File "/a/list.py", line 4, in pick\nIndexError: no\n',
    'IndexError list.py:4',
  ],
  ['Rich', richTrace('/lib/list.py:40'), 'KeyError list.py:40'],
  ['Rich, in a narrow window', richTrace('/lib/li │\n│ st.py:4 │\n│ 0'), 'KeyError list.py:40'],
  [
    'Go',
    'panic: index out of range\n\ngoroutine 1 [running]:\npanic()\n\t/go/src/runtime/panic.go:7 +0x1\nmain.f()\n\t/a/main.go:21 +0x1d\n',
    'panic main.go:21',
  ],
  ['Rust', "thread 'main' panicked at src/ui.rs:88:5:\nindex out of bounds\n", 'panicked ui.rs:88'],
  ['Bash', './menu.sh: line 14: entry: unbound variable\n', ' menu.sh:14'],
  ['a message', 'Error: no such file\nLook at line 3\nERROR twice', undefined],
  ['a linter', 'settings.ini: line 3: unknown key "colour"\n', undefined],
  [
    'curses',
    'Traceback (most recent call last):\n  File "a.py", line 2, in f\n_curses.error: addwstr() returned ERR\n',
    '_curses.error a.py:2',
  ],
  ['a time', 'Started\n   at 12:30:01\n', undefined],
]) {
  test(`the crash of ${title} is ${signature ?? 'none'}`, () =>
    expect(crashInOutput(output, true)?.signature).toBe(signature && `crash ${signature}`));
}

test('a crash that the confinement may have caused is told apart', () => {
  const output = nodeTrace("Error: EACCES: permission denied, open '/etc/a'");
  expect([true, false].map((isConfined) => crashInOutput(output, isConfined).kind)).toEqual(['refused', 'crash']);
  expect(crashInOutput(`sshd: Permission denied\n${nodeTrace('TypeError: No')}`, true).kind).toBe('crash');
});

test('a launcher script does not hide a segmentation fault', () => {
  const signatureFor = (exitCode, signal = null) => crashBySignal({ exitCode, signal })?.signature;
  expect([signatureFor(139), signatureFor(null, 'SIGSEGV')]).toEqual(['crash SIGSEGV', 'crash SIGSEGV']);
  expect([signatureFor(1), signatureFor(130), signatureFor(null, 'SIGINT')]).toEqual([undefined, undefined, undefined]);
});

const press = (key) => ({ kind: 'press', key });
const BOX = '┌────┐\n│ ab │\n└────┘';
const BROKEN_BOX = '┌────┐\n│ 日本語 │\n└────┘';
for (const [title, first, actions, later, kinds] of [
  ['undefined', 'Name:', [], 'Name: undefined', ['junk']],
  ['NaN and an object', 'Sum:', [], 'NaN% [object Object]', ['junk', 'junk']],
  ['a longer word', 'Name:', [], 'NaNoWriMo', []],
  ['what was typed', 'Name:', [{ kind: 'submit', text: 'undefined' }], 'Name: undefined', []],
  ['what was spelt', 'Name:', [...'NaN'].map(press), 'Name: NaN', []],
  ['what was there at first', 'NaN is allowed', [], 'NaN', []],
  ['a border that broke', BOX, [], BROKEN_BOX, ['border']],
  ['a border that was never whole', BROKEN_BOX, [], BROKEN_BOX, []],
  ['a border in a smaller window', BOX, [{ kind: 'resize', cols: 20, rows: 5 }], BROKEN_BOX, []],
]) {
  test(`${title} gives ${kinds.join(', ') || 'no warning'}`, () => {
    const blemishes = new Blemishes(screenOf(first));
    for (const action of actions) blemishes.note(action);
    expect(blemishes.on(screenOf(later)).map(({ kind }) => kind)).toEqual(kinds);
  });
}

/** Returns an attempt on a program that fails as soon as `hasFailed` is true of its keys so far. */
const attemptOn = (hasFailed) => async (actions) => {
  const keys = actions.map(({ key, text }) => key ?? text);
  const count = keys.findIndex((_, index) => hasFailed(keys.slice(0, index + 1).join(''))) + 1;
  return count > 0 ? actions.slice(0, count) : undefined;
};

test('a shrunk list still fails, and no single action can be dropped from it', async () => {
  const patterns = fc.constantFrom(/a.*b.*c/, /ab/, /^[^d]*aa/, /(?:a.*){4}/, /c[^b]*d[^a]*c/);
  const keys = fc.array(fc.constantFrom(...'abcd'), { maxLength: 200, size: 'max' });
  await fc.assert(
    fc.asyncProperty(patterns, keys, async (pattern, given) => {
      const attempt = attemptOn((text) => pattern.test(text));
      const failing = await attempt(given.map(press));
      fc.pre(failing !== undefined);
      const shrunk = await shrink(failing, attempt);
      expect(await attempt(shrunk)).toEqual(shrunk);
      for (const index of shrunk.keys()) expect(await attempt(shrunk.toSpliced(index, 1))).toBeUndefined();
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('actions that undo each other go together, and texts are shortened', async () => {
  const isBalanced = (text) => text.endsWith('!') && text.split('<').length === text.split('>').length;
  expect(await shrink([...'<>!'].map(press), attemptOn(isBalanced))).toEqual([press('!')]);
  const typed = async (text, pattern) =>
    (
      await shrink(
        [{ kind: 'type', text }],
        attemptOn((all) => pattern.test(all)),
      )
    )[0].text;
  expect(await typed('a👍b', /👍/)).toBe('👍');
  expect(await typed('x'.repeat(1000), /x{257}/)).toHaveLength(257);
});

const fault = (kind, signature, keys) => ({
  symptom: { kind, signature, summary: `A ${signature}.` },
  actions: [...keys].map(press),
  screen: 'The screen',
  reproduced: { times: 2, of: 5 },
  isShrunk: true,
});

test('crashes are folded by their signature, and hangs by their actions', () => {
  const list = new FaultList([/A third/]);
  const isNew = ({ symptom, actions }) => list.isNew(symptom, actions);
  list.add(fault('hang', 'hang', 'ab'));
  list.add(fault('crash', 'first', 'x'));
  expect(['first', 'second', 'third'].map((name) => isNew(fault('crash', name, 'y')))).toEqual([false, true, false]);
  expect(['xaxbx', 'ba'].map((keys) => isNew(fault('hang', 'hang', keys)))).toEqual([false, true]);
  expect(['cb', 'c'].map((keys) => list.add(fault('hang', 'hang', keys)))).toEqual([false, true]);
  expect(list.faults.map(({ symptom }) => symptom.kind)).toEqual(['crash', 'hang', 'hang']);
});

test('a finding says how often it came, and shows its actions as code', () => {
  expect(findingOf(fault('crash', 'crash', 'aaab')).message).toBe(`A crash.

Reproduced 2 times out of 5, by 4 actions:
  for (let i = 0; i < 3; i++) await terminal.press('a');
  await terminal.press('b');

The screen`);
});

for (const [options, message] of [
  [{ start: 'ls' }, 'start is "ls"; it must be a function'],
  [{ invariant: true }, 'invariant is true'],
  [{ for: 5 }, 'for is 5'],
  [{ unconfined: 'no' }, 'it must be true or false'],
  [{ ignore: ['crashes'] }, 'A kind in ignore is "crashes"'],
  [{ seconds: 5 }, 'no option "seconds"'],
]) {
  test(`${JSON.stringify(options)} is refused`, () =>
    expect(() => checkExploreOptions({ start() {}, ...options })).toThrow(message));
}
