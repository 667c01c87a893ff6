// The checks that compare two runs, on programs whose faults are known.
import { fileURLToPath } from 'node:url';
import { expect } from '../../support/index.ts';
import { bash, SHORT, test } from './in-process.ts';

const SAMPLE = fileURLToPath(new URL('full-screen-sample.js', import.meta.url));

const fullScreen = (BUG, durations) => ({
  start: (terminal) => terminal.spawn('node', [SAMPLE], { env: { BUG } }),
  quit: 'q',
  durations,
});

/** An inline box of three rows. On a resize it moves up by `rows`, and draws itself again at `width`. */
const box = (width, rows) => ({
  start: (terminal) =>
    terminal.spawn('node', [
      '-e',
      String.raw`const { stdin, stdout } = process;
      let drawn = 0;
      function draw() {
        const cols = stdout.columns;
        const up = drawn ? '\x1b[' + ${rows} + 'A\x1b[J' : '';
        drawn = ${width};
        const edge = '─'.repeat(drawn - 2);
        stdout.write(up + ['╭' + edge + '╮', '│' + 'Ask me'.padEnd(drawn - 2) + '│', '╰' + edge + '╯\n'].join('\n'));
      }
      stdin.setRawMode(true).on('data', () => process.exit());
      stdout.on('resize', draw);
      draw();`,
    ]),
  quit: 'q',
});

/** `lively` draws every 150 ms, so it never rests for long. */
const LIVELY = { fullScreenStartup: 200, idleness: 5000 };
const raw = (script) => ({ start: bash(`stty raw -echo; ${script}`), quit: 'q' });

/** For each check: the program, its status, what its message says, and the options of `learn`. */
const CASES = {
  resize: [
    ['a sound program', 'passed', /fresh start/, fullScreen('')],
    ['a greeting that goes', 'passed', /fresh start/, fullScreen('greeting')],
    ['a word that differs in each run', 'passed', /fresh start/, fullScreen('random word')],
    ['a monitor', 'passed', /fresh start/, fullScreen('lively', LIVELY)],
    ['a program that fills the main screen', 'passed', /fresh start/, fullScreen('main screen')],
    ['no redraw', 'failed', /narrowed.*old size.*A fresh start.*\^.*After the resize/s, fullScreen('ignores resize')],
    ['a width that never grows', 'failed', /widened.*old size/, fullScreen('old width')],
    ['a height that never grows', 'failed', /widened.*old size/, fullScreen('old height')],
    ['a redraw that does not clear', 'failed', /old drawing stays/, fullScreen('no clearing')],
    ['a blank screen', 'failed', /screen is blank/, fullScreen('blank after resize')],
    ['a short box', 'passed', /fresh start/, box('20', '3')],
    ['a box that erases too little', 'failed', /rewraps lines, a part of its old drawing stays/, box('cols', '3')],
    [
      'a box that erases too much',
      'failed',
      /does not rewrap, it erases lines that should stay/,
      box('cols', '3 * Math.ceil(drawn / cols)'),
    ],
    ['no redraw, in a spec with no list', 'warned', /old size/, { ...fullScreen('ignores resize'), only: undefined }],
  ],
  suspend: [
    ['a sound program', 'passed', /as before/, fullScreen('')],
    ['a greeting that goes', 'passed', /as before/, fullScreen('greeting')],
    ['a monitor', 'passed', /as before/, fullScreen('lively', LIVELY)],
    ['a blank screen', 'failed', /fg, its screen is blank.*Before Ctrl-Z.*After fg/s, fullScreen('blank after fg')],
    ['a lost alternate screen', 'failed', /over the shell's screen/, fullScreen('stays on the main screen')],
    ['a blank screen, in a spec with no list', 'warned', /blank/, { ...fullScreen('blank after fg'), only: undefined }],
  ],
  tiny: [
    ['a sound program', 'passed', /neither/, fullScreen('')],
    ['a clear refusal to start', 'passed', /neither/, fullScreen('refuses when low')],
    ['an exit in mid-run', 'warned', /shrinks to 24×8, it gives up/, fullScreen('gives up when low')],
    ['a crash', 'failed', /shrinks to 24×8, it crashes with a stack trace/, fullScreen('crashes when low')],
    [
      'a busy loop',
      'failed',
      /it hangs, and keeps a processor busy/,
      fullScreen('spins when low', { exitSlack: SHORT, reaction: 2000, cpuSample: 20 }),
    ],
    [
      'an exit with no reason',
      'warned',
      /1×1, it exited with code 1, and does not say/,
      { start: bash(`[ "$(stty size)" != '1 1' ]`) },
    ],
    ['an exit when the size is unknown', 'failed', /0×0, it crashes/, { start: bash(`[ "$(stty size)" != '0 0' ]`) }],
  ],
  idle: [
    ['a monitor', 'passed', /neither/, fullScreen('lively', { fullScreenStartup: 200 })],
    ['a command', 'skipped', /never waits/, { start: bash('echo Done') }],
    ['polling', 'failed', /keeps a processor busy/, fullScreen('polls')],
  ],
  typeahead: [
    ['a sound program', 'passed', /one by one/, fullScreen('')],
    ['a word that differs in each run', 'passed', /one by one/, fullScreen('random word')],
    ['a monitor', 'skipped', /keeps changing by itself/, fullScreen('lively', LIVELY)],
    ['a lost key', 'failed', /two arrow keys.*One by one.*> plum.*In one read.*> pear/s, fullScreen('last key only')],
    ['a prompt that reads lines', 'skipped', /single keys/, { start: bash(`read -p 'Go? '`), quit: 'Enter' }],
  ],
  paste: [
    ['a program that does not mark pastes', 'skipped', /gets them as keys/, fullScreen('')],
    ['what may be an editor', 'skipped', /--copy/, raw(String.raw`printf '\e[?1049h\e[?2004hText'; head -c 1`)],
  ],
  unanswered: [['a program that asks nothing', 'skipped', /asks the terminal nothing/, fullScreen('')]],
  'slow-link': [
    ['a program that asks nothing', 'skipped', /asks the terminal nothing/, fullScreen('')],
    [
      'a query at the exit',
      'passed',
      /not taken for typing/,
      { start: bash(String.raw`read -rs -d c -p $'\e[c'; echo Done`), durations: { silenceElsewhere: 40 } },
    ],
  ],
  portable: [
    ['a sound program', 'passed', /alike/, fullScreen('')],
    [
      'a padded row with an emoji',
      'failed',
      /VS Code.*debris.*\nThe terminals part ways at 👩‍💻 \(U\+1F469 U\+200D U\+1F4BB\)/,
      { start: bash(String.raw`printf '\r👩‍💻 %-77s' One Two; echo`) },
    ],
  ],
  interrupt: [
    [
      'a prompt that exits with 0, and was given no keys',
      'failed',
      /status 0.*\nIt was taken for a prompt/,
      {
        start: bash(`saved=$(stty -g); stty raw; printf 'Name? '; head -c 1; stty $saved`),
        durations: { silenceInRawMode: 40 },
      },
    ],
    [
      'an application that takes a while to end, in a spec with no list',
      'passed',
      /promptly/,
      {
        start: bash(`saved=$(stty -g); stty raw; printf Menu; head -c 1 > /dev/null; sleep 0.2; stty $saved`),
        quit: 'q',
        only: undefined,
        durations: { ignoredKey: SHORT },
      },
    ],
    [
      'a REPL that ignores Ctrl-C',
      'skipped',
      /key of its own/,
      {
        start: bash(`trap '' INT; while read -p '> '; do :; done`, 'Enter'),
        quit: 'Control+D',
        durations: { ignoredKey: SHORT },
      },
    ],
  ],
  pipe: [
    [
      'cursor control',
      'failed',
      /stdout, from line 1.*\n│ ␛\[2KDone/,
      { start: bash(String.raw`printf '\e[2KDone\n'`) },
    ],
  ],
  dumb: [
    ['cursor control', 'warned', /shows as garbage/, { start: bash(String.raw`printf '\e[2K'`) }],
    [
      'cursor control, in a spec with no list',
      'failed',
      /shows as garbage/,
      { start: bash(String.raw`printf '\e[2K'`), only: undefined },
    ],
  ],
};

for (const [name, cases] of Object.entries(CASES)) {
  for (const [title, status, message, options] of cases) {
    test(`${name} is ${status} for ${title}`, async ({ learn }) => {
      const { check } = await learn(options);
      expect(await check(name)).toMatchObject({ status, message: expect.stringMatching(message) });
    });
  }
}

test('a program that repaints an unchanged screen counts as silent', async ({ learn }) => {
  const script = String.raw`(while printf '\rready > '; do sleep 0.02; done) & head -c 1; kill $!`;
  const { reference } = await learn({ ...raw(script), timeout: 3_600_000, durations: { silenceAtPrompt: 200 } });
  expect(reference.ends).toBe(true);
});

test('a line editor with no prompt still gets its key', async ({ learn }) => {
  const { reference } = await learn({ ...raw('head -c 1'), timeout: 3_600_000, durations: { reaction: 200 } });
  expect(reference).toMatchObject({ ends: true, hasNoPrompt: true });
});

test('quit can be several keys', async ({ learn }) => {
  const { reference } = await learn({ start: bash(`read -p '> ' word; [ $word = q ]`), quit: ['q', 'Enter'] });
  expect(reference.exit).toMatchObject({ exitCode: 0 });
});
