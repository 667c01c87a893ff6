// Run from the checkout, for its internal packages, with --expose-gc and a number of redraws.
import xterm from '@xterm/headless';
import { HistorySearch } from '#emulator';
import { History } from '#history';
import { TextPattern } from '#screen';
import { race, report, time } from './timing.js';

const count = Number(process.argv[2]);
const output = Array.from(
  { length: count },
  (_, n) => `\r\x1b[K\x1b[32m[${'#'.repeat((n * 20) / count).padEnd(20)}]\x1b[0m ${n}/${count}`,
).join('');
const events = output.match(/.{1,4096}/gs).map((text) => ({ time: 0, type: 'output', text }));
let history;
function bare() {
  const terminal = new xterm.Terminal({});
  for (const { text } of events) terminal._core._inputHandler.parse(text);
}
function search() {
  history = undefined;
  history = new History({ header: { cols: 80, rows: 24, scrollback: 10_000 }, events }).catchUp();
  if (new HistorySearch(history, new TextPattern(` ${count - 2}/`), 0).sightings().settled.length !== 1)
    throw new Error('not found');
}
// Sizes are compared by their first search, since a later one finds the heap grown already.
const first = await time(search);
globalThis.gc();
const size = { megabytes: process.memoryUsage().heapUsed / 1e6, frames: history.moments.length };
report({ first, ...size, ...(count <= 100_000 && (await race(5, { bare, search }))) });
