import { AllSightings, appearanceOf, findMoment, frameMoments, History } from '#history';
import { parseRecording } from '#recording';
import { TextPattern } from '#screen';
import { firstAnswer } from '../../../packages/report/viewer/src/player/first-answer.ts';
import { asItStood, finalFrame } from '../../../packages/report/viewer/src/player/standing-frame.ts';
import { expect, test } from '../../support/index.ts';

/** Replays events, each given as its time in milliseconds, `o` for output or `i` for input, and its text. */
function historyOf(events) {
  const lines = [{ version: 2, width: 20, height: 3 }, ...events.map(([time, ...rest]) => [time / 1000, ...rest])];
  return new History(parseRecording(lines.map((line) => JSON.stringify(line)).join('\n'))).catchUp();
}

/** Writes a screen's rows with `|` between them, and `▏` before the cursor if it is visible. */
function drawn(history, moment) {
  const { lines, cursor } = history.screenAt(moment);
  const rows = lines.map(({ text }, row) =>
    cursor.visible && row === cursor.row
      ? `${text.padEnd(cursor.col).slice(0, cursor.col)}▏${text.slice(cursor.col)}`
      : text,
  );
  return rows
    .map((row) => row.trimEnd())
    .join('|')
    .replace(/\|+$/, '');
}

for (const [name, events, frames] of [
  [
    'the cursor goes home long after',
    [
      [5, 'o', 'one'],
      [605, 'o', '\x1b[H\x1b[2Jtwo'],
    ],
    ['5 one▏', '605 two▏'],
  ],
  [
    'the next redraw hides the cursor',
    [
      [5, 'o', 'one'],
      [605, 'o', '\x1b[?25l\rtwo'],
    ],
    ['5 one▏', '605 two'],
  ],
  [
    'the move home has a read of its own',
    [
      [5, 'o', 'one'],
      [605, 'o', '\x1b[H'],
      [606, 'o', '\x1b[2Jtwo'],
    ],
    ['5 one▏', '606 two▏'],
  ],
  [
    'the cursor is parked in a second read',
    [
      [5, 'o', 'one'],
      [6, 'o', '\b\b'],
      [605, 'o', '\rtwo'],
    ],
    ['6 o▏ne', '605 two▏'],
  ],
  ['both are in one read', [[5, 'o', 'one\rtwo']], ['5 ▏one', '5 two▏']],
  [
    'the last thing is a move',
    [
      [5, 'o', 'one'],
      [90, 'o', '\b'],
      [200, 'i', 'x'],
    ],
    ['90 on▏e'],
  ],
  [
    'an update spans two reads',
    [
      [5, 'o', '\x1b[?2026hone'],
      [50, 'o', '\x1b[?2026l'],
      [605, 'o', '\rtwo'],
    ],
    ['50 one▏', '605 two▏'],
  ],
] as const) {
  test(`a frame has the cursor and the time with which it stood, when ${name}`, () => {
    const history = historyOf(events);
    const stood = frameMoments(history, -1).map((frame, index, all) =>
      (index < all.length - 1 ? asItStood : finalFrame)(history, frame),
    );
    expect(stood.map(({ time, moment }) => `${Math.round(time)} ${drawn(history, moment)}`)).toEqual(frames);
  });
}

for (const [name, key, output, answer] of [
  ['a move of the cursor', '\x1b[D', ['\b', 'bc\b'], 'a▏c'],
  ['a move that shares a read with the next answer', '\x1b[D', ['\bbc\b'], 'a▏c'],
  ["Vim's step back at Escape", '\x1b', ['\x1b[?2004h', '\b', '\x1b[K'], 'a▏c'],
  ['a change of shape', '\x1b', ['\x1b[6 q', '!'], 'ac▏'],
  ['a redraw, and not the move with which it begins', '\x1b[A', ['\b\bold'], 'old▏'],
  ['what follows a key that Vim showed', '\x1b', ['\x1b[3;9H^[\x1b[1;3H', '\x1b[3;9H  \x1b[1;2H'], 'a▏c'],
  ['a single cell that stays', 'x', ['x', 'yz'], 'acx▏'],
  ['nothing, if the cursor only blinks', 'x', ['\x1b[?25l', '\x1b[?25h'], undefined],
] as const) {
  test(`the first answer to a key is ${name}`, () => {
    const history = historyOf([[0, 'o', 'ac'], [1, 'i', key], ...output.map((text) => [2, 'o', text])]);
    const moment = firstAnswer(history, 1);
    expect(moment && drawn(history, moment)).toBe(answer);
  });
}

for (const [name, output] of [
  ['stays', ['a ', 'word', ' more']],
  ['is erased in the same read', ['first\r\x1b[Kword\r\x1b[Klast']],
  ['scrolls away in the same read', ['1\r\nword\r\n3\r\n4\r\n5\r\n6']],
  ['is in an update that ends in the next read', ['\x1b[?2026hword', '\x1b[?2026l', '\r\x1b[K']],
]) {
  test(`the appearance of a text is found again in another replay, when it ${name}`, () => {
    const events = output.map((text) => [1, 'o', text]);
    const { latest } = new AllSightings(historyOf(events), new TextPattern('word', {}), -1).result();
    const other = new History(historyOf(events).recording, { trackOffsets: true }).catchUp();
    const shown = drawn(other, findMoment(other, appearanceOf(latest))).replace('▏', '');
    expect(shown).toContain('word');
    expect(shown).not.toContain('more');
  });
}
