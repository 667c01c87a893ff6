import { constants } from 'node:os';
import type { Terminal } from '#driver';
import { checkMasks, type Mask } from '#driver';
import type { Workspace } from '#sandbox';
import { checkDuration, checkInteger, checkKeys, checkOneOf, show } from '#values';

/** What `start` and `check` are told of their run. */
export interface SweepRun {
  /** This run's own copy of the test's workspace. */
  readonly workspace: Workspace;
  /** The stage to be interrupted; null in the run that learns the stages. */
  readonly stage: string | null;
}

/** How a sweep starts a program, where it interrupts, and what must hold afterwards. */
export interface SweepOptions {
  /** Spawns the program in a fresh terminal, and gives it any input that it needs. */
  start(terminal: Terminal, run: SweepRun): unknown;
  /** Asserts what must hold after the interrupt. */
  check(terminal: Terminal, run: SweepRun): unknown;
  /** The texts at which to interrupt, in the order in which they come. Without them, the program is first run to its end to learn them. */
  readonly stages?: readonly (string | RegExp)[];
  /** A signal to send, instead of pressing Ctrl-C. */
  readonly signal?: NodeJS.Signals;
  /** Hides what varies, so that it makes no stages. Spinner glyphs and durations always are. */
  readonly mask?: readonly Mask[];
  /** Lines printed this close to the exit are the program's last word, and not stages. 250 ms by default. */
  readonly closingTime?: number;
  /** More stages than this are an error. 30 by default. */
  readonly maxStages?: number;
  /** Let stages that go by too fast to hit pass, so long as one is hit. */
  readonly allowMissed?: boolean;
}

/** What a sweep that passed covered. */
export interface SweepResult {
  /** The stages that were interrupted and checked. */
  readonly passed: readonly string[];
  /** The stages that went by too fast, under `allowMissed`. */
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
