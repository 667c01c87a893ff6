// Decides which cells of a text that is no longer whole were left behind, and which are a part of the next text.
import type { CellRow } from '../store/cell-row.js';

/** Cells of a sighting that nothing has erased, though the text no longer matches there. */
export interface Remnant {
  /** The sighting's whole text. */
  readonly of: string;
  readonly row: CellRow;
  readonly stamps: readonly number[];
  /** True on the alternate screen, where programs keep any cell that their next text shares. */
  readonly fullScreen: boolean;
  /** True if the text was first broken by printing other text over it, and not by erasing. */
  readonly wasPrintedOver: boolean;
  /** True if these cells are the start of a text whose next cells have gone. */
  readonly isStart?: boolean;
  /** The columns and the stamps that the whole text had on this row. */
  readonly whole: { readonly start: number; readonly end: number; readonly stamps: readonly number[] };
}

/** A word does not go on with a capital, a sign beyond ASCII or another script: "UpDone", "Up✔" and "上Done". */
const GLUED = /\p{Ll}\p{Lu}|\p{L}(?![\0-\x7f…])\p{S}|\p{Lo}[A-Za-z]|[A-Za-z]\p{Lo}/u;

const POINTER = /^[>❯›»▶▸►→➜] /;

/** Returns whether all of a remnant's cells are still on its row. */
export function stands({ row, stamps }: Remnant): boolean {
  const present = row.fate === 'gone' ? [] : row.stamps();
  let at = 0;
  return stamps.every((stamp) => {
    at = present.indexOf(stamp, at);
    return at >= 0;
  });
}

/** An erasure from the wrong column leaves the start of a text, and a shorter text printed over it leaves its end. */
export function whatIsLeft(remnant: Remnant): Remnant[] {
  if (stands(remnant)) return [remnant];
  if (remnant.row.fate === 'gone') return [];
  const present = new Set(remnant.row.stamps());
  const isGone = (stamp: number): boolean => !present.has(stamp);
  const { stamps } = remnant;
  const start = { ...remnant, stamps: stamps.slice(0, stamps.findIndex(isGone)), isStart: true };
  const end = { ...remnant, stamps: stamps.slice(stamps.findLastIndex(isGone) + 1) };
  return (remnant.fullScreen ? [start] : [start, end]).filter((piece) => piece.stamps.length > 0);
}

/** Returns whether some text, old or new, follows the first cell that a sighting has lost. */
export function isBrokenBeforeText(row: CellRow, start: number, stamps: readonly number[]): boolean {
  return row.stamps(start).some((stamp, index) => stamp !== stamps[index]);
}

/**
 * Programs that send only what changed turn "Uploading" into "Uploaded" by printing "ed" over its end. The start is then
 * a part of the new text. It was left behind if the rest was erased instead, or if the new text does not go on from it.
 */
export function isLeftBehind(remnant: Remnant): boolean {
  const { row, stamps, isStart, fullScreen, wasPrintedOver } = remnant;
  if (isUpdatedInPlace(remnant)) return false;
  if (!isStart) return true;
  const last = columnsOf(remnant).at(-1) ?? 0;
  const line = row.toRow();
  const next = last + line.glyphWidth(last);
  const isGlued = GLUED.test(line.slice(last, next) + ([...line.slice(next, row.cols)][0] ?? ''));
  if (fullScreen) return isGlued && !wasPrintedOver;
  const goesOn = row.stamps(next).some((stamp) => stamp > Math.min(...stamps));
  return isGlued || !wasPrintedOver || !goesOn;
}

/** Returns whether a text kept all its words, and only got another number or mark: "1/3 files" and "⠋ Building" do that. */
function isUpdatedInPlace({ of, row, whole }: Remnant): boolean {
  const line = row.toRow();
  const keptColumns = columnsOf({ row, stamps: whole.stamps });
  let kept = '';
  let added = '';
  for (let col = whole.start; col < whole.end; col++) {
    if (keptColumns.includes(col)) kept += line.glyph(col);
    else added += line.glyph(col);
  }
  const lettersOf = (text: string): string => text.replace(/\P{L}/gu, '');
  if (lettersOf(kept) !== lettersOf(of) || keptColumns.length === 0) return false;
  const hasLostPointer = POINTER.test(of) && kept === of.slice(1).replaceAll(' ', '');
  return added.trim() === '' ? hasLostPointer : lettersOf(added).length < 2;
}

function columnsOf({ row, stamps }: Pick<Remnant, 'row' | 'stamps'>): number[] {
  return Array.from({ length: row.cols }, (_, col) => col).filter((col) => stamps.includes(row.printed(col)));
}

export function textOfRemnant(remnant: Remnant): string {
  const columns = columnsOf(remnant);
  const last = columns.at(-1) ?? 0;
  const line = remnant.row.toRow();
  return line.slice(columns[0] ?? 0, last + line.glyphWidth(last));
}
