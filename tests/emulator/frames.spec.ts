import fc from 'fast-check';
import { Emulator, History, HistorySearch } from '#emulator';
import { parseRecording } from '#log';
import { resolveTheme, storeGrid, TextPattern } from '#screen';
import { expect, root, test } from '../support/index.ts';

const small = { cols: 10, rows: 4, scrollback: 3, theme: resolveTheme(), startedAt: 0 };

function replay(chunks, header = small) {
  const events = [{ type: 'spawn' }, ...chunks.map((text) => ({ type: 'output', text })), { type: 'exit' }];
  return new History({ header, events }).catchUp();
}

const texts = (output) =>
  replay([output])
    .frames(0)
    .map((frame) => (frame.partial ? '~' : '') + frame.text({ scrollback: true }));
const essence = (history) =>
  history.frames(0).map((frame) => [storeGrid(frame), frame.text({ scrollback: true }), frame.partial, frame.modes]);

function cut(text, points) {
  const characters = [...text];
  const edges = [0, ...points.map((point) => point % (characters.length + 1)).sort((a, b) => a - b), characters.length];
  return edges.slice(1).map((end, index) => characters.slice(edges[index], end).join(''));
}

function expectChunkingNotToMatter(output, points, header = small) {
  const history = replay(cut(output, points), header);
  expect(essence(history)).toEqual(essence(replay([output], header)));
  const plain = new Emulator(header);
  plain.write(output);
  expect(storeGrid(history.frames(0).at(-1)).lines).toEqual(storeGrid(plain.screen()).lines);
}

const CONTROLS = [
  '\r',
  '\n',
  '\r\n',
  '\b',
  '\t',
  '\x1bM',
  '\x1b7',
  '\x1b8',
  '\x1bc',
  '\x1b#8',
  ...'K 1K 2K J 1J 2J 3J A B 2C D H 3;4H G L M P @ 2X S T 3b 2;3r 1;3r r 4h 4l 31m 44m m ?1049h ?1049l ?25l'
    .split(' ')
    .map((tail) => `\x1b[${tail}`),
];
const stream = (...extra) =>
  fc.array(
    fc.oneof(
      fc.constantFrom(...CONTROLS, ...extra),
      fc.constantFrom('a', 'hello ', 'wider than one row', '日本', '👍🏽', 'e\u0301'),
    ),
    { maxLength: 60, size: 'max' },
  );

test('generated streams give the same frames under any chunking, and end on the plain screen', () => {
  const property = fc.property(
    stream('\x1b[?2026h', '\x1b[?2026l', '\x1b[?7l'),
    fc.array(fc.nat(), { maxLength: 60, size: 'max' }),
    (parts, points) => expectChunkingNotToMatter(parts.join(''), points),
  );
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test('no text that was on the screen between two sequences is missing from the history', () => {
  const property = fc.property(stream(), stream(), (before, after) => {
    const plain = new Emulator(small);
    plain.write(`${before.join('')}\rZQ`);
    fc.pre(plain.screen().text().includes('ZQ'));
    const search = new HistorySearch(
      replay([`${before.join('')}\rZQ\x1b[m${after.join('').replace(/^\u0301/, '')}`]),
      new TextPattern('ZQ'),
      0,
    );
    expect(search.sightings().settled.length).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 2, numRuns: 1500 });
});

test('recordings of real programs give the same frames under any chunking', async ({ openTerminal }) => {
  const programs = [
    ['vim', ['-u', 'NONE', '-N', '-n', 'package.json'], 'stagelight', 'Go日本語\x03ggdd:q!\r'],
    ['less', ['pnpm-lock.yaml'], 'lockfileVersion', '  kkkq'],
    ['node', ['examples/listr2/cli.js'], 'All green', ''],
    ['node', ['examples/ora/cli.js'], 'Deployed', ''],
  ];
  for (const [command, args, ready, keys] of programs) {
    const terminal = await openTerminal({ cwd: root });
    await terminal.spawn(command, args);
    await expect(terminal).toContainText(ready);
    if (keys) await terminal.type(keys);
    await terminal.waitForExit();
    const { header, events } = parseRecording(terminal.asciicast());
    const output = events.flatMap(({ type, text }) => (type === 'output' ? [text] : [])).join('');
    const points = fc.array(fc.nat(), { maxLength: 500, size: 'max' });
    fc.assert(
      fc.property(points, (cuts) => expectChunkingNotToMatter(output, cuts, header)),
      { seed: 3, numRuns: 5 },
    );
  }
});

test('a frame is taken before each destruction, and appending makes only one', () => {
  expect(texts('one\r\x1b[Ktwo\rTW')).toEqual(['one', 'two', 'TWo']);
  expect(texts('a\r\nb\r\nc')).toEqual(['a\nb\nc']);
  expect(texts('ab\b\bc')).toEqual(['ab', 'cb']);
});

test('the middle of a redraw is partial', () => {
  expect(texts('a\r\nb\x1b[2K\x1b[A\x1b[2K\rc\r\nd')).toEqual(['a\nb', '~a', 'c\nd']);
});

test('a synchronized update is one frame', () => {
  expect(texts('a\x1b[?2026h\rb\rc\r\x1b[Kd\x1b[?2026l\re')).toEqual(['a', 'd', 'e']);
});

test('the alternate screen is part of history', () => {
  expect(texts('main\x1b[?1049h\x1b[Halt\x1b[?1049l')).toEqual(['main', 'alt', 'main']);
});

test('lines that scrolled past the scrollback are kept', () => {
  const lines = Array.from({ length: 600 }, (_, index) => `n${index}`);
  expect(texts(lines.join('\r\n'))).toEqual([lines.join('\n')]);
});

test('asking again replays only what is new', () => {
  const events = [{ type: 'spawn' }, { type: 'output', text: 'a\rb' }];
  const history = new History({ header: small, events }).catchUp();
  const [first] = history.frameMoments(0);
  events.push({ type: 'output', text: '\rc' });
  expect(history.catchUp().frameMoments(0)[0]).toBe(first);
  expect(history.frames(0).map((frame) => frame.text())).toEqual(['a', 'b', 'c']);
});
