import { failure, MaskSet, REDRAW_GRACE } from '#driver';
import { changedSpans, describeChanges, type Grid, maskedGrid } from '#screen';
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
    return area && this.#prepare(maskedGrid(screen, area, this.#masks.areas(screen)));
  }

  async settled(isKnown?: (grid: Grid) => boolean): Promise<Grid> {
    const { state, timeout } = this.#assertion;
    let steady: { grid: Grid; id: string; since: number } | undefined;
    let before: Grid | undefined;
    const hasSettled = (): boolean => {
      const now = state.log.clock.now();
      const grid = this.current();
      if (grid && !this.lasting && isKnown?.(grid)) {
        steady = { grid, id: '', since: now };
        return true;
      }
      const id = grid && this.#identify(grid);
      if (id !== steady?.id) {
        // On each turn, a masked spinner briefly blanks its line and moves the cursor. That must not count as a change.
        const onlyCursorMoved = grid && steady && changedSpans(steady.grid, grid).length === 0;
        const isTransient = (state.display.justErased || onlyCursorMoved) && now - state.lastOutputAt < REDRAW_GRACE;
        if (isTransient && !state.ended) return false;
        before = steady?.grid;
        steady = grid && id !== undefined ? { grid, id, since: now } : undefined;
      }
      return steady !== undefined && (state.ended || (!state.midUpdate && now - steady.since >= this.settleTime));
    };
    const settled = await state.until(hasSettled, {
      timeout: timeout && timeout + this.settleTime,
      poll: true,
    });
    if (state.closed && !this.#wasClosed) throw failure(state, 'The terminal was closed before a baseline was taken.');
    if (settled && steady) return steady.grid;
    const Expected = `a screen that stays the same for ${this.settleTime} ms, to take a baseline from`;
    throw new Error(this.#assertion.describe(() => ({ Expected, ...this.#whyNot(before, steady?.grid) })));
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
