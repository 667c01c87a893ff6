import { constants } from 'node:os';
import type { Terminal } from '#driver';
import { checkMasks, type Mask } from '#driver';
import type { Workspace } from '#sandbox';
import { checkDuration, checkInteger, checkKeys, checkOneOf, show } from '#values';

/** The details of one run of a sweep, which `start` and `check` receive. */
export interface SweepRun {
  /** This run's own copy of the test's workspace. */
  readonly workspace: Workspace;
  /** The stage at which this run will be interrupted, or `null` in the run that learns the stages. */
  readonly stage: string | null;
}

/** How a sweep starts a program, where it interrupts, and what must hold afterwards. */
export interface SweepOptions {
  /** Spawns the program in a fresh terminal, and gives it any input that it needs. */
  start(terminal: Terminal, run: SweepRun): unknown;
  /** Asserts what must hold after the interrupt. */
  check(terminal: Terminal, run: SweepRun): unknown;
  /**
   * The texts at which to interrupt, in the order in which they appear. If this is left out, the program is first run
   * to its end, and each new line of its output becomes a stage.
   */
  readonly stages?: readonly (string | RegExp)[];
  /** A signal to send, instead of pressing Ctrl-C. */
  readonly signal?: NodeJS.Signals;
  /**
   * Masks for text that varies, such as a counter, so that each value does not become a stage of its own. Spinner
   * glyphs and durations are always masked.
   */
  readonly mask?: readonly Mask[];
  /** Lines that are printed within this many milliseconds of the exit do not become stages. The default is 250. */
  readonly closingTime?: number;
  /** The sweep fails if there are more stages than this. The default is 30. */
  readonly maxStages?: number;
  /**
   * If true, a stage that goes by too fast to interrupt does not fail the sweep, provided that another stage is hit.
   */
  readonly allowMissed?: boolean;
}

/** The stages that a successful sweep covered, and those that it did not. */
export interface SweepResult {
  /** The stages that were interrupted and checked. */
  readonly passed: readonly string[];
  /** The stages that went by too fast to interrupt. This is empty unless `allowMissed` is set. */
  readonly missed: readonly string[];
  /** The lines printed within `closingTime` of the exit, which are not stages. */
  readonly closing: readonly string[];
}

export function checkSweepOptions(options: SweepOptions): void {
  checkKeys('sweepInterrupts', options, [
    'start',
    'check',
    'stages',
    'signal',
    'mask',
    'closingTime',
    'maxStages',
    'allowMissed',
  ]);
  for (const name of ['start', 'check'] as const) {
    if (typeof options[name] !== 'function')
      throw new TypeError(`${name} is ${show(options[name])}; it must be a function of the terminal.`);
  }
  if (!Array.isArray(options.stages ?? []))
    throw new TypeError(`stages is ${show(options.stages)}; it must be an array of texts.`);
  checkOneOf('signal', options.signal ?? 'SIGINT', Object.keys(constants.signals));
  checkMasks(options.mask);
  checkDuration('closingTime', options.closingTime ?? 0);
  checkInteger('maxStages', options.maxStages ?? 1, 1, 10_000);
}
