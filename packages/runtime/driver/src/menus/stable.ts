import { changedSpans, describeChanges, type Grid, maskedGrid, wholeScreen } from '#screen';
import { checkDuration, listSome } from '#values';
import { type Mask, MaskSet } from '../masks/masks.js';
import type { WaitOptions } from '../options.js';
import { REDRAW_GRACE } from '../state/absence.js';
import { waitFailure } from '../state/describe.js';
import type { TerminalEngine } from '../terminal-engine.js';
import { Watch } from './watch.js';

/** The options of `waitForStable`, which define when the screen counts as stable. */
export interface StableOptions extends WaitOptions {
  /** Areas that may keep changing, in addition to the config's masks. */
  readonly mask?: readonly Mask[];
  /** How long the screen must stay the same while the program is idle, in milliseconds. The default is 200. */
  readonly settle?: number;
}

const MAX_MOVING = 5;

export async function waitForStable(engine: TerminalEngine, options: StableOptions): Promise<void> {
  const { state, host } = engine;
  const timeout = engine.timeoutOf('waitForStable', options, 'mask', 'settle');
  const settle = checkDuration('settle', options.settle ?? 200);
  const masks = new MaskSet(
    state,
    { scratchFolders: [], snapshotDefaults: { mask: (host.masks?.() ?? []) as readonly Mask[] } },
    options.mask,
  );
  const watch = new Watch(engine, timeout && timeout + settle);
  let [previous, steady]: (Grid | undefined)[] = [];
  let since = 0;
  const isStable = await watch.until(() => {
    const { screen } = watch;
    if (!state.hasPrinted) return state.program?.exit !== undefined;
    const grid = maskedGrid(screen, wholeScreen(screen), masks.areas(screen));
    if (state.ended) return !state.closed;
    if (steady && changedSpans(steady, grid).length === 0) return watch.idle - since >= settle;
    // A spinner erases its line before each frame, and a mask cannot match the blank line. So a screen just after an
    // erasure does not restart the wait.
    const isPassing = state.display.justErased && state.log.clock.now() - state.lastOutputAt < REDRAW_GRACE;
    if (!isPassing || !steady) {
      previous = steady;
      steady = grid;
      since = watch.idle;
    }
    return false;
  });
  if (isStable) return;
  const moving = previous && steady ? listSome(describeChanges(previous, steady), MAX_MOVING) : '';
  const advice = '\nHide what moves with a mask, such as { mask: [masks.spinner, masks.duration] }.';
  throw waitFailure(
    state,
    `a screen that stays the same for ${settle} ms`,
    timeout,
    moving && `\nMoving: ${moving}${advice}`,
  );
}
