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

/** What became of a text. */
export interface ErasureResult {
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

/** Follows the cells in which a text was shown, to tell erasing from moving, wrapping and cutting off. */
export class ErasureSearch extends Search {
  readonly #scanner: Scanner;
  readonly #input: TypedInput;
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
    this.#input = new TypedInput(history.recording, since);
    this.scanners = [this.#scanner];
    this.shortcuts = shortcutsFrom(history, this.replay.position);
  }

  result(): ErasureResult {
    this.walk();
    this.#followResize();
    // A run of text that is still open may have overwritten these.
    const latest = this.#scanner.standing.filter((sighting) => this.#counts(sighting));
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
    if (cause === RESIZE) this.#beforeResize();
    else if (destroys && cause !== SCROLLING) this.#cutOff = undefined;
  }

  protected override maySkip(): boolean {
    return this.#remnants.length + this.#outgrown.length === 0 && !this.#resized?.length && this.#cutOff === undefined;
  }

  #counts({ inherited }: Sighting): boolean {
    return this.#countsInherited || !inherited;
  }

  /** Each row of a wrapped line is left behind on its own. So is each of several lines, but for a full screen's. */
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
    const latest = this.#scanner.standing.filter((sighting) => this.#counts(sighting));
    const all = this.#leftOf(latest);
    this.#resized = all.filter((remnant) => !remnant.row.fate && isLeftBehind(remnant, this.#input));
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
      for (const row of pieces) {
        const moved = stamps.filter((stamp) => homes.get(stamp) === row);
        this.#remnants.push(movedTo(row, moved, remnant));
      }
      if (pieces.size === 0) this.#cutOff = of;
    }
  }
}
