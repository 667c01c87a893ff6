import type { SinceOptions, WaitOptions } from '#driver';
import { checkMasks, type Mask } from '#driver';
import { type RenderOptions, resolveLook } from '#renderer';
import { checkDuration, checkKeys } from '#values';
import type { SoFarOptions } from '../options.js';

/** A file name, or the folders and then the name. Without one, it comes from the test's title. */
export type SnapshotName = string | readonly string[];

/** What snapshots of the live screen share. */
export interface SettleOptions {
  readonly mask?: readonly Mask[];
  /** How long the masked screen must stay the same before a new baseline is taken from it. 500 ms by default. */
  readonly settle?: number;
  /** A match counts only once it has lasted for `settle`, or until the exit. */
  readonly stable?: boolean;
}

/** How a text snapshot is taken. `soFar` is for streams, whose snapshots wait for the exit. */
export interface TextSnapshotOptions extends SettleOptions, SoFarOptions {
  /** Also keep colours, attributes, links and the cursor. */
  readonly styles?: boolean;
  /** On a terminal, include the rows that have scrolled off the top. */
  readonly scrollback?: boolean;
}

/** How a screenshot is taken and compared. With any tolerance, pixels decide and not cells. */
export interface ScreenshotOptions extends SettleOptions, RenderOptions, WaitOptions {
  /** How far apart two colours may be and still count as equal, from 0 to 1. */
  readonly threshold?: number;
  /** How many pixels may differ. */
  readonly maxDiffPixels?: number;
}

/** How a film strip is made. */
export interface FramesSnapshotOptions extends SoFarOptions, SinceOptions {
  readonly mask?: readonly Mask[];
  /** Show frames that go round at least twice as one turn. */
  readonly cycle?: boolean;
}

/** Defaults for all snapshots. Its masks are added to those of each assertion. */
export interface SnapshotDefaults extends SettleOptions, Omit<RenderOptions, 'theme'> {}

const DEFAULT_SETTLE = 500;

export function lookOptions({ theme, fontSize, scale, padding, fonts }: RenderOptions): RenderOptions {
  return Object.fromEntries(
    Object.entries({ theme, fontSize, scale, padding, fonts }).filter(([, value]) => value !== undefined),
  );
}

export function settleTime(own: SettleOptions, defaults: SettleOptions = {}): number {
  return checkDuration('settle', own.settle ?? defaults.settle ?? DEFAULT_SETTLE);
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
  resolveLook(lookOptions(defaults));
}
