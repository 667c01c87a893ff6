import { RESIZE, SCROLLING } from '#emulator';
import type { Query, TextPattern } from '#screen';
import type { History } from '../history.js';
import type { CellRow } from '../store/cell-row.js';
import type { Step } from '../store/records.js';
import { Scanner } from './scanner.js';
import { Search } from './search.js';
import type { Sighting } from './sighting.js';

/** Cells of a sighting that nothing has erased, though the text no longer matches there. */
export interface Remnant {
  /** The sighting's whole text. */
  readonly of: string;
  readonly row: CellRow;
  readonly stamps: readonly number[];
  /** A full-screen program keeps the cells that its next text shares, so there only all of a row's part is a remnant. */
  readonly fullScreen: boolean;
}

/** What became of a text. */
export interface Fate {
  readonly wasShown: boolean;
  /** Whether any sighting of it has ended by being erased. */
  readonly wasErased: boolean;
  /** A `row` of -1 is in the scrollback. */
  readonly remains: readonly { readonly of: string; readonly text: string; readonly row: number }[];
  /** It went with a resize, and the program has not drawn over anything since. */
  readonly cutOff: string | undefined;
}

/** More would change no verdict. */
const MAX_KEPT = 500;

function stands({ row, stamps }: Remnant): boolean {
  const present = row.fate === 'gone' ? [] : row.stamps();
  let at = 0;
  return stamps.every((stamp) => {
    at = present.indexOf(stamp, at);
    return at >= 0;
  });
}

/** Shorter text that is printed over a line, with no erasure, leaves the line's end. */
function whatIsLeft(remnant: Remnant): Remnant[] {
  if (stands(remnant)) return [remnant];
  if (remnant.fullScreen || remnant.row.fate === 'gone') return [];
  const present = new Set(remnant.row.stamps());
  const stamps = remnant.stamps.slice(remnant.stamps.findLastIndex((stamp) => !present.has(stamp)) + 1);
  return stamps.length > 0 ? [{ ...remnant, stamps }] : [];
}

/** Follows the cells in which a text was shown, to tell erasing from moving, wrapping and cutting off. */
export class ErasureSearch extends Search {
  readonly #scanner: Scanner;
  /** What a mark found on the screen can be erased after it; what an earlier program left is not this one's. */
  readonly #countsInherited: boolean;
  #wasShown = false;
  #wasErased = false;
  #cutOff: string | undefined;
  #remnants: Remnant[] = [];
  /** Those that stopped matching only because text came beside them. */
  readonly #outgrown: Remnant[] = [];
  /** Those that a resize is about to move or cut. */
  #resized: Remnant[] | undefined;

  constructor(history: History, pattern: TextPattern, since: number, query?: Query) {
    super(history, since, query);
    this.#countsInherited = history.recording.events[since]?.type === 'mark';
    this.#scanner = new Scanner(history, this.replay, pattern, { query, onLost: (sighting) => this.#lost(sighting) });
    this.scanners = [this.#scanner];
  }

  fate(): Fate {
    this.walk();
    this.#followResize();
    // A run of text that is still open may have overwritten these.
    const latest = this.#scanner.standing.filter((sighting) => this.#counts(sighting));
    const { rows, covered = [] } = this.replay.grid;
    const remains = this.#leftOf(latest);
    return {
      wasShown: this.#wasShown || (this.isOpen && this.#scanner.peek().some((sighting) => this.#counts(sighting))),
      wasErased: this.#wasErased || latest.length > 0 || !this.#outgrown.every(stands),
      remains: remains.map((remnant) => ({
        of: remnant.of,
        text: textOfRemnant(remnant),
        row: Math.max(rows.indexOf(remnant.row), covered.indexOf(remnant.row)),
      })),
      cutOff: this.#cutOff,
    };
  }

  protected found(_: Scanner, fresh: readonly Sighting[]): void {
    this.#wasShown ||= fresh.some((sighting) => this.#counts(sighting));
  }

  protected override step({ kind, cause, destroys }: Step): void {
    this.#followResize();
    if (kind === 'wipe') this.#remnants = this.#remnants.filter(({ row }) => row.fate !== 'scrolled');
    if (cause === RESIZE) this.#beforeResize();
    else if (destroys && cause !== SCROLLING) this.#cutOff = undefined;
  }

  #counts({ inherited }: Sighting): boolean {
    return this.#countsInherited || !inherited;
  }

  /** Each row of a wrapped line is left behind on its own. So is each of several lines, but for a full screen's. */
  #remnantsOf({ text, parts, stamps }: Sighting): Remnant[] {
    const fullScreen = this.replay.grid.covered !== undefined;
    const all = parts
      .map(({ row }, index) => ({ of: text, row, stamps: stamps[index] ?? [], fullScreen }))
      .filter((remnant) => remnant.stamps.length > 0);
    return fullScreen && this.#scanner.pattern.multiline && !all.every(stands) ? [] : all;
  }

  #leftOf(latest: readonly Sighting[]): Remnant[] {
    return [...this.#remnants, ...latest.flatMap((sighting) => this.#remnantsOf(sighting))].flatMap(whatIsLeft);
  }

  #lost(sighting: Sighting): void {
    if (!this.#counts(sighting)) return;
    const all = this.#remnantsOf(sighting);
    const drawnBeside = sighting.end !== undefined && ['print', 'erase'].includes(this.replay.at.applied.kind);
    if (all.length > 0 && drawnBeside && !this.#scanner.pattern.contextFree && all.every(stands)) {
      if (this.#outgrown.length < MAX_KEPT) this.#outgrown.push(...all);
      return;
    }
    this.#wasErased = true;
    if (this.#remnants.push(...all.flatMap(whatIsLeft)) < 4 * MAX_KEPT) return;
    const kept = this.#remnants.flatMap(whatIsLeft);
    const scrolled = kept.filter(({ row }) => row.fate === 'scrolled');
    this.#remnants = [...scrolled.slice(0, MAX_KEPT), ...kept.filter(({ row }) => !row.fate).slice(-2 * MAX_KEPT)];
  }

  #beforeResize(): void {
    const latest = this.#scanner.standing.filter((sighting) => this.#counts(sighting));
    const all = this.#leftOf(latest);
    this.#resized = all.filter(({ row }) => !row.fate);
    this.#remnants = all.filter(({ row }) => row.fate);
  }

  #followResize(): void {
    const resized = this.#resized;
    if (!resized) return;
    this.#resized = undefined;
    const { rows, covered = [] } = this.replay.grid;
    const homes = new Map([...rows, ...covered].flatMap((row) => row.stamps().map((stamp) => [stamp, row] as const)));
    for (const remnant of resized) {
      const { of, stamps } = remnant;
      const pieces = new Set(stamps.flatMap((stamp) => homes.get(stamp) ?? []));
      for (const row of pieces)
        this.#remnants.push({ ...remnant, row, stamps: stamps.filter((stamp) => homes.get(stamp) === row) });
      if (pieces.size === 0) this.#cutOff = of;
    }
  }
}

function textOfRemnant({ row, stamps }: Remnant): string {
  const columns = Array.from({ length: row.cols }, (_, col) => col).filter((col) => stamps.includes(row.printed(col)));
  const last = columns.at(-1) ?? 0;
  return row.toRow().slice(columns[0] ?? 0, last + row.toRow().glyphWidth(last));
}
