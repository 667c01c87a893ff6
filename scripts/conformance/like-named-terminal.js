// Holds a profile to the real terminal that it is named after: its text, scrollback and cursor, and its answers.
import fc from 'fast-check';
import { CELL_WORDS, Emulator } from '#emulator';
import { START } from './cases.js';
import { readable, shrink } from './shrink.js';

const MAX_SHOWN = 8;
/** Stands for a cell whose character the referee cannot tell us. */
const UNKNOWN = '\uffff';

/** A window reports no resize to the size that it has. */
function withoutRepeatedSizes(pieces) {
  let size = START;
  return pieces.filter((piece) => {
    if (typeof piece === 'string') return true;
    const isNew = piece.cols !== size.cols || piece.rows !== size.rows;
    size = piece;
    return isNew;
  });
}

function emulate(pieces, choice) {
  const emulator = new Emulator({ ...START, scrollback: 100, ...choice });
  for (const piece of pieces)
    emulator.apply(typeof piece === 'string' ? { type: 'output', text: piece } : { type: 'resize', ...piece });
  return emulator;
}

async function play(pieces, referee) {
  await referee.reset(START);
  for (const piece of pieces) await (typeof piece === 'string' ? referee.write(piece) : referee.resize(piece));
  return referee.read();
}

function oneBytePerCell(row, cols) {
  const cells = Array.from({ length: cols }, (_, col) => [...row.glyph(col)]);
  return cells
    .map((cell) => (cell.length === 1 ? String.fromCharCode(cell[0].codePointAt(0) & 0xff) : UNKNOWN))
    .join('');
}

function startsWithSecondHalf({ cells }, y) {
  const cell = new Uint32Array(CELL_WORDS);
  cells.pack(y, 0, 1, cell);
  return cell[0] === 0;
}

function isSameRow(ours, theirs, ignoresSpaces) {
  if (ignoresSpaces) return ours.replace(/\s/g, '') === theirs.replace(/\s/g, '');
  // GNU screen keeps the second cell of a wide character whose first cell it has cut off, but shows nothing there.
  const shown = theirs.replaceAll('\xff', ' ').trimEnd();
  if (!ours.includes(UNKNOWN)) return ours === shown;
  return (
    shown.length <= ours.length && [...ours].every((cell, col) => cell === UNKNOWN || cell === (shown[col] ?? ' '))
  );
}

/** Returns a description of the difference, or undefined if there is none. */
async function differenceOf(all, referee, choice) {
  const pieces = withoutRepeatedSizes(all);
  const { lines: page, cursor } = await play(pieces, referee);
  const emulator = emulate(pieces, choice);
  const screen = emulator.screen(true);
  // The scrollback is out of sight while the alternate screen shows.
  const lines = screen.modes.alternateScreen ? page.slice(-screen.rows) : page;
  const textOf = (row) => (referee.hasOneBytePerCell ? oneBytePerCell(row, screen.cols) : row.text).trimEnd();
  let ours = [...screen.scrollback, ...screen.lines].map(textOf);
  if (referee.skipsSecondHalves)
    ours = ours.map((row, index) =>
      row.slice(Number(startsWithSecondHalf(emulator, index - screen.scrollback.length))),
    );
  // GNU screen's scrollback starts out full of empty rows, and it hands out only a part of it.
  if (referee.hasOneBytePerCell) ours = [...lines.map(() => ''), ...ours].slice(-lines.length);
  // tmux prints one tab, or nothing, for the cells that a tab passed over.
  const ignoresSpaces = referee.skipsSecondHalves && pieces.some((piece) => piece.includes?.('\t'));
  const own = [screen.cursor.row, screen.cursor.col];
  const hasSameText =
    ours.length === lines.length && ours.every((row, index) => isSameRow(row, lines[index], ignoresSpaces));
  if (hasSameText && String(own) === String(cursor)) return undefined;
  const describe = (rows, place) => `${JSON.stringify(rows.map((row) => row.trimEnd()).join('|'))} ${place}`;
  return `    real ${describe(lines, cursor)}\n    ours ${describe(ours, own)}`;
}

const leavesOnlyWhatItEntered = (pieces) => !pieces.includes('\x1b[?1049l') || pieces.includes('\x1b[?1049h\x1b[H');

/** Plays generated cases into both. Returns the counts, and small examples of the differences. */
export async function compareScreens(referee, choice, cases, { runs, seed }) {
  const result = { compared: 0, differing: 0, crashes: 0, examples: new Map() };
  const differs = (pieces) => differenceOf(pieces, referee, choice);
  const ignoreCrash = (error) => (error.isCrash ? undefined : Promise.reject(error));
  for (const pieces of fc.sample(cases, { seed, numRuns: runs, unbiased: true })) {
    const difference = await differs(pieces).catch((error) => ignoreCrash(error) ?? null);
    if (difference === null) result.crashes++;
    else result.compared++;
    if (!difference || ++result.differing > MAX_SHOWN) continue;
    const least = await shrink(pieces, (fewer) => leavesOnlyWhatItEntered(fewer) && differs(fewer).catch(ignoreCrash));
    const steps = least.map((piece) => (typeof piece === 'string' ? readable(piece) : `${piece.cols}x${piece.rows}`));
    result.examples.set(steps.join(' '), (await differs(least)) ?? '    (it did not differ again)');
  }
  return result;
}

const IDENTITY = ['[c', '[>c', '[>q'];
const MODES = [1, 5, 7, 12, 25, 69, 1000, 1004, 1006, 2004, 2026, 2027, 2031, 2048].map((mode) => `[?${mode}$p`);
const OTHERS = [
  '[=c',
  '[6n',
  '[?6n',
  '[?996n',
  '[?u',
  '[4$p',
  '[14t',
  '[18t',
  'P$qr\x1b\\',
  'P+q544e\x1b\\',
  ']52;c;?\x07',
];

/**
 * Returns the queries on which the two differ. They must name themselves alike, know the same modes, and answer the same
 * other queries.
 */
export async function compareAnswers(referee, choice) {
  const differences = [];
  await referee.reset(START);
  for (const query of [...IDENTITY, ...MODES, ...OTHERS]) {
    const emulator = new Emulator({ ...START, scrollback: 0, ...choice });
    let ours = '';
    emulator.answerQueries((text) => {
      ours += text;
    });
    emulator.write(`\x1b${query}`);
    // No profile but `modern` draws images, so a tmux that was built with sixel does not count it.
    const real = (await referee.write(`\x1b${query}`)).replace('1;2;4c', '1;2c');
    const essence = (reply) => (IDENTITY.includes(query) ? reply : `${reply !== ''} ${reply.endsWith(';0$y')}`);
    if (essence(real) !== essence(ours))
      differences.push(`${readable(query)}: real ${readable(real)}, ours ${readable(ours)}`);
  }
  return differences;
}
