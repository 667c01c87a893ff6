import type { SinceOptions, WaitOptions } from '#driver';
import { checkMasks, type Mask, QUIET } from '#driver';
import { type RenderOptions, resolveRenderSettings } from '#renderer';
import { checkDuration, checkKeys } from '#values';
import type { SoFarOptions } from '../options.js';

/**
 * A snapshot's file name, or an array of folders followed by the file name. If it is left out, the name is made from
 * the test's title.
 */
export type SnapshotName = string | readonly string[];

/** The options that all snapshots of the live screen share. */
export interface SettleOptions {
  /** The parts of the screen to hide, because they vary between runs. */
  readonly mask?: readonly Mask[];
  /**
   * How long the masked screen must stay the same, while the program is idle, before a new baseline is taken from it.
   * The default is 500 milliseconds.
   */
  readonly settle?: number;
  /** If true, the screen must keep matching the baseline for `settle` milliseconds, or until the program exits. */
  readonly stable?: boolean;
}

/**
 * The options of a text snapshot. `soFar` applies to streams, whose snapshots otherwise wait for the program to exit.
 */
export interface TextSnapshotOptions extends SettleOptions, SoFarOptions {
  /** If true, the snapshot also records colours, attributes, links and the cursor. */
  readonly styles?: boolean;
  /** If true, a snapshot of a terminal includes the rows that have scrolled off the top. */
  readonly scrollback?: boolean;
}

/**
 * The options of a screenshot. Screenshots are compared by their cells, or by their pixels if `threshold` or
 * `maxDiffPixels` is above 0.
 */
export interface ScreenshotOptions extends SettleOptions, RenderOptions, WaitOptions {
  /** How far apart two colours may be and still count as equal, from 0 to 1. The default is 0. */
  readonly threshold?: number;
  /** How many pixels may differ. The default is 0. */
  readonly maxDiffPixels?: number;
}

/** The options of a frames snapshot, which records a sequence of screens. */
export interface FramesSnapshotOptions extends SoFarOptions, SinceOptions {
  /** The parts of the screen to hide, because they vary between runs. */
  readonly mask?: readonly Mask[];
  /** If true, frames that repeat in a loop at least twice, as a spinner's do, are recorded as one turn of the loop. */
  readonly cycle?: boolean;
}

/** The default options for all snapshots. The masks given here are added to those of each assertion. */
export interface SnapshotDefaults extends SettleOptions, Omit<RenderOptions, 'theme'> {}

export function pickRenderOptions({ theme, fontSize, scale, padding, fonts }: RenderOptions): RenderOptions {
  return Object.fromEntries(
    Object.entries({ theme, fontSize, scale, padding, fonts }).filter(([, value]) => value !== undefined),
  );
}

export function settleTime(own: SettleOptions, defaults: SettleOptions = {}): number {
  return checkDuration('settle', own.settle ?? defaults.settle ?? QUIET.baseline);
}

export function checkSnapshotDefaults(defaults: SnapshotDefaults): void {
  checkKeys('snapshotOptions', defaults, [
    'mask',
    'settle',
    'stable',
    'fontSize',
    'scale',
    'padding',
    'fonts',
    'cursor',
  ]);
  checkMasks(defaults.mask);
  settleTime(defaults);
  resolveRenderSettings(pickRenderOptions(defaults));
}
