import { screenOf } from 'stagelight/renderer';
import { cursorControlIn, drawingFrom, remainsOn, stackTraceIn } from '#checks';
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
  test(`${JSON.stringify(left)} has ${copies ?? 'no'} remains`, () => {
    expect(remainsOn(screenOf(left), drawingFrom(WIDE, WIDE.at(-1)))?.copies).toBe(copies);
  });
}
