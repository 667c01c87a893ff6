import { readFileSync } from 'node:fs';
import { bytesOf, Clock, formatRecording, Log, parseRecording } from '#recording';
import { resolveTheme } from '#screen';
import { expect, fixture, internalsOf, test } from '../../support/index.ts';

const newLog = (limit = 1000, clock = new Clock()) =>
  new Log({ cols: 10, rows: 3, scrollback: 0, theme: resolveTheme() }, clock, limit);
const types = (events) => events.map(({ type }) => type);

test('every subscriber gets a query before the reply that it caused', () => {
  const log = newLog();
  const seen = [];
  log.subscribe(({ type }) => type === 'output' && log.dispatch({ type: 'reply', text: 'r' }));
  const unsubscribe = log.subscribe((event) => seen.push(event));
  log.dispatch({ type: 'output', text: 'q' });
  unsubscribe();
  log.dispatch({ type: 'input', text: 'i' });
  expect(types(seen)).toEqual(['output', 'reply']);
  expect(types(log.events)).toEqual(['output', 'reply', 'input']);
});

test('past the cap, subscribers still get all, and the log keeps what the test did', () => {
  const log = newLog(100);
  const seen = [];
  log.subscribe((event) => seen.push(event));
  for (const text of ['a', 'b'.repeat(100), 'c']) log.dispatch({ type: 'output', text });
  log.dispatch({ type: 'mark', label: '' });
  expect(types(seen)).toEqual(['output', 'output', 'output', 'mark']);
  expect(types(log.events)).toEqual(['output', 'truncated', 'mark']);
});

test('logs share their clock, and each is stored from its own first spawn', () => {
  let time = 0;
  const clock = { startedAt: 5000, now: () => time };
  const logs = [newLog(1000, clock), newLog(1000, clock)];
  for (const log of logs) {
    time += 100;
    log.dispatch({ type: 'spawn', command: 'x' });
  }
  expect(logs.map(({ events }) => events[0].time)).toEqual([100, 200]);
  const stored = logs.map((log) => parseRecording(formatRecording(log)));
  expect(stored.map(({ header, events }) => [header.startedAt, events[0].time])).toEqual([
    [5100, 0],
    [5200, 0],
  ]);
});

test('a recording of the first release opens whole', () => {
  const { cast } = JSON.parse(readFileSync(fixture('released/trace.json'), 'utf8')).terminals[0];
  const { events } = parseRecording(cast);
  expect(types(events).join(' ')).toBe(
    'spawn termios output stderr termios mark input output termios resize signal exit',
  );
  const data = (text) =>
    text
      .split('\n')
      .slice(1)
      .map((line) => line.replace(/^\[[\d.]+/, ''));
  expect(data(formatRecording(parseRecording(cast)))).toEqual(data(cast));
});

test("a terminal's log has the exact bytes, and the replies", async ({ terminal, sh }) => {
  test.skip(process.platform === 'win32', 'The console repaints, so the bytes are its own.');
  await sh(String.raw`stty raw -echo; printf 'a\xff\xe6\x97'; read -n1; printf '\xa5\e[5n'; read -n4`);
  await expect(terminal).toContainText('a');
  await terminal.type('x');
  await terminal.waitForExit();
  const { events } = internalsOf(terminal).log;
  const output = Buffer.concat(events.filter(({ type }) => type === 'output').map(bytesOf));
  expect(output.toString('latin1')).toBe('a\xff\xe6\x97\xa5\x1b[5n');
  expect(events.filter(({ type }) => type === 'reply')).toMatchObject([{ text: '\x1b[0n' }]);
});
