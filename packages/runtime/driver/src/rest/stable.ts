import { changedSpans, describeChanges, maskedGrid, wholeScreen } from '#screen';
import { checkDuration, listSome } from '#values';
import { type Mask, MaskSet } from '../masks/masks.js';
import type { WaitOptions } from '../options.js';
import { waitFailure } from '../state/describe.js';
import type { TerminalEngine } from '../terminal-engine.js';
import { QUIET } from './durations.js';
import { isRepainting } from './repaint.js';
import { holdUpOf, waitForRest } from './wait-for-rest.js';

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
  const settle = checkDuration('settle', options.settle ?? QUIET.stable);
  const masks = new MaskSet(
    state,
    { scratchFolders: [], snapshotDefaults: { mask: (host.masks?.() ?? []) as readonly Mask[] } },
    options.mask,
  );
  const rest = await waitForRest(state, {
    read() {
      const screen = state.screen();
      return maskedGrid(screen, wholeScreen(screen), masks.areas(screen));
    },
    isSame: (a, b) => changedSpans(a, b).length === 0,
    isRepainting: (resting, now) => isRepainting(state, resting, now),
    // A screen is also blank while its program starts, so a blank one has to last longer.
    quiet() {
      if (state.hasPrinted) return settle;
      if (!state.program) return Infinity;
      return Math.max(settle, state.program.hasOutput ? QUIET.blankScreen : QUIET.giveUp);
    },
    timeout: timeout && timeout + settle,
  });
  const { outcome, previous, value, unchangedFor } = rest;
  const holdUp = holdUpOf(rest);
  if (outcome === 'busy' && holdUp) {
    const seconds = (unchangedFor.total / 1000).toFixed(1);
    host.warn(`waitForStable: the screen stayed the same for ${seconds} s, but ${holdUp}, so it may still draw.`);
  }
  if (outcome === 'rested' || outcome === 'busy' || (outcome === 'ended' && !state.closed)) return;
  if (outcome === 'timeout' && state.program && !holdUp && unchangedFor.idle >= settle) return;
  const moving = previous && unchangedFor.total < settle ? listSome(describeChanges(previous, value), MAX_MOVING) : '';
  const details = moving
    ? `\nMoving: ${moving}\nHide what moves with a mask, such as { mask: [masks.spinner, masks.duration] }.`
    : holdUp &&
      `\nThe screen did not change, but ${holdUp}. Assert on the text that it ends with, or raise the timeout.`;
  throw waitFailure(state, `a screen that stays the same for ${settle} ms`, timeout, details);
}
