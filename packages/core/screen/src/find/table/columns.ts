// Finds the columns of a table that has no vertical lines.
import type { Span } from '../../area.js';
import type { Screen } from '../../screen.js';

export type ColumnRange = Omit<Span, 'row'>;

export const WORDS = /\S+/g;
/**
 * Matches the words of a heading row. A sort arrow counts as a separator, since it may fill the gap between two
 * headings.
 */
const HEADING_WORDS = /[^\s△▽▲▼↑↓]+/g;
/** Matches the cells of a row in which only a wide gap separates two cells. */
const CELLS = /\S+(?: \S+)*/g;

/** Matches a title above a table, or above a group of its rows. */
const TITLE = /^ *\S+(?: \S+)*: *$/;
/** The ways in which two cells of one column can be in line: on the left, on the right, or in the centre. */
const ALIGNMENTS: readonly ((a: ColumnRange, b: ColumnRange) => boolean)[] = [
  (a, b) => a.start === b.start,
  (a, b) => a.end === b.end,
  (a, b) => Math.abs(a.start + a.end - b.start - b.end) < 2,
];

/** Returns the columns of each match in part of a row. `regExp` needs the `g` flag, and must not match empty text. */
export function rangesMatching(
  screen: Screen,
  row: number,
  { start, end }: ColumnRange,
  regExp: RegExp,
): ColumnRange[] {
  const line = screen.line(row);
  const base = line.indexOf(start);
  const text = line.slice(start, end);
  const ranges: ColumnRange[] = [];
  // This runs for every cell of a table, so it uses `exec`. `matchAll` is slower, since it copies the RegExp each time.
  for (let match = regExp.exec(text); match; match = regExp.exec(text))
    ranges.push({ start: line.columnOf(base + match.index), end: line.columnOf(base + regExp.lastIndex) });
  return ranges;
}

export const overlaps = (a: ColumnRange, b: ColumnRange): boolean => a.start < b.end && b.start < a.end;

const isTitle = (screen: Screen, row: number, { start, end }: ColumnRange): boolean =>
  TITLE.test(screen.line(row).slice(start, end));

/** True if a row below a table's `earlier` rows, of which the first has the headings, heads another table. */
function isNextHeading(screen: Screen, earlier: readonly number[], row: number, width: ColumnRange): boolean {
  const cellsOf = (y: number): (ColumnRange & { text: string; isBold: boolean })[] =>
    rangesMatching(screen, y, width, CELLS).map(({ start, end }) => {
      const line = screen.line(y);
      return { start, end, text: line.slice(start, end), isBold: line.styleAt(start).bold };
    });
  const cells = cellsOf(row);
  const headings = cellsOf(earlier[0] as number);
  const word = headings.some(({ text }) => /^\p{Lu}/u.test(text)) ? /^[\p{Lu}#%]\D*$/u : /^\p{L}\D*$/u;
  if (cells.length < 2 || !cells.every(({ text }) => word.test(text))) return false;
  const values = earlier
    .slice(1)
    .filter((y) => !isTitle(screen, y, width))
    .flatMap(cellsOf);
  const isAligned = (cell: ColumnRange): boolean => {
    const above = [...headings, ...values].filter((other) => overlaps(other, cell));
    const usual = ALIGNMENTS.filter((share) => above.every((other) => share(other, above[0] as ColumnRange)));
    return (usual.length > 0 ? usual : ALIGNMENTS).some((share) => above.some((other) => share(other, cell)));
  };
  const isHeading = ({ text }: { text: string }): boolean =>
    headings.some((other) => other.text.toLowerCase() === text.toLowerCase());
  const isCapitalized = (text: string): boolean => /^\p{Lu}/u.test(text);
  const followsTitle = isTitle(screen, row - 1, width);
  /** True if this whole row has a look that no value has. */
  const standsOut = (has: (cell: (typeof cells)[number]) => boolean): boolean =>
    values.length > 0 && cells.every(has) && !values.some(has);
  return (
    // One word in lower case, such as "type", may well be a value too.
    cells.filter(isHeading).length > Number(!cells.some((cell) => isHeading(cell) && isCapitalized(cell.text))) ||
    !cells.every(isAligned) ||
    (followsTitle && !values.some(({ start, text }) => start === cells[0]?.start && isCapitalized(text))) ||
    (headings.every(({ isBold }) => isBold) && standsOut(({ isBold }) => isBold)) ||
    (headings.every(({ text }) => isCapitalized(text)) && standsOut(({ text }) => isCapitalized(text))) ||
    standsOut(({ text }) => /^[\p{Lu} ]{3,}$/u.test(text))
  );
}

/**
 * Splits a table at the columns of the screen that are blank in every row. Leaves out each row that runs across two
 * headings, as a footer does, each title, and the rows from the next table's heading on.
 */
export function alignedColumns(
  screen: Screen,
  headingRow: number,
  candidates: readonly number[],
  width: ColumnRange,
): { columns: ColumnRange[]; rows: number[] } {
  const headings = rangesMatching(screen, headingRow, width, HEADING_WORDS);
  const gaps = headings
    .slice(1)
    .map(({ start }, index) => ({ start: headings[index]?.end ?? 0, end: start }))
    .filter(({ start, end }) => end - start > 1);
  const isUsed = new Uint8Array(width.end + 1);
  for (const { start, end } of headings) isUsed.fill(1, start, end);
  const next = candidates.findIndex((row, index) =>
    isNextHeading(screen, [headingRow, ...candidates.slice(0, index)], row, width),
  );
  const rows = candidates.slice(0, next < 0 ? undefined : next).filter((row) => {
    const closes = ({ start, end }: ColumnRange): boolean => {
      for (let col = start; col < end; col++) if (!isUsed[col] && screen.line(row).glyph(col) === ' ') return false;
      return true;
    };
    if (gaps.some(closes) || isTitle(screen, row, width)) return false;
    for (const { start, end } of rangesMatching(screen, row, width, WORDS)) isUsed.fill(1, start, end);
    return true;
  });
  const blocks: ColumnRange[] = [];
  for (let start = width.start, end = start; start < width.end; start = ++end) {
    while (isUsed[end]) end++;
    if (end > start) blocks.push({ start, end });
  }
  return { columns: joinBlocks(screen, blocks, headings, rows), rows };
}

/** Joins blocks of text into columns. Values of several words leave blocks that have no heading above them. */
function joinBlocks(
  screen: Screen,
  blocks: readonly ColumnRange[],
  headings: readonly ColumnRange[],
  rows: readonly number[],
): ColumnRange[] {
  const textsIn = ({ start, end }: ColumnRange): string[] =>
    rows.map((row) => screen.line(row).slice(start, end)).filter((text) => text.trim() !== '');
  /** Rates the link from a block to the one before: 0 across a wide gap, and more for each row that one space joins. */
  const linkTo = (index: number): number => {
    const [left, right] = [blocks[index - 1], blocks[index]];
    if (!left || !right || right.start - left.end > 1) return 0;
    const isJoined = (row: number): boolean =>
      [left.end - 1, right.start].every((col) => screen.line(row).glyph(col) !== ' ');
    return 1 + rows.filter(isJoined).length;
  };
  const columns: { start: number; end: number }[] = [];
  let loose = 0;
  for (const [index, block] of blocks.entries()) {
    if (!headings.some((heading) => overlaps(heading, block))) continue;
    // Values that all start where their heading does have no words in front, unless they also all end where it does.
    const isFlush = (edge: 'start' | 'end', col: number): boolean =>
      headings.some((heading) => heading[edge] === block[edge]) &&
      rows.filter((row) => screen.line(row).glyph(col) !== ' ').length === textsIn(block).length;
    const mayStartEarlier = !isFlush('start', block.start) || isFlush('end', block.end - 1);
    let cut = index;
    for (let at = index - 1; at >= loose && linkTo(at + 1) > 0; at--) {
      if (!textsIn(blocks[at] as ColumnRange).some((text) => /[\p{L}\p{N}]/u.test(text))) break;
      const isAfterWideGap = at > 0 && linkTo(at) === 0;
      if (isAfterWideGap || (mayStartEarlier && linkTo(at) < linkTo(cut))) cut = at;
    }
    const last = columns.at(-1);
    if (last) last.end = blocks[cut - 1]?.end ?? last.end;
    // A heading with no values, one space after the previous heading, is the second word of that heading.
    const isSecondWord = last && textsIn(block).length === 0 && headings.some(({ end }) => end === block.start - 1);
    if (isSecondWord) last.end = block.end;
    else columns.push({ start: (blocks[cut] as ColumnRange).start, end: block.end });
    loose = index + 1;
  }
  const last = columns.at(-1);
  if (last) last.end = blocks.at(-1)?.end ?? last.end;
  return columns;
}
