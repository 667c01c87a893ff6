import { holdUpOf, waitForRest } from '#driver';
import { FakeTerminal } from '../../support/fake-terminal.ts';
import { expect, test } from '../../support/index.ts';

/** Waits for 200 idle milliseconds on a fake terminal. `script` says what the program does, and when. */
async function rest(script, query = {}) {
  const terminal = new FakeTerminal();
  const does = (activity, from, to = Infinity) => {
    terminal.at(from, () => Object.assign(terminal, { doing: activity }));
    terminal.at(to, () => Object.assign(terminal, { doing: 'idle' }));
  };
  const writes = (text, time) => terminal.at(time, () => terminal.write(`\x1b[H\x1b[J${text}`));
  writes('Loading', 0);
  script({ terminal, does, writes });
  const result = await waitForRest(terminal, {
    read: () => terminal.screen().text(),
    isRepainting: (resting, now) => resting.startsWith(now),
    quiet: () => 200,
    timeout: 10_000,
    ...query,
  });
  return { ...result, holdUp: holdUpOf(result), time: Math.floor(terminal.now() / 100) * 100 };
}

for (const [name, script, expected, query] of [
  ['an idle program rests after the quiet period', () => {}, { outcome: 'rested', value: 'Loading', time: 200 }],
  [
    'a change starts the period again',
    ({ writes }) => writes('Ready', 110),
    { value: 'Ready', previous: 'Loading', time: 300 },
  ],
  [
    'time in which the program computes does not count',
    ({ does, writes }) => [does('busy', 0, 2000), writes('Ready', 2000)],
    { outcome: 'rested', value: 'Ready', time: 2200 },
  ],
  [
    'a program that stays busy is named',
    ({ does }) => does('busy', 0),
    { outcome: 'busy', holdUp: 'the program stayed busy', time: 4000 },
  ],
  [
    'a timeout names a busy program too',
    ({ does }) => does('busy', 0),
    { outcome: 'timeout', holdUp: 'the program stayed busy', time: 1000 },
    { timeout: 1000 },
  ],
  [
    'an unread key holds the wait to its timeout',
    ({ does }) => does('unread', 0),
    { outcome: 'timeout', holdUp: 'the program did not read its keys', time: 10_000 },
  ],
  [
    'an unread key can be ignored',
    ({ does }) => does('unread', 0),
    { outcome: 'busy', time: 300 },
    { ignoresUnreadKeys: true, busyLimit: 300 },
  ],
  [
    'a screen that is repainted in two parts is at rest',
    ({ terminal }) => [
      terminal.every(50, () => terminal.write('\r\x1b[KLoa')),
      terminal.every(50, () => terminal.write('ding'), 70),
    ],
    { outcome: 'rested', value: 'Loading', time: 200 },
  ],
  [
    'so is one that is repainted without a pause',
    ({ terminal, does }) => [does('busy', 0), terminal.every(2, () => terminal.write('\rLoading'))],
    { outcome: 'rested', time: 200 },
  ],
  [
    'an animation of two frames never rests, although one frame is a part of the other',
    ({ terminal }) => [
      terminal.every(120, () => terminal.write('\r\x1b[KLoad')),
      terminal.every(120, () => terminal.write('ing'), 180),
    ],
    { outcome: 'timeout' },
  ],
  ['an erasure that lasts is a change', ({ writes }) => writes('', 110), { outcome: 'rested', value: '', time: 300 }],
  [
    'a screen that keeps changing ends at the timeout',
    ({ terminal }) => terminal.every(100, () => terminal.write(`\r${terminal.now()}`)),
    { outcome: 'timeout', holdUp: undefined, time: 10_000 },
  ],
  [
    'a stall of the machine counts for little',
    ({ terminal, writes }) => [
      terminal.at(50, () => Object.assign(terminal, { knownUntil: 1000 })),
      writes('Ready', 1050),
    ],
    { value: 'Ready' },
  ],
  [
    'the time that it took to read a flood is not time after its last change',
    ({ terminal, does, writes }) => [
      does('busy', 0),
      writes('Flood', 50),
      terminal.at(50, () => Object.assign(terminal, { lastOutputAt: 2000 })),
      terminal.at(60, () => Object.assign(terminal, { knownUntil: 2000 })),
    ],
    { outcome: 'busy', value: 'Flood', time: 3000 },
    { busyLimit: 1000 },
  ],
  [
    'the exit ends the wait',
    ({ terminal }) => terminal.at(100, () => Object.assign(terminal, { ended: true })),
    { outcome: 'ended', time: 100 },
  ],
  ['a refused value never rests', () => {}, { outcome: 'timeout' }, { quiet: () => Infinity }],
  ['a value that needs no quiet is taken at once', () => {}, { outcome: 'rested', time: 0 }, { quiet: () => 0 }],
]) {
  test(name, async () => expect(await rest(script, query)).toMatchObject(expected));
}
