import { RESIZE, SCROLLING } from '#emulator';
import type { Query, TextPattern } from '#screen';
import type { History } from '../history.js';
import type { Step } from '../store/records.js';
import { shortcutsFrom } from './line-index.js';
import { isIntact, isLeftBehind, movedTo, type Remnant, textOfRemnant, whatIsLeft } from './remnants.js';
import { Scanner } from './scanner.js';
import { Search } from './search.js';
import type { Sighting } from './sighting.js';
import { TypedInput } from './typed-input.js';

/** What has become of a text that a program was expected to erase. */
export interface ErasureResult {
  readonly wasShown: boolean;
  /** True if the text was erased or overwritten in at least one of the places where it was shown. */
  readonly wasErased: boolean;
  /** The stale pieces: `text` is what is left of the match `of`. A `row` of -1 is in the scrollback. */
  readonly remains: readonly { readonly of: string; readonly text: string; readonly row: number }[];
  /** The text, if a resize removed it from the screen and the program has not erased anything since. */
  readonly cutOff: string | undefined;
}

/** How many remnants of each kind are kept. One is enough to fail an assertion, so the rest only cost memory. */
const MAX_KEPT = 500;

/** Follows the cells in which a text was shown, to tell erasing from moving, wrapping and cutting off. */
export class ErasureSearch extends Search {
  readonly #scanner: Scanner;
  readonly #input: TypedInput;
  /**
   * True after a mark, since text that was on the screen at the mark can be erased after it. False after a spawn, since
   * an earlier program's text is not this program's to erase.
   */
  readonly #countsInherited: boolean;
  #wasShown = false;
  #wasErased = false;
  #cutOff: string | undefined;
  #remnants: Remnant[] = [];
  /** The cells of matches that ended only because more text came beside them, as `/1$/` does when "1" becomes "10". */
  readonly #outgrown: Remnant[] = [];
  /** The stale pieces that a resize is about to move or cut off. Scrolling between side margins moves them too. */
  #resized: Remnant[] | undefined;
  /** True if the latest change was such a scroll. What it pushes out is erased, and not cut off. */
  #movedBySlide = false;

  constructor(history: History, pattern: TextPattern, since: number, query?: Query) {
    super(history, since, query);
    this.#countsInherited = history.recording.events[since]?.type === 'mark';
    this.#scanner = new Scanner(history, this.replay, pattern, { query, onLost: (sighting) => this.#lost(sighting) });
    this.#input = new TypedInput(history.recording, since);
    this.scanners = [this.#scanner];
    this.shortcuts = shortcutsFrom(history, this.replay.position);
  }

  result(): ErasureResult {
    this.walk();
    this.#followResize();
    // The scanner has not seen an unfinished run of text yet, which may already have overwritten these sightings.
    const latest = this.#scanner.current.filter((sighting) => this.#counts(sighting));
    const { rows, covered = [] } = this.replay.grid;
    const stale = this.#leftOf(latest).filter((remnant) => isLeftBehind(remnant, this.#input));
    // Several sightings can leave the same cells behind, as a counter's values do.
    const remains = [...new Map(stale.map((remnant) => [remnant.stamps.join(), remnant])).values()];
    return {
      wasShown: this.#wasShown || (this.isOpen && this.#scanner.peek().some((sighting) => this.#counts(sighting))),
      wasErased: this.#wasErased || latest.length > 0 || !this.#outgrown.every(isIntact),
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
    if (cause === RESIZE || kind === 'slide') this.#beforeResize();
    this.#movedBySlide = kind === 'slide';
    if (destroys && cause !== SCROLLING && cause !== RESIZE) this.#cutOff = undefined;
  }

  protected override maySkip(): boolean {
    return this.#remnants.length + this.#outgrown.length === 0 && !this.#resized?.length && this.#cutOff === undefined;
  }

  #counts({ inherited }: Sighting): boolean {
    return this.#countsInherited || !inherited;
  }

  /**
   * Returns one remnant for each row of a sighting, since each can be left behind alone. A full-screen program keeps
   * the lines that it need not change, so there a damaged match of several lines leaves no remnants.
   */
  #remnantsOf({ text, parts, stamps }: Sighting): Remnant[] {
    const fullScreen = this.replay.grid.covered !== undefined;
    const lostIn = this.replay.at.changedIn;
    let charactersAbove = 0;
    const all = parts
      .map(({ row, start, end }, index): Remnant => {
        const original = { start, end, stamps: stamps[index] ?? [], charactersAbove };
        charactersAbove += original.stamps.length;
        return { of: text, row, stamps: original.stamps, original, fullScreen, lostIn };
      })
      .filter((remnant) => remnant.stamps.length > 0);
    return fullScreen && this.#scanner.pattern.multiline && !all.every(isIntact) ? [] : all;
  }

  #leftOf(latest: readonly Sighting[]): Remnant[] {
    return [...this.#remnants, ...latest.flatMap((sighting) => this.#remnantsOf(sighting))].flatMap(whatIsLeft);
  }

  #lost(sighting: Sighting): void {
    if (!this.#counts(sighting)) return;
    const all = this.#remnantsOf(sighting);
    const drawnBeside = sighting.end !== undefined && ['print', 'erase'].includes(this.replay.at.applied.kind);
    if (all.length > 0 && drawnBeside && !this.#scanner.pattern.contextFree && all.every(isIntact)) {
      if (this.#outgrown.length < MAX_KEPT) this.#outgrown.push(...all);
      return;
    }
    this.#wasErased = true;
    if (this.#remnants.push(...all.flatMap(whatIsLeft)) < 4 * MAX_KEPT) return;
    const kept = this.#remnants.flatMap(whatIsLeft);
    const scrolled = kept.filter((remnant) => remnant.row.fate === 'scrolled' && isLeftBehind(remnant, this.#input));
    this.#remnants = [...scrolled.slice(0, MAX_KEPT), ...kept.filter(({ row }) => !row.fate).slice(-2 * MAX_KEPT)];
  }

  #beforeResize(): void {
    const latest = this.#scanner.current.filter((sighting) => this.#counts(sighting));
    const all = this.#leftOf(latest);
    this.#resized = all.filter((remnant) => !remnant.row.fate && isLeftBehind(remnant, this.#input));
    this.#remnants = all.filter(({ row }) => row.fate);
  }

  /** Finds the stale pieces again after a resize, by their stamps, since a resize replaces every row. */
  #followResize(): void {
    const resized = this.#resized;
    if (!resized) return;
    this.#resized = undefined;
    const { rows, covered = [] } = this.replay.grid;
    const homes = new Map([...rows, ...covered].flatMap((row) => row.stamps().map((stamp) => [stamp, row] as const)));
    for (const remnant of resized) {
      const { of, stamps } = remnant;
      const pieces = new Set(stamps.flatMap((stamp) => homes.get(stamp) ?? []));
      for (const row of pieces) {
        const moved = stamps.filter((stamp) => homes.get(stamp) === row);
        this.#remnants.push(movedTo(row, moved, remnant));
      }
      if (pieces.size === 0 && !this.#movedBySlide) this.#cutOff = of;
    }
  }
}
