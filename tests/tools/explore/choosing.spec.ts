// How actions are chosen, on programs that are only simulated.
import fc from 'fast-check';
import { screenOf } from 'stagelight/renderer';
import { parseChord } from '#driver';
import { randomWords } from '#values';
import { GuidedChooser } from '../../../dist/explore/choose/guided-chooser.js';
import { hintsOn, keysMentionedIn, mouseActionsOn } from '../../../dist/explore/choose/hints.js';
import { KEY_MOVES } from '../../../dist/explore/choose/moves.js';
import { Views } from '../../../dist/explore/choose/views.js';
import { expect, test } from '../../support/index.ts';

const screens = new Map();
/** Returns the sight of a program in raw mode. */
function sightOf(text) {
  if (!screens.has(text)) {
    const drawn = screenOf(text, { cols: 40, rows: 4 });
    const screen = Object.create(drawn, { modes: { value: { ...drawn.modes, raw: true } } });
    screens.set(text, { screen: Object.assign(screen, { text: () => drawn.text() }), rows: drawn.lines });
  }
  return screens.get(text);
}

for (const [text, keys] of [
  ['d delete  q quit', 'd q'],
  ['[a]dd, (e)dit', 'a e'],
  ['Save? (y/N)', 'y N n'],
  ['^X Exit  Ctrl+S save  M-u undo', 'Control+x Control+s Alt+u'],
  ['F1Help F10 Quit', 'F1 F10'],
  ['↑/↓ move • esc back • / filter', 'ArrowUp ArrowDown Escape /'],
  ['The constructor has no keys', ''],
]) {
  test(`${JSON.stringify(text)} mentions ${keys || 'nothing'}`, () =>
    expect(keysMentionedIn(text).join(' ')).toBe(keys));
}

test('a program that reads lines is offered its own words, the latest first', () => {
  expect(hintsOn(screenOf('Commands: add, list')).map(({ text }) => text)).toEqual(['list', 'add', 'Commands']);
});

test('labels are clicked only if the program wants the mouse', () => {
  expect(mouseActionsOn(screenOf('[ Save ]'))).toEqual([]);
  expect(mouseActionsOn(screenOf('\x1b[?1000h日 [ Save ]'))).toContainEqual({
    kind: 'click',
    at: { row: 0, col: 5 },
    button: 'left',
  });
});

test('every key exists, and none stops the program or dumps its core', () => {
  const keys = KEY_MOVES.flatMap(({ action }) => action.key ?? []);
  for (const key of keys) parseChord(key);
  expect(keys.filter((key) => /^Control\+[z\\]$/i.test(key))).toEqual([]);
});

test('a counter stops telling screens apart, and the words beside it do not', () => {
  const views = new Views();
  const keyOf = (text) => views.viewOf(sightOf(text)).key;
  expect(keyOf('Count 1 Inbox')).not.toBe(keyOf('Count 2 Inbox'));
  for (let count = 0; count < 20; count++) keyOf(`Count ${count} Inbox`);
  expect(keyOf('Count 1 Inbox')).toBe(keyOf('Count 99 Inbox'));
  expect(keyOf('Count 1 Inbox')).not.toBe(keyOf('Count 1 Outbox'));
  expect(keyOf('\x1b[7mOne\x1b[m\nTwo')).not.toBe(keyOf('One\n\x1b[7mTwo'));
});

const RESTART_COST = 80;
const PAGES = ['Inbox', 'Folder', 'Message', 'Attachment', 'Preview', 'Details'];

/** Returns the actions and restarts that it takes to give the secret keys in a row, or `Infinity` past the limit. */
function costToCrash(chooser, { secret, show, afterWrongKey }, limit, log = []) {
  let [depth, count] = [0, 0];
  const sight = () => sightOf(show(depth, count % 50, secret[depth]));
  chooser.begin(sight());
  for (let cost = 0; cost < limit; cost++) {
    const action = chooser.next();
    log.push(action);
    if (action === 'restart' || ['q', 'Control+c'].includes(action.key)) {
      if (action !== 'restart') chooser.learn(undefined);
      [depth, count, cost] = [0, 0, cost + RESTART_COST];
      chooser.begin(sight());
      continue;
    }
    count++;
    depth = action.key === secret[depth] ? depth + 1 : afterWrongKey(depth);
    if (depth === secret.length) return cost;
    chooser.learn(sight());
  }
  return Infinity;
}

function uniformChooser(seed) {
  const random = randomWords(seed);
  return { begin() {}, learn() {}, next: () => KEY_MOVES[random() % KEY_MOVES.length].action };
}

const SECRET_KEYS = [
  ...'abcdefghijklmnoprstuvwxyz0123456789',
  'Enter',
  'Space',
  'Tab',
  'ArrowUp',
  'F5',
  'Control+k',
  'X',
];
const SHOWS = [
  (depth) => PAGES[depth],
  (depth) => `Level ${depth}`,
  (depth) => `Progress: ${'*'.repeat(depth)}`,
  (depth, count) => `${PAGES[depth]}\nKeys so far: ${count}`,
  (depth, count) => `Step ${depth} after ${count} keys`,
];
const programs = (minLength) =>
  fc.record({
    secret: fc.array(fc.constantFrom(...SECRET_KEYS), { minLength, maxLength: 6 }),
    show: fc.constantFrom(...SHOWS),
    afterWrongKey: fc.constantFrom(
      () => 0,
      (depth) => depth,
      (depth) => Math.max(0, depth - 1),
    ),
  });

test('a bug that lies one to six keys deep is found', () => {
  fc.assert(
    fc.property(programs(1), fc.nat(), (program, seed) => {
      expect(costToCrash(new GuidedChooser(seed), program, 20_000)).toBeLessThan(Infinity);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('deep bugs are found at least three times as soon as with uniform input', () => {
  const totals = [0, 0];
  for (const [seed, program] of fc.sample(programs(4), { seed: 1, numRuns: 12 }).entries()) {
    totals[0] += costToCrash(new GuidedChooser(seed), program, 20_000);
    totals[1] += Math.min(20_000, costToCrash(uniformChooser(seed), program, 20_000));
  }
  expect(3 * totals[0]).toBeLessThan(totals[1]);
});

test('the keys that a screen mentions come first', () => {
  const show = (depth, _, key) => `${PAGES[depth]}\n${key} open`;
  expect(costToCrash(new GuidedChooser(1), { secret: [...'zj7'], show, afterWrongKey: () => 0 }, 100)).toBeLessThan(10);
});

test('a seed repeats the actions, and keys that end the program become rare', () => {
  const actionsWith = (seed) => {
    const [chooser, log] = [new GuidedChooser(seed), []];
    costToCrash(chooser, { secret: ['no key'], show: SHOWS[3], afterWrongKey: () => 0 }, 20_000, log);
    return log;
  };
  const log = actionsWith(1);
  expect(actionsWith(1)).toEqual(log);
  expect(actionsWith(2)).not.toEqual(log);
  expect(log.filter(({ key }) => key === 'q').length).toBeLessThan(log.filter(({ key }) => key === 'w').length / 2);
});
