import { failure, holdUpOf, isRepainting, MaskSet, waitForRest } from '#driver';
import { describeChanges, fitMasks, type Grid, maskedGrid } from '#screen';
import { listSome } from '#values';
import type { Assertion } from '../assertion.js';
import { notFound } from '../matchers/visibility.js';
import type { SnapshotSource } from './format.js';
import { untilLasting } from './lasting-match.js';
import { type SettleOptions, settleTime } from './options.js';

const MAX_MOVING = 5;

/** Supplies snapshots with the live screen, or a locator's part of it, with the masks applied. */
export class ScreenSource implements SnapshotSource<Grid> {
  readonly settleTime: number;
  readonly lasting: SnapshotSource<Grid>['lasting'];
  readonly #assertion: Assertion;
  readonly #masks: MaskSet;
  readonly #scrollback: boolean;
  readonly #wasClosed: boolean;
  readonly #prepare: (grid: Grid) => Grid;
  readonly #identify: (grid: Grid) => string;
  readonly #unfitted = new WeakMap<Grid['lines'], () => Grid>();

  constructor(
    assertion: Assertion,
    options: SettleOptions & { scrollback?: boolean },
    identify: (grid: Grid) => string,
    prepare = (grid: Grid): Grid => grid,
  ) {
    this.settleTime = settleTime(options, assertion.host.snapshotDefaults);
    if (options.stable ?? assertion.host.snapshotDefaults.stable)
      this.lasting = (holds) => untilLasting(assertion, () => this.current(), holds, this.settleTime);
    this.#assertion = assertion;
    this.#masks = new MaskSet(assertion.state, assertion.host, options.mask);
    this.#scrollback = options.scrollback ?? false;
    this.#wasClosed = assertion.state.closed;
    this.#prepare = prepare;
    this.#identify = identify;
  }

  /**
   * Returns the masked screen. Returns undefined until the program has printed or exited, so that its blank start is
   * never compared.
   */
  current(): Grid | undefined {
    const { program, hasPrinted } = this.#assertion.state;
    if (!program || (!program.exit && !hasPrinted)) return undefined;
    const { screen, area } = this.#assertion.lookAtOne(this.#scrollback);
    if (!area) return undefined;
    const masks = this.#masks.areas(screen);
    const fitted = fitMasks(screen, area, masks);
    const grid = this.#prepare(maskedGrid(screen, area, fitted));
    if (masks.some(({ replacement }) => replacement))
      this.#unfitted.set(grid.lines, () => this.#prepare(maskedGrid(screen, area, masks)));
    return grid;
  }

  unfitted(grid: Grid): Grid | undefined {
    return this.#unfitted.get(grid.lines)?.();
  }

  async settled(isKnown?: (grid: Grid) => boolean): Promise<Grid> {
    const assertion = this.#assertion;
    const { state, timeout } = assertion;
    const isAccepted = (grid: Grid): boolean => state.ended || (!this.lasting && Boolean(isKnown?.(grid)));
    const rest = await waitForRest(state, {
      read: () => {
        const grid = this.current();
        return grid && { grid, id: this.#identify(grid), isAccepted: isAccepted(grid) };
      },
      isSame: (a, b) => a?.id === b?.id,
      isRepainting: (resting, now) => !now?.isAccepted && isRepainting(state, resting?.grid, now?.grid),
      quiet: (screen) => (screen ? (screen.isAccepted ? 0 : this.settleTime) : Infinity),
      timeout: timeout && timeout + this.settleTime,
    });
    if (state.closed && !this.#wasClosed) throw failure(state, 'The terminal was closed before a baseline was taken.');
    const grid = rest.value?.grid;
    if (grid && rest.outcome === 'rested') return grid;
    const isStill = grid !== undefined && rest.unchangedFor.total >= this.settleTime;
    const holdUp = isStill ? holdUpOf(rest) : undefined;
    // A program in raw mode may poll for keys without ever sleeping, so its being busy proves nothing.
    if (isStill && (!holdUp || state.display.modes.raw)) {
      if (holdUp)
        assertion.owner.warn(`A baseline was taken although ${holdUp}. Check that it shows the final screen.`);
      return grid;
    }
    const Expected = `a screen that stays the same for ${this.settleTime} ms, to take a baseline from`;
    const whyNot = holdUp
      ? {
          Received: `the screen did not change, but ${holdUp}`,
          Advice:
            'first assert on a text that the program ends with, or pass { settle: 0 } to take the screen as it is',
        }
      : this.#whyNot(rest.previous?.grid, grid);
    throw new Error(assertion.describe(() => ({ Expected, ...whyNot })));
  }

  #whyNot(before: Grid | undefined, last: Grid | undefined): Record<string, string | undefined> {
    const assertion = this.#assertion;
    if (!last)
      return assertion.query
        ? notFound(assertion)
        : { Received: `nothing has been drawn, and ${assertion.state.programStatus}` };
    return {
      Received: 'it never settled',
      Moving: listSome(before ? describeChanges(before, last) : [], MAX_MOVING) || 'an unfinished redraw',
      Advice: 'hide what moves with a mask, such as { mask: [masks.spinner, masks.duration] }, or wait for it to end',
    };
  }
}
