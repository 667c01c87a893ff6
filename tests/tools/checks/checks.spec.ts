// The finer verdicts of each check. `sample.spec.ts` has the plain pass and the plain failure of every one.
import { DURATIONS } from '../../../dist/checks/durations.js';
import { expect, internalsOf } from '../../support/index.ts';
import { bash, SHORT, test } from './in-process.ts';

/** Prints a prompt and waits. With `Enter` as its input, this is a stage that cannot be missed. */
const ASK = `printf 'Go? '; read -r`;
const RAW_MODE = 'stty raw -echo';
const FULL_SCREEN = String.raw`saved=$(stty -g); ${RAW_MODE}; printf '\e[?1049h\e[2;2H\e[31mMenu\e[m'
  head -c 1 > /dev/null; stty "$saved"; printf '\e[?1049l'`;
const BLACK_TEXT = String.raw`printf '\e[30mYes\e[m'`;
const TRACEBACK = `echo 'Traceback (most recent call last):' >&2; echo KeyboardInterrupt >&2`;
const redraws = (count) => String.raw`echo Title; for i in $(seq ${count}); do printf '\e[A\e[2KTitle\n'; done`;

/**
 * A program that works for a while in the reference run, and in every later run stays at work until it is disturbed.
 * `work` first waits for the answer to a query, so its time starts only when the output before it has been read.
 * `$FIRST_RUN` is an upper bound on the seconds that the reference run took.
 */
function working(script) {
  const work = String.raw`work() {
    if [ -z "$FIRST_RUN" ]; then read -rs -d n -p $'\e[5n'; sleep 0.1; else while :; do read -t 0.05; done; fi
  }`;
  let startedAt;
  let firstRun = '';
  return {
    durations: { closingTime: 40 },
    start(terminal, { workspace }) {
      if (startedAt) firstRun ||= ((performance.now() - startedAt) / 1000).toFixed(3);
      startedAt = performance.now();
      return terminal.spawn('bash', ['-c', `${work}; ${script}`], { cwd: workspace.dir, env: { FIRST_RUN: firstRun } });
    },
  };
}

/**
 * A working program that seems to take no notice of a signal: it exits only after as long as the reference run took.
 */
function runningOn(signal) {
  const { start, durations } = working(`trap 'sleep $FIRST_RUN; exit 1' ${signal}; echo Working; work; exit 1`);
  return { start, durations: { ...durations, cleanup: 0 } };
}

/** A child that ends as soon as the check has noticed it, and no sooner. */
const SLOW_CHILD = `trap '' HUP; sleep 100 &> /dev/null & echo $! > child`;
async function endChild(workspace) {
  const pid = Number(await workspace.read('child'));
  expect(pid).toBeGreaterThan(1);
  process.kill(pid, 'SIGKILL');
}

/** The usual interval between CPU samples keeps a slow start from looking like a busy loop. */
const HANGS = { exitSlack: SHORT, stillScreen: SHORT, cpuSample: 20 };

/** For each check: the program, its status, what its message says, and the options of `learn`. */
const CASES = {
  restores: [
    [
      'a child that only a hang-up would end',
      'failed',
      /lives on.*\npid \d+: sleep 100/,
      { start: bash('sleep 100 & echo Done'), durations: { leftoverGrace: SHORT } },
    ],
    [
      'a hidden cursor',
      'failed',
      /left changed: the user cannot see where they type\.\ncursor hidden.*\n {2}Effect: /,
      { start: bash(`printf '\\033[?25l'`) },
    ],
    ["the cursor's shape", 'warned', /cursorShape/, { start: bash(`printf '\\033[5 q'`) }],
    [
      'a child that ends soon',
      'warned',
      /a moment longer to end\.\npid \d+: sleep/,
      { start: bash(SLOW_CHILD), onFailedStep: endChild },
    ],
    ['a program with no end', 'skipped', /did not end/, { start: bash('echo Listening; sleep 100'), timeout: 100 }],
  ],
  interrupt: [
    ['death by the signal', 'passed', /promptly/, working('echo Working; work')],
    ['a silent program', 'passed', /promptly/, working('work')],
    [
      'status 0',
      'failed',
      /Ctrl-C at "Working", it exits with status 0/,
      working(`trap 'exit 0' INT; echo Working; work`),
    ],
    [
      'a traceback',
      'failed',
      /stack trace\.\nKeyboardInterrupt\nTraceback/,
      { start: bash(`trap "${TRACEBACK}; exit 130" INT; ${ASK}`, 'Enter') },
    ],
    ['a stack trace that it always prints', 'passed', /promptly/, { start: bash(`${TRACEBACK}; ${ASK}`, 'Enter') }],
    [
      'a prompt that ignores Ctrl-C',
      'failed',
      /before input 1, it is still running/,
      { start: bash(`trap '' INT; ${ASK}`, 'Enter'), durations: { reaction: SHORT } },
    ],
    [
      'a prompt in raw mode',
      'failed',
      /but the byte 3/,
      {
        start: bash(`${RAW_MODE}; printf 'Key? '; until [ "$(head -c 1)" = y ]; do :; done`, 'y'),
        durations: { reaction: SHORT },
      },
    ],
    ['a program that runs on', 'failed', /takes no notice/, runningOn('INT')],
    [
      'a line editor',
      'skipped',
      /key of its own/,
      { start: bash(`${RAW_MODE}; printf '> '; sleep 100`), durations: { silenceInRawMode: 40, reaction: SHORT } },
    ],
    ['an application that quits with status 0', 'passed', /promptly/, { start: bash(FULL_SCREEN), quit: 'q' }],
    [
      'a server that exits with status 0',
      'warned',
      /while it runs, it exits with status 0/,
      { start: bash(`trap 'exit 0' INT; echo Listening; cat`), quit: 'Control+D' },
    ],
    ['a quick command', 'skipped', /too soon/, { start: bash('echo Done') }],
  ],
  terminate: [
    [
      'a child that only a hang-up would end',
      'failed',
      /lives on.*\npid \d+: sleep 100/,
      { start: bash(`sleep 100 & ${ASK}`, 'Enter'), durations: { leftoverGrace: SHORT } },
    ],
    [
      'echo that the signal left off',
      'warned',
      /echo off/,
      { start: bash(`stty -echo; printf 'Key? '; exec head -n 1`), quit: 'Enter' },
    ],
    [
      'a launcher whose child is nearly done',
      'warned',
      /After SIGTERM.*a moment longer/,
      { start: bash(`${SLOW_CHILD}; ${ASK}`, 'Enter'), onFailedStep: endChild },
    ],
  ],
  'hang-up': [
    [
      'a child that lives on',
      'failed',
      /lives on.*\npid \d+: sleep 100/,
      { start: bash(`trap '' HUP; sleep 100 & trap - HUP; ${ASK}`, 'Enter'), durations: { leftoverGrace: SHORT } },
    ],
    ['a program that runs on', 'warned', /runs on to its own end/, runningOn('HUP')],
  ],
  suspend: [
    [
      'raw mode that is lost',
      'failed',
      /only after Enter/,
      { start: bash(`stty -icanon; printf 'Key? '; head -c 1; stty icanon`, 'x'), durations: { reaction: SHORT } },
    ],
    [
      'the alternate screen',
      'failed',
      /shell is on the alternate screen/,
      { start: bash(`printf '\\033[?1049h'; ${ASK}`, 'Enter') },
    ],
    [
      'a program that dies after fg',
      'failed',
      /does not carry on: it exited with code 3/,
      { start: bash(`trap 'exit 3' CONT; printf 'Go? '; head -n 1`, 'Enter') },
    ],
    [
      'a program that ignores Ctrl-Z',
      'skipped',
      /does not suspend it/,
      { start: bash(`trap '' TSTP; ${ASK}`, 'Enter'), durations: { suspension: SHORT } },
    ],
  ],
  pipe: [
    ['colour on stderr', 'failed', /stderr redirected/, { start: bash(`[ -t 1 ] && printf '\\033[31mno\\033[m' >&2`) }],
    ['a meter on stderr', 'warned', /stderr redirected/, { start: bash(`printf '1%%\\r2%%\\n' >&2`) }],
    [
      'binary output',
      'skipped',
      /stdout is not text/,
      { start: bash(`printf '\\377\\033[A\\n'; printf '\\377\\033[A\\n' >&2`) },
    ],
    ['a full-screen program', 'skipped', /needs a terminal/, { start: bash(FULL_SCREEN), quit: 'q' }],
  ],
  'closed-pipe': [
    [
      'an error message',
      'warned',
      /reports an error.*\n.*Broken pipe/,
      { start: bash(`trap '' PIPE; [ -t 1 ] || while echo line; do :; done`) },
    ],
    ['a menu', 'skipped', /used with the keyboard/, { start: bash(FULL_SCREEN), quit: 'q' }],
  ],
  'no-input': [
    [
      'a loop at the end of input',
      'failed',
      /spins/,
      { start: bash(`until read -p 'Sure? '; do :; done`, 'Enter'), durations: { exitSlack: SHORT } },
    ],
    [
      'a wait for good',
      'failed',
      /it hangs/,
      { start: bash('[ -t 0 ] || sleep 100'), durations: { ...HANGS, responseToEnter: SHORT } },
    ],
    ['a traceback', 'warned', /stack trace/, { start: bash(`[ -t 0 ] || { ${TRACEBACK}; }`) }],
    [
      'a prompt on the terminal itself',
      'skipped',
      /terminal itself/,
      { start: bash(`${ASK} < /dev/tty`, 'Enter'), durations: HANGS },
    ],
  ],
  'no-color': [
    ['a flag for colour', 'skipped', /asks for colour/, { start: bash('true --color=auto') }],
    ['a full-screen program', 'warned', /gets them anyway\.\n.*Menu/, { start: bash(FULL_SCREEN), quit: 'q' }],
  ],
  dumb: [
    ['colour alone', 'warned', /It writes ESC\[31m/, { start: bash(`printf '\\033[31mno\\033[m'`) }],
    ['a full-screen program', 'skipped', /can move its cursor/, { start: bash(FULL_SCREEN), quit: 'q' }],
  ],
  narrow: [
    [
      'a bar with no words',
      'failed',
      /too many of/,
      { start: bash(`for i in 1 2 3 4; do printf '\\r%s %s%%' ${'='.repeat(60)} $i; done`) },
    ],
    [
      'a crash',
      'failed',
      /At 40 columns, the user gets a stack trace/,
      { start: bash(`[ "$(stty size)" = '24 80' ] || { ${TRACEBACK}; }`) },
    ],
    ['a program that erases nothing', 'skipped', /erases no words/, { start: bash('echo Done') }],
  ],
  flicker: [
    ['a wipe', 'failed', /wipes/, { start: bash(`printf '\\033[3J'`) }],
    ['four redraws', 'warned', /\n4 in all\. The first: row 0, "Title", was erased/, { start: bash(redraws(4)) }],
    ['five redraws', 'failed', /\n5 in all/, { start: bash(redraws(5)) }],
    ['redraws in response to a key', 'warned', /\n28 in all/, { start: bash(`${ASK}; ${redraws(28)}`, 'Enter') }],
  ],
  legible: [
    ['two colours of the theme', 'warned', /is faint/, { start: bash(`printf '\\033[33;44mYes\\033[m'`) }],
    ['black text', 'warned', /On a dark theme.*hardly be seen/, { start: bash(BLACK_TEXT) }],
    ['black text, in a spec with no list', 'failed', /hardly be seen/, { start: bash(BLACK_TEXT), only: undefined }],
  ],
};

/** These run real programs, to show that the stand-ins above behave as those do. */
const REAL_PROGRAMS = [
  [
    'interrupt',
    'a Python traceback',
    'failed',
    /KeyboardInterrupt/,
    { start: bash(`exec python3 -c 'input("Name? ")'`, 'Enter') },
  ],
  [
    'interrupt',
    "Python's REPL",
    'skipped',
    /key of its own/,
    { start: bash('exec python3 -q'), quit: 'Control+D', durations: { reaction: 1000 } },
  ],
  ['pipe', 'Vim', 'skipped', /needs a terminal/, vim()],
  ['suspend', 'Vim', 'passed', /carries on/, vim()],
];

function vim() {
  const { silenceAtPrompt, silenceElsewhere } = DURATIONS;
  return {
    // With no file, Vim shows a greeting that changes with the time.
    start: bash('echo Text > a.txt; exec vim --clean a.txt'),
    quit: (terminal) => terminal.submit(':q'),
    durations: { silenceAtPrompt, silenceElsewhere },
  };
}

function testVerdict(name, title, status, message, options) {
  test(`${name} is ${status} for ${title}`, async ({ learn }) => {
    const { check } = await learn(options);
    expect(await check(name)).toMatchObject({ name, status, message: expect.stringMatching(message) });
  });
}

for (const [name, cases] of Object.entries(CASES)) for (const each of cases) testVerdict(name, ...each);
for (const [name, title, ...rest] of REAL_PROGRAMS) testVerdict(name, `${title} @full`, ...rest);

test('a stage is learnt even if this process stalls just after the spawn', async ({ learn }) => {
  const { start, durations } = working('echo Working; work');
  const stalling = (terminal, run) => {
    internalsOf(terminal).log.subscribe(({ type }) => {
      if (type === 'spawn') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
    });
    return start(terminal, run);
  };
  const { reference } = await learn({ start: stalling, durations });
  expect(reference.stages.map(({ title }) => title)).toEqual(['at "Working"']);
});
