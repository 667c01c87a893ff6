import { screenOf } from 'stagelight/renderer';
import { checkConventionOptions } from '#checks';
import { ranToItsEnd } from '../../../dist/checks/checks/after-exit.js';
import { DURATIONS } from '../../../dist/checks/durations.js';
import { cursorControlIn, stackTraceIn } from '../../../dist/checks/output-patterns.js';
import { chooseStages } from '../../../dist/checks/stages.js';
import { findStaleLine, summarizeDrawing } from '../../../dist/checks/stale-lines.js';
import { confirmFinding, overallVerdict, worstOf } from '../../../dist/checks/verdicts.js';
import { expect, test } from '../../support/index.ts';

for (const [text, isTrace] of [
  ['Error: write EPIPE\n    at afterWriteDispatched (node:internal/stream_base_commons:161:15)', true],
  ['^CTraceback (most recent call last):', true],
  ['goroutine 1 [running]:', true],
  ["thread 'main' panicked at src/main.rs:2:5:", true],
  ['        at Main.main(Main.java:5)', true],
  ['Stopped at 12:30:01', false],
  ['  at 12:30:01', false],
  ['src/a.ts:3:1 error', false],
]) {
  test(`${JSON.stringify(text)} is ${isTrace ? 'a' : 'no'} stack trace`, () =>
    expect(stackTraceIn(text) !== undefined).toBe(isTrace));
}

test('colours, returns and backspaces are no cursor control', () => {
  expect(['\x1b[1;31ma\r\b', 'a\x1b[2K', '\x1b[?25l', '\x1b7'].map(cursorControlIn)).toEqual([
    undefined,
    'ESC[2K',
    'ESC[?25l',
    'ESC7',
  ]);
});

const WIDE = ['- Sending the first file 1/2', '+ Sending the first file 2/2', 'Sent in 20ms'].map((text) =>
  screenOf(text),
);
for (const [left, copies] of [
  ['Sent in 1.5s', undefined],
  ['Sent', undefined],
  ['Something else\nSent in 20ms', undefined],
  ['- Sending the\n+ Sending the\nSent in 20ms', 2],
]) {
  test(`${JSON.stringify(left)} has ${copies ?? 'no'} stale lines`, () => {
    expect(findStaleLine(screenOf(left), summarizeDrawing(WIDE, WIDE.at(-1)))?.copies).toBe(copies);
  });
}

const line = (text, time) => ({ text, time, occurrence: 1, unfinished: false });
const frame = (time, row, visible = true) => ({ time, cursor: { row, visible } });
const THREE_LINES = [line('Fetching', 0), line('- Building', 100), line('Linking', 200)];
const THREE_TITLES = ['at "Fetching"', 'at "Building"', 'at "Linking"'];
for (const [title, clues, stages, keyStages] of [
  ['a quick program', { duration: 600 }, [], []],
  ['a silent program', { duration: 602 }, ['halfway'], ['halfway']],
  [
    'a program that ends soon after its input',
    { inputCount: 1, lastInputTime: 500 },
    ['before input 1'],
    ['before input 1'],
  ],
  [
    'many prompts',
    { inputCount: 10, duration: 0 },
    [1, 4, 7, 10].map((number) => `before input ${number}`),
    ['before input 1'],
  ],
  ['a server', { staysRunning: true }, ['while it runs'], ['while it runs']],
  [
    'a menu after a prompt',
    { staysRunning: true, isRaw: true, inputCount: 1 },
    ['before input 1', 'while it waits'],
    ['before input 1', 'while it waits'],
  ],
  [
    'lines with no letters, or near the exit',
    { lines: [line('…%', 0), line('Saving', 699), line('Done', 700)] },
    ['at "Saving"'],
    ['at "Saving"'],
  ],
  [
    'many lines',
    { lines: [...'abcdefghi'].map((text) => line(text, 0)) },
    [...'acegi'].map((text) => `at "${text}"`),
    ['at "a"'],
  ],
  [
    'plain lines',
    { lines: THREE_LINES, frames: [frame(0, 1), frame(100, 2), frame(200, 3)] },
    THREE_TITLES,
    ['at "Fetching"'],
  ],
  [
    'a hidden cursor',
    { lines: THREE_LINES, frames: [frame(0, 1), frame(100, 2), frame(200, 3, false)] },
    THREE_TITLES,
    ['at "Linking"'],
  ],
  [
    'a redrawn row',
    { lines: THREE_LINES, frames: [frame(0, 1), frame(100, 2), frame(200, 2)] },
    THREE_TITLES,
    ['at "Building"'],
  ],
]) {
  test(`the stages of ${title}`, () => {
    const usual = {
      inputCount: 0,
      lastInputTime: 0,
      duration: 1000,
      staysRunning: false,
      isRaw: false,
      lines: [],
      frames: [],
    };
    const chosen = chooseStages({ ...usual, ...clues }, DURATIONS.closingTime);
    expect([chosen.stages, chosen.keyStages].map((list) => list.map(({ title }) => title))).toEqual([
      stages,
      keyStages,
    ]);
  });
}

for (const [remaining, timeToExit, expected] of [
  [500, 1000, false],
  [500, 1001, true],
  [3000, 2400, false],
  [3000, 2401, true],
  [Infinity, 4000, false],
]) {
  test(`an exit after ${timeToExit} ms, with ${remaining} ms to go, ${expected ? 'ignored' : 'obeyed'} the signal`, () =>
    expect(ranToItsEnd({ remaining }, timeToExit, DURATIONS)).toBe(expected));
}

const VERDICTS = {
  passed: { status: 'passed', message: '' },
  skipped: { status: 'skipped', message: 'It does not apply.' },
  doubtful: { status: 'skipped', message: 'It cannot be decided.', evidence: 'Something odd' },
  warned: { status: 'warned', message: 'A minor fault.' },
  failed: { status: 'failed', message: 'A fault.' },
};
for (const [cases, expected] of [
  [['skipped'], 'skipped'],
  [['skipped', 'passed'], 'passed'],
  [['passed', 'doubtful'], 'doubtful'],
  [['doubtful', 'warned', 'passed'], 'warned'],
  [['warned', 'failed'], 'failed'],
]) {
  test(`a check whose cases are ${cases.join(', ')} is ${expected}`, () =>
    expect(overallVerdict(cases.map((name) => VERDICTS[name]))).toBe(VERDICTS[expected]));
}

for (const [first, second, expected] of [
  ['failed', 'failed', 'failed'],
  ['failed', 'warned', 'warned'],
  ['warned', 'failed', 'warned'],
  ['failed', 'passed', 'skipped'],
  ['warned', 'skipped', 'skipped'],
]) {
  test(`a case that is ${first} and then ${second} is ${expected}`, () =>
    expect(confirmFinding(VERDICTS[first], VERDICTS[second]).status).toBe(expected));
}

test('the worst finding of a run is a failure, or else a warning', () => {
  const { warned, failed } = VERDICTS;
  expect([worstOf(undefined, warned, failed), worstOf(undefined, warned), worstOf(undefined)]).toEqual([
    failed,
    warned,
    undefined,
  ]);
});

test('only and skip select checks in the order of the catalogue', () => {
  const checks = checkConventionOptions({ start() {}, only: ['dumb', 'pipe', 'restores'], skip: ['pipe'] });
  expect(checks.map(({ name }) => name)).toEqual(['restores', 'dumb']);
});

for (const [options, message] of [
  [{ start: 'ls' }, 'it must be a function'],
  [{ quit: 'Entre' }, 'Enter'],
  [{ skip: ['color'] }, 'A name in skip is "color"'],
  [{ only: 'pipe' }, 'it must be an array'],
  [{ only: ['pipe'], skip: ['pipe'] }, 'no check to run'],
  [{ timeout: 0 }, 'timeout'],
]) {
  test(`${JSON.stringify(options)} is refused`, () =>
    expect(() => checkConventionOptions({ start() {}, ...options })).toThrow(message));
}

test('the durations are those that the manual gives', () => {
  expect(DURATIONS).toMatchObject({
    reaction: 5000,
    stageSlack: 5000,
    exitSlack: 5000,
    closingTime: 300,
    silenceAtPrompt: 300,
    silenceElsewhere: 2000,
    // With the 500 ms that the driver gives, this makes two seconds.
    leftoverGrace: 1500,
  });
});
