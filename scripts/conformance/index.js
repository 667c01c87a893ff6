// Usage: npm run conformance [-- runs [seed]]
// Plays generated output into the real xterm and into our emulator, and shrinks each difference to a small example. The
// script fails on any difference that is not deliberate.
import fc from 'fast-check';
import { Emulator } from '#emulator';
import { describeStyle, joinLines } from '#screen';
import { installPrograms } from '../setup.js';
import { isDeliberate } from './deliberate.js';
import { startRealXterm } from './real-xterm.js';
import { SIZE, streams } from './sequences.js';

installPrograms({ xterm: 'xterm', Xvfb: 'xvfb' });

const [runs = 3000, seed = 1] = process.argv.slice(2).map(Number);
/** A character printed after each stream, to reveal the current style, the character set and any pending wrap. */
const PROBE = 'q';
const MAX_SHOWN = 25;

function emulate(output) {
  const emulator = new Emulator({ ...SIZE, scrollback: 100 });
  let report = '';
  emulator.answerQueries((text) => {
    report = text;
  });
  emulator.write(`${output}\x1b[6n`);
  return { rows: emulator.screen().text().split('\n'), pen: describeStyle(emulator.cells.pen), report };
}

const describe = ({ rows, pen, report }) => `${JSON.stringify(rows)} ${pen} ${report.slice(2)}`;

const realXterm = await startRealXterm(SIZE);

async function differenceOf(pieces) {
  const output = pieces.join('') + PROBE;
  const { page, pen, report } = await realXterm.play(output);
  // In its printout, xterm writes U+FFFF for the second column of a wide character.
  const rows = joinLines(
    page
      .replace(/\x1b(?:#5|\[[^m]*m)/g, '')
      .replace(/([日本語]?)\uffff/g, (_, wide) => wide || ' ')
      .split(/\r?\n/),
  ).split('\n');
  const theirs = describe({ rows, pen: emulate(pen).pen, report });
  const mine = describe(emulate(output));
  return theirs === mine ? undefined : `  xterm ${theirs}\n  ours  ${mine}`;
}

async function shrink(pieces) {
  for (let index = pieces.length - 1; index >= 0; index--) {
    const fewer = pieces.toSpliced(index, 1);
    if (!isDeliberate(fewer) && (await differenceOf(fewer))) return shrink(fewer);
  }
  return pieces;
}

const found = new Map();
let setAside = 0;
try {
  for (const pieces of fc.sample(streams, { seed, numRuns: runs })) {
    if (isDeliberate(pieces)) setAside++;
    else if (found.size < MAX_SHOWN && (await differenceOf(pieces))) {
      const least = await shrink(pieces);
      found.set(JSON.stringify(least.join('')).replaceAll('\\u001b[', '^'), await differenceOf(least));
    }
  }
} finally {
  realXterm.stop();
}
for (const [output, difference] of found) console.log(`${output}\n${difference}`);
console.log(`${runs} streams, ${setAside} set aside for a deliberate difference, ${found.size} differences`);
process.exitCode = found.size > 0 ? 1 : 0;
