// Makes room for the replacements of masks in the padding around them, so that borders stay straight and no row is added.
import { type Area, boundsOf, type Span } from './area.js';
import { isVertical } from './geometry/borders.js';
import { armsOf } from './geometry/box-character-arms.js';
import type { MaskedArea } from './mask.js';
import type { Screen } from './screen.js';

/** A mask with a replacement that lies in one row. */
interface Replacement extends Span {
  readonly mask: MaskedArea;
  columns: readonly string[];
}

/**
 * Returns masks that hide the same text, and keep each border and the right edge of `area` where they are. A
 * replacement for which there is too little padding is cut short. A row with no border only has to fit into the area.
 */
export function fitMasks(screen: Screen, area: Area, masks: readonly MaskedArea[]): readonly MaskedArea[] {
  const replacing = masks.filter(({ replacement }) => replacement !== undefined);
  // Whoever replaces the lines themselves has a box that grows with its text, and wants its rows to move freely.
  const replacesLines = replacing.some(({ area: { spans } }) =>
    spans.some(({ row, start, end }) => /[\u2500-\u257f]|[|+]$|---/.test(screen.line(row).slice(start, end))),
  );
  if (!area.rectangle || replacesLines) return masks;
  const bounds = boundsOf(area);
  const fitted = new Map<MaskedArea, MaskedArea>();
  const padding: MaskedArea[] = [];
  const byRow = new Map<number, MaskedArea[]>();
  for (const mask of masks) for (const { row } of mask.area.spans) byRow.set(row, [...(byRow.get(row) ?? []), mask]);
  for (const [row, inRow] of byRow) {
    const isSoftWrapped = screen.line(row).wrapped || screen.line(row + 1).wrapped;
    if (isSoftWrapped || inRow.some(({ area: { spans }, replacement }) => replacement && spans.length > 1)) continue;
    const owner = (col: number): MaskedArea | undefined =>
      inRow.find(({ area: { spans } }) =>
        spans.some((span) => span.row === row && span.start <= col && col < span.end),
      );
    for (const segment of segmentsOf(screen, { row, start: bounds.col, end: bounds.col + bounds.cols })) {
      const replacements = inRow.flatMap((mask): Replacement[] => {
        const owned = columnsOf(segment).filter((col) => owner(col) === mask);
        if (!mask.replacement || owned[0] === undefined) return [];
        return [{ mask, row, start: owned[0], end: owned[0] + owned.length, columns: mask.replacement }];
      });
      if (replacements.length === 0) continue;
      const mayCut = segment.endsAtBorder || screen.modes.alternateScreen || bounds.cols < screen.cols;
      // Beside a title, the line itself is the padding.
      const fillers = segment.endsAtBorder ? /[ ─━═]/ : / /;
      const fillerAt = (col: number): string | undefined =>
        owner(col) ? undefined : fillers.exec(screen.line(row).glyph(col))?.[0];
      padding.push(
        ...fitSegment(
          segment,
          replacements.sort((a, b) => a.start - b.start),
          fillerAt,
          mayCut,
        ),
      );
      for (const { mask, columns } of replacements) fitted.set(mask, { ...mask, replacement: columns });
    }
  }
  return [...masks.map((mask) => fitted.get(mask) ?? mask), ...padding];
}

interface Segment extends Span {
  readonly endsAtBorder: boolean;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
const columnsOf = ({ start, end }: Span): number[] => Array.from({ length: end - start }, (_, index) => start + index);

/** Splits a row at each vertical line that goes on in the row above or below. */
function segmentsOf(screen: Screen, span: Span): Segment[] {
  const { row } = span;
  const isLine = (glyph: string): boolean => isVertical(glyph) || armsOf(glyph) !== undefined;
  const borders = columnsOf(span).filter((col) => {
    const glyph = screen.line(row).glyph(col);
    const isUpright = glyph === '|' || Boolean(armsOf(glyph)?.up || armsOf(glyph)?.down);
    return isUpright && [row - 1, row + 1].some((other) => isLine(screen.line(other).glyph(col)));
  });
  return [span.start - 1, ...borders].map((border, index) => ({
    row,
    start: border + 1,
    end: borders[index] ?? span.end,
    endsAtBorder: index < borders.length,
  }));
}

/** Returns masks that remove or add padding, and cuts `replacements` short if that is needed and allowed. */
function fitSegment(
  segment: Segment,
  replacements: readonly Replacement[],
  fillerAt: (col: number) => string | undefined,
  mayCut: boolean,
): MaskedArea[] {
  const { row, endsAtBorder } = segment;
  const runs: { start: number; end: number; filler: string; change: number }[] = [];
  for (const col of columnsOf(segment)) {
    const [last, filler] = [runs.at(-1), fillerAt(col)];
    if (last?.end === col && last.filler === filler) last.end++;
    else if (filler) runs.push({ start: col, end: col + 1, filler, change: 0 });
  }
  /** One space is kept between two texts, and beside a border. */
  const spare = (run: (typeof runs)[number]): number =>
    run.end - run.start + run.change - Number(endsAtBorder || run.end < segment.end);
  const excessOf = ({ columns, start, end }: Replacement): number => columns.length - (end - start);
  // Too little room is shared evenly, so that the result does not depend on how wide each hidden text was.
  let shortage = mayCut ? sum(replacements.map(excessOf)) - sum(runs.map(spare)) : 0;
  for (; shortage > 0; shortage--) {
    const widest = replacements.reduce((a, b) => (b.columns.length >= a.columns.length ? b : a));
    widest.columns = cut(widest.columns, widest.columns.length - 1);
  }
  for (const replacement of replacements.toSorted((a, b) => Math.sign(excessOf(a)) - Math.sign(excessOf(b)))) {
    let excess = excessOf(replacement);
    const after = runs.filter(({ start }) => start >= replacement.end);
    const before = runs.filter(({ end }) => end <= replacement.start).reverse();
    // With no border, the rest of the row moves, and so the blank end of the row is used first.
    const nearest = endsAtBorder
      ? [...after, ...before]
      : [...after.filter(({ end }) => end === segment.end), ...after, ...before];
    if (excess < 0 && endsAtBorder) {
      const run =
        [...after, ...before.filter(({ end }) => end === replacement.start)].find((each) => spare(each) > 0) ??
        after.at(-1);
      if (run) run.change -= excess;
      else replacement.columns = [...replacement.columns, ...Array<string>(-excess).fill(' ')];
    }
    for (const run of excess > 0 ? nearest : []) {
      const taken = Math.min(excess, spare(run));
      run.change -= taken;
      excess -= taken;
    }
    if (excess > 0 && !mayCut) return [];
    if (excess > 0) replacement.columns = cut(replacement.columns, replacement.columns.length - excess);
  }
  return runs
    .filter(({ change, end }) => change !== 0 && (endsAtBorder || end < segment.end))
    .map(({ start, end, filler, change }) => ({
      area: { spans: [{ row, start, end }], rectangle: false },
      replacement: Array<string>(end - start + change).fill(filler),
    }));
}

/** Keeps the first columns of a text, with a blank in place of a wide character that is cut in half. */
const cut = (columns: readonly string[], width: number): string[] =>
  columns.slice(0, width).map((text, index) => (index === width - 1 && columns[width] === '' ? ' ' : text));
