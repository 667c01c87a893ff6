// Usage: node --expose-gc history.js <progress|dashboard> <redraws> <rounds>
// This probe imports internal packages, so it runs from the checkout.
import xterm from '@xterm/headless';
import { History, OrderedSearch } from '#history';
import { TextPattern } from '#screen';
import { DRAWINGS, inReads } from './drawings.js';
import { megabytesInUse, report, time, timeInTurns } from './timing.js';

const kind = process.argv[2];
const count = Number(process.argv[3]);
const rounds = Number(process.argv[4]);
const { cols, rows, redraws, lastText, lastRegExp } = DRAWINGS[kind];
const events = [{ time: 0, type: 'spawn' }, ...inReads(redraws(count))];
let history;

function bare() {
  const terminal = new xterm.Terminal({ cols, rows });
  for (const { text = '' } of events) terminal._core._inputHandler.parse(text);
}

const searchFor = (source) => () => {
  history = undefined;
  history = new History({ header: { cols, rows, scrollback: 10_000 }, events }).catchUp();
  const { sightings } = new OrderedSearch(history, [new TextPattern(source)], 0).chain();
  if (sightings.length !== 1) throw new Error(`${source} was not found.`);
};

const string = searchFor(lastText);
const regExp = searchFor(lastRegExp);
const withOutputAlone = megabytesInUse();
// Outputs of different sizes are compared by their first search, since a later search finds the heap already grown.
const first = await time(string);
const size = {
  megabytes: megabytesInUse() - withOutputAlone,
  output: events.reduce((sum, { text = '' }) => sum + text.length, 0) / 1e6,
};
report({ first, ...size, ...(rounds > 0 && (await timeInTurns(rounds, { bare, string, regExp }))) });
