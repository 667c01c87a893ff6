// Decides which cells of a text that no longer matches were left behind, and which are now a part of another text.
// Only the present contents of the row count, so it makes no difference whether a program erased or printed first.
import { toColumns } from '#emulator';
import type { CellRow } from '../store/cell-row.js';
import { isBrokenWord, isGluedToOtherText, type WordCut } from './broken-words.js';
import type { TypedInput } from './typed-input.js';

/** The cells that a text had on one row while it was whole. */
export interface OriginalCells {
  /** The first column, and the column after the last. */
  readonly start: number;
  readonly end: number;
  /** The stamps (print numbers) of the cells that held a character. */
  readonly stamps: readonly number[];
  /** How many characters of the text stood on earlier rows, without counting blanks. */
  readonly charactersAbove: number;
}

/** A run of cells of a text that nothing has erased, though the text as a whole no longer matches there. */
export interface Remnant {
  /** The whole text that the cells belonged to. */
  readonly of: string;
  readonly row: CellRow;
  /** The stamps of the cells, which identify them wherever they move. */
  readonly stamps: readonly number[];
  readonly original: OriginalCells;
  /** True on the alternate screen, where programs keep any cell that their next text shares. */
  readonly fullScreen: boolean;
  /** The index of the event in which the text stopped matching. */
  readonly lostIn: number;
}

/** The marker that a menu puts before its selected item. */
const POINTER = /^[>❯›»▶▸►→➜] /;

/** Returns whether all of a remnant's cells are still on its row. */
export function isIntact({ row, stamps }: Remnant): boolean {
  const present = row.fate === 'gone' ? [] : row.stamps();
  let at = 0;
  return stamps.every((stamp) => {
    at = present.indexOf(stamp, at);
    return at >= 0;
  });
}

/** Splits a remnant into the runs of its cells that are still on its row. */
export function whatIsLeft(remnant: Remnant): Remnant[] {
  if (isIntact(remnant)) return [remnant];
  if (remnant.row.fate === 'gone') return [];
  const present = new Set(remnant.row.stamps());
  const runs: number[][] = [[]];
  for (const stamp of remnant.stamps) {
    if (present.has(stamp)) runs.at(-1)?.push(stamp);
    else runs.push([]);
  }
  return runs
    .filter((stamps) => stamps.length > 0)
    .map((stamps) => ({ ...remnant, stamps }))
    .filter((piece) => !piece.fullScreen || hasStart(piece));
}

const hasStart = ({ stamps, original }: Remnant): boolean => stamps[0] === original.stamps[0];
const hasEnd = ({ stamps, original }: Remnant): boolean => stamps.at(-1) === original.stamps.at(-1);

/** Returns the part of a remnant that a resize has moved to a row. */
export function movedTo(row: CellRow, stamps: readonly number[], remnant: Remnant): Remnant {
  if (!hasEnd(remnant)) return { ...remnant, row, stamps };
  // Each row of a text that has wrapped is left behind on its own.
  const columns = columnsOf(row, stamps);
  const charactersAbove = remnant.original.charactersAbove + remnant.original.stamps.indexOf(stamps[0] ?? 0);
  const original = { start: columns[0] ?? 0, end: (columns.at(-1) ?? 0) + 1, stamps, charactersAbove };
  return { ...remnant, row, stamps, original };
}

/**
 * Returns whether a remnant is stale text. The end of a text is stale, since a shorter text that is printed without
 * erasing leaves it. The start usually is not: programs that send only what changed keep it as they turn "Status:
 * running" into "Status: done". It counts only if it ends in a broken word that the test did not edit itself.
 */
export function isLeftBehind(remnant: Remnant, input: TypedInput): boolean {
  if (hasEnd(remnant)) return !isUpdatedInPlace(remnant);
  const cut = wordCutOf(remnant);
  if (!cut) return false;
  const isStale = isBrokenWord(cut) || (hasStart(remnant) && isGluedToOtherText(cut));
  return isStale && !input.mayHaveEdited(cut.kept, remnant.lostIn);
}

/** Describes the word in which a remnant ends. Returns undefined unless it ends between two letters. */
function wordCutOf({ of, row, stamps, original, fullScreen }: Remnant): WordCut | undefined {
  const cells = toColumns(of.replaceAll('\n', ' '));
  const characters = cells.flatMap((cell, index) => (cell === '' || cell === ' ' ? [] : [index]));
  const last = characters[original.charactersAbove + original.stamps.indexOf(stamps.at(-1) ?? 0)];
  if (last === undefined) return undefined;
  const kept = /[\p{L}\p{M}]*$/u.exec(cells.slice(0, last + 1).join(''))?.[0];
  const lost = /^[\p{L}\p{M}]*/u.exec(cells.slice(last + 1).join(''))?.[0];
  if (!kept || !lost) return undefined;
  const line = row.toRow();
  const column = columnsOf(row, stamps).at(-1) ?? 0;
  return { kept, lost, following: line.slice(column + line.glyphWidth(column), row.cols), fullScreen };
}

/**
 * Returns whether a text kept all its words and only got another number or mark, as "1/3 files" and "⠋ Building" do.
 */
function isUpdatedInPlace({ of, row, original }: Remnant): boolean {
  const line = row.toRow();
  const keptColumns = columnsOf(row, original.stamps);
  let kept = '';
  let added = '';
  for (let col = original.start; col < original.end; col++) {
    if (keptColumns.includes(col)) kept += line.glyph(col);
    else added += line.glyph(col);
  }
  const lettersOf = (text: string): string => text.replace(/\P{L}/gu, '');
  if (lettersOf(kept) !== lettersOf(of) || keptColumns.length === 0) return false;
  const hasLostPointer = POINTER.test(of) && kept === of.slice(1).replaceAll(' ', '');
  return added.trim() === '' ? hasLostPointer : lettersOf(added).length < 2;
}

function columnsOf(row: CellRow, stamps: readonly number[]): number[] {
  return Array.from({ length: row.cols }, (_, col) => col).filter((col) => stamps.includes(row.printed(col)));
}

export function textOfRemnant({ row, stamps }: Remnant): string {
  const columns = columnsOf(row, stamps);
  const last = columns.at(-1) ?? 0;
  const line = row.toRow();
  return line.slice(columns[0] ?? 0, last + line.glyphWidth(last));
}
