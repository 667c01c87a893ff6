// Plays generated output into the real xterm and into our emulator, and shrinks each difference to a small example. Any
// difference that is not deliberate fails.
import fc from 'fast-check';
import { Emulator } from '#emulator';
import { describeStyle, joinLines } from '#screen';
import { isDeliberate } from './deliberate.js';
import { startRealXterm } from './referees/xterm.js';
import { SIZE, streams } from './sequences.js';
import { readable, shrink } from './shrink.js';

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

async function differenceOf(pieces, realXterm) {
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
  return theirs === mine ? undefined : `    real ${theirs}\n    ours ${mine}`;
}

export async function compareWithXterm({ runs, seed }) {
  const realXterm = await startRealXterm(SIZE);
  const differs = (pieces) => !isDeliberate(pieces) && differenceOf(pieces, realXterm);
  const found = new Map();
  let setAside = 0;
  try {
    for (const pieces of fc.sample(streams, { seed, numRuns: runs })) {
      if (isDeliberate(pieces)) setAside++;
      else if (found.size < MAX_SHOWN && (await differs(pieces))) {
        const least = await shrink(pieces, differs);
        found.set(readable(least.join('')), await differs(least));
      }
    }
  } finally {
    realXterm.stop();
  }
  for (const [output, difference] of found) console.log(`  ${output}\n${difference}`);
  console.log(`xterm: ${runs} streams, ${setAside} set aside for a deliberate difference, ${found.size} differences`);
  return found.size === 0;
}
