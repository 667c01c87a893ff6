// Makes boxes from a seed, and breaks each in one of the ways that programs do.
import { Emulator } from '#emulator';
import { checkBorders, wholeScreen } from '#screen';
import { randomFrom } from './random.js';

/** Each style has its top, a divider and its bottom as left, junction and right, and then its two straight lines. */
const STYLES = ['┌┬┐├┼┤└┴┘─│', '╭┬╮├┼┤╰┴╯─│', '┏┳┓┣╋┫┗┻┛━┃', '╔╦╗╠╬╣╚╩╝═║', '+++++++++-|'];
const TEXTS = ['ok', '', 'a - b', '├── x', '└─ y', '███░░', '12 %', 'C++', '--all'];

/** Returns the cells of a box. Each has its `text`, and a `part` if it belongs to the border. */
function generateBox({ pick, between, chance }) {
  const style = [...pick(STYLES)];
  const [across, down] = style.slice(9);
  const widths = Array.from({ length: between(1, 3) }, () => between(8, 14));
  const row = (ends, part, fill) =>
    widths.flatMap((width, index) => [
      { text: ends[Math.min(index, 1)], part: index > 0 ? `inner ${part}` : part, isEnd: true },
      ...fill(width),
      ...(index === widths.length - 1 ? [{ text: ends[2], part, isEnd: true }] : []),
    ]);
  const rule = (at, part) =>
    row(style.slice(at, at + 3), part, (width) => Array.from({ length: width }, () => ({ text: across, part })));
  const content = () =>
    row([down, down, down], 'side', (width) => [...` ${pick(TEXTS)}`.padEnd(width)].map((text) => ({ text })));
  const section = () => Array.from({ length: between(1, 3) }, content);
  const rows = [
    rule(0, 'top'),
    ...section(),
    ...(chance(0.5) ? [rule(3, 'divider'), ...section()] : []),
    rule(6, 'bottom'),
  ];
  for (const edge of [rows[0], rows.at(-1)].filter(() => chance(0.3)))
    edge.splice(2, 5, ...[...pick([' Log ', '1/200', ' a-b '])].map((text) => ({ text, isTitle: true })));
  if (across !== '-' && chance(0.2)) rows[1].splice(-1, 1, { text: pick([...'█▐▲']), isScrollBar: true });
  return rows;
}

/** Returns a random cell for which `fits` holds, as its row and column. */
function pickCell({ pick }, rows, fits) {
  return (
    pick(
      rows.flatMap((cells, row) => cells.flatMap((cell, col) => (fits(cell, cells, col) ? [[cells, col, row]] : []))),
    ) ?? []
  );
}

const blank = { text: ' ' };
const isContentRow = (cells) => cells[0].part === 'side' && !cells.at(-1).isScrollBar;

/** Each way of breaking a box. It returns false if this box cannot be broken so. */
export const BREAKS = {
  'a cell of a line is blank'(random, rows) {
    // A blank near a title may be a part of it. An ASCII cell with no line in it may span two columns.
    const isAscii = rows[0][0].text === '+';
    const fits = ({ part }, cells, col) =>
      part &&
      !cells.slice(Math.max(0, col - 2), col + 3).some(({ isTitle }) => isTitle) &&
      !(isAscii && part === 'inner side');
    const [cells, col] = pickCell(random, rows, fits);
    cells[col] = blank;
  },
  'a line across is blank'({ pick }, rows) {
    const cells = pick(rows.filter((each) => each[0].part !== 'side' && !each.some(({ isTitle }) => isTitle)));
    return cells?.fill(blank, 1, -1) ?? false;
  },
  'the bottom row is missing': (_, rows) => rows.pop(),
  'the top row is blank': (_, rows) => rows[0].fill(blank),
  'a row is too long'(random, rows) {
    const [cells, col] = pickCell(
      random,
      rows,
      ({ isEnd }, each, at) => !isEnd && at < each.length - 1 && !each.at(-1).isScrollBar,
    );
    cells.splice(col, 0, ...Array(random.between(1, 3)).fill(cells[col]));
  },
  'a row is too short'(random, rows) {
    const [cells, col] = pickCell(random, rows, ({ isEnd, isScrollBar }) => !isEnd && !isScrollBar);
    cells.splice(col, 1);
  },
  'an inner line is pushed aside'(random, rows) {
    const [cells, col] = pickCell(random, rows, ({ part }) => part === 'inner side');
    return cells?.splice(col + random.pick([-1, 1]), 0, ...cells.splice(col, 1)) ?? false;
  },
  'text runs over the side'(random, rows) {
    const [cells] = pickCell(random, rows, (_, each) => isContentRow(each));
    return cells?.splice(-3, 3, ...[...'longer'].slice(0, random.between(3, 6)).map((text) => ({ text }))) ?? false;
  },
  'a bar runs through the side'(random, rows) {
    const [cells] = pickCell(random, rows, (_, each) => isContentRow(each) && !rows[1].at(-1).isScrollBar);
    return cells?.splice(-5, 5, ...Array(random.between(5, 8)).fill({ text: random.pick([...'█▓░━=#']) })) ?? false;
  },
};

/** Checks `count` boxes, whole and broken in every way. Returns the pictures of those that were misjudged. */
export function tryBoxes(count) {
  const outcome = { whole: 0, broken: 0, misjudged: [] };
  for (let seed = 0; seed < count; seed++) {
    for (const [name, damage] of [['whole'], ...Object.entries(BREAKS)]) {
      const random = randomFrom(seed);
      const rows = generateBox(random);
      if (damage?.(random, rows) === false) continue;
      const indent = ' '.repeat(random.between(0, 3));
      const picture = ['Report', ...rows.map((cells) => indent + cells.map(({ text }) => text).join('')), 'Done'].join(
        '\r\n',
      );
      const emulator = new Emulator({ cols: 60, rows: 12, scrollback: 0 });
      emulator.write(picture);
      const screen = emulator.screen();
      const { count: sides, faults } = checkBorders(screen, wholeScreen(screen));
      outcome[damage ? 'broken' : 'whole']++;
      if ((sides > 0 && faults.length === 0) === Boolean(damage))
        outcome.misjudged.push(`${seed}, ${name}:\n${picture}`);
    }
  }
  return outcome;
}
