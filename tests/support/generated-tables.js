// Makes tables from a seed, has real libraries draw them, and counts how often `getByCell` finds the right text.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import CliTable from 'cli-table3';
import { Emulator } from '#emulator';
import { findCells, TextPattern, textOf, wholeScreen } from '#screen';
import { recentPrograms, root } from '../../scripts/paths.js';
import { randomFrom } from './random.js';

const KEYS = ['web', 'web-10', 'db', 'lint', 'cache', 'queue', 'api v2', 'proxy', 'mail', 'search', '検索', 'auth'];
const HEADINGS = ['State', 'Age', 'Last seen', 'Size', 'Owner', 'Notes', 'Result'];
const VALUES = [
  ({ pick }) => pick(['Running', 'Crash loop', 'ok', 'Pending', '', '-']),
  ({ pick, between }) => `${between(2, 14)} ${pick(['days', 'hours'])} ago`,
  ({ between }) => String(between(0, 10 ** between(1, 6))),
  ({ pick, between }) => `${between(1, 999)} ${pick(['kB', 'MB'])}`,
  ({ pick }) => pick(['ann', '佐藤', 'C++', 'x=1', 'bo li']),
];
const SENTENCES = [
  'fine',
  'it could not reach the server and will try again',
  'all of the checks passed on the first run',
];
const LINES = ['ok', '3 passed\n1 failed', 'one\ntwo\nthree'];

/** `longCells` may add one column with sentences, or with line breaks. */
function generateTable(random, keys, longCells) {
  const { pick, between, chance } = random;
  const names = HEADINGS.toSpliced(0, between(0, 3)).slice(0, between(1, 4));
  const values = names.map(() => pick(VALUES));
  const kind = chance(0.6) && longCells.length > 0 && pick(longCells);
  if (kind) values[between(0, values.length - 1)] = () => pick(kind);
  const headings = [pick(['Name', 'Job']), ...names];
  return {
    headings: chance(0.5) ? headings.map((text) => text.toUpperCase()) : headings,
    aligns: headings.map((_, index) => (index > 0 ? pick(['left', 'left', 'right', 'center']) : 'left')),
    rows: keys.slice(0, between(1, 5)).map((key) => [key, ...values.map((value) => value(random))]),
    wraps: kind === SENTENCES,
  };
}

const widthOf = (text) => text.replace(/[^\0-\x7f]/g, '..').length;

function drawAsPsql({ headings, aligns, rows }) {
  const widths = headings.map((text, index) =>
    Math.max(...[text, ...rows.flatMap((row) => row[index].split('\n'))].map(widthOf)),
  );
  const pad = (text, index, share) => {
    const space = widths[index] - widthOf(text);
    return ' '.repeat(Math.floor(space * share)) + text + ' '.repeat(Math.ceil(space * (1 - share)));
  };
  const draw = (row) => {
    const cells = row.map((text) => text.split('\n'));
    return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, line) =>
      cells
        .map(
          (lines, index) =>
            ` ${pad(lines[line] ?? '', index, Number(aligns[index] === 'right'))}${line + 1 < lines.length ? '+' : ' '}`,
        )
        .join('|'),
    );
  };
  const top = [
    headings.map((text, index) => ` ${pad(text, index, 0.5)} `).join('|'),
    widths.map((width) => '-'.repeat(width + 2)).join('+'),
  ];
  return `${[...top, ...rows.flatMap(draw), `(${rows.length} rows)`].join('\n')}\n`;
}

const ASCII = Object.fromEntries([
  ...['top', 'bottom', 'mid'].map((name) => [name, '-']),
  ...['left', 'right', 'middle'].map((name) => [name, '|']),
  ...'top-mid top-left top-right bottom-mid bottom-left bottom-right left-mid mid-mid right-mid'
    .split(' ')
    .map((name) => [name, '+']),
]);

/** Each way of drawing: the long cells that it can hold, its settings, and a function from tables to their texts. */
export const DRAWERS = {
  'cli-table3': {
    longCells: [SENTENCES, LINES],
    settings: ({ chance }) => ({ isCompact: chance(0.3), isAscii: chance(0.3) }),
    draw: (tables) =>
      tables.map(({ headings, aligns, rows, wraps, isCompact, isAscii }) => {
        const colWidths = headings.map((_, index) => (rows.some((row) => row[index].length > 20) ? 22 : null));
        const options = {
          head: headings,
          colAligns: aligns,
          colWidths,
          wordWrap: wraps,
          style: { compact: isCompact },
        };
        const table = new CliTable({ ...options, chars: isAscii ? ASCII : {} });
        table.push(...rows);
        return `${table}\n`;
      }),
  },
  Rich: {
    longCells: [SENTENCES, LINES],
    settings: ({ pick, chance }) => ({
      box: pick(['HEAVY_HEAD', 'HEAVY_HEAD', 'ROUNDED', 'DOUBLE', 'ASCII', 'ASCII2', 'MINIMAL', 'SIMPLE_HEAD', null]),
      hasLines: chance(0.3),
      width: 80,
    }),
    draw: (tables) =>
      JSON.parse(
        execFileSync(join(recentPrograms, 'python-tui'), [join(root, 'tests/fixtures/programs/rich-tables.py')], {
          input: JSON.stringify(tables),
          maxBuffer: 2 ** 28,
        }),
      ),
  },
  'column -t': {
    longCells: [],
    settings: () => ({}),
    draw: (tables) =>
      tables.map(({ headings, aligns, rows }) => {
        const right = aligns.flatMap((align, index) => (align === 'right' ? [index + 1] : []));
        const input = [headings, ...rows].map((row) => `${row.join('\t')}\n`).join('');
        const args = ['-t', '-s', '\t', ...(right.length > 0 ? ['-R', right.join()] : [])];
        return execFileSync('column', args, { input, encoding: 'utf8', env: { ...process.env, LC_ALL: 'C.UTF-8' } });
      }),
  },
  psql: { longCells: [LINES], settings: () => ({}), draw: (tables) => tables.map(drawAsPsql) },
};

const words = (text) => text.trim().split(/\s+/).join(' ');

/**
 * Draws `count` screens of two tables each, and asks for every cell. It also asks for the second table's rows under
 * headings that only the first has, where the right answer is no cell.
 */
export function tryTables(name, count) {
  const { longCells, settings, draw } = DRAWERS[name];
  const pairs = Array.from({ length: count }, (_, seed) => {
    const random = randomFrom(seed);
    const keys = KEYS.map((key) => [random.between(0, 999), key])
      .sort(([a], [b]) => a - b)
      .map(([, key]) => key);
    const shared = settings(random);
    const tables = [keys, keys.toReversed()].map((own) => ({ ...generateTable(random, own, longCells), ...shared }));
    return { seed, tables, between: random.pick(['', '\n', 'Others:\n']) };
  });
  const texts = draw(pairs.flatMap(({ tables }) => tables));
  const outcome = { right: 0, refused: [], wrong: [] };
  for (const { seed, tables, between } of pairs) {
    const emulator = new Emulator({ cols: 80, rows: 60, scrollback: 0 });
    emulator.write((texts[2 * seed] + between + texts[2 * seed + 1]).replaceAll('\n', '\r\n'));
    const screen = emulator.screen();
    const headings = new Set(tables.flatMap((table) => table.headings.slice(1)));
    for (const { rows, headings: own } of tables) {
      for (const [row, heading] of rows.flatMap((each) => [...headings].map((text) => [each, text]))) {
        const patterns = [new RegExp(`(?<![\\w-])${row[0]}(?![\\w-])`), heading].map((text) => new TextPattern(text));
        const found = findCells(screen, wholeScreen(screen), ...patterns).map((area) => words(textOf(screen, area)));
        const expected = own.includes(heading) ? [words(row[own.indexOf(heading)])] : [];
        const report = `${name} ${seed}: ${row[0]}, ${heading} is ${JSON.stringify(expected)}, not ${JSON.stringify(found)}\n${screen.text()}`;
        if (found.join('\n') === expected.join('\n') && found.length === expected.length) outcome.right++;
        else outcome[found.length === 1 ? 'wrong' : 'refused'].push(report);
      }
    }
  }
  return outcome;
}
