import { SILENCE } from '#driver';

/**
 * How long the checks wait for things, in milliseconds. Tests of the checks pass their own table to `CheckRunner`.
 * Waits of equal length still have separate entries, so that such a test can shorten just the one that it expects to
 * run out.
 */
export const DURATIONS = {
  /** A run may take twice as long as the reference run to reach a stage, and this much more. */
  stageSlack: 5000,
  /** A run may take twice as long as the reference run to exit, and this much more. After that it counts as hung. */
  exitSlack: 5000,
  /** How long a program has to react to a signal, a key or the closing of its window. */
  reaction: 5000,
  /** How long an application has to end after Ctrl-C, before that counts as a key of its own. */
  ownKey: 1500,
  /** A program that is idle and writes nothing for this long after a key has ignored it. */
  ignoredKey: 500,
  /** How long a program has to stop after Ctrl-Z. */
  suspension: 2000,
  /** How long a program is watched if it has no end to wait for. */
  observation: 3000,
  /** The timeout of an assertion about a finished run, and of the wait for the user's `start` to end with its run. */
  wrapUp: 5000,
  /** A leftover process that ends within this time gives a warning instead of a failure. */
  leftoverGrace: 1500,
  /** How long a program that is still running at the end of its run has to remove its lock files. */
  farewell: 300,
  /** The interval between the samples that tell whether a program keeps a processor busy. */
  cpuSample: 20,

  ...SILENCE,
  /** The silence that is enough once the screen shows what is expected. */
  glance: 40,
  /** How long a program has to begin its answer to a key or a resize, since some put that off on purpose. */
  debounce: 300,
  /** How long a screen that is not as expected has to put itself right. */
  patience: 1000,
  /** How long a program in a tiny window is watched after its first text. */
  tinyStart: 150,
  /** How long `idle` watches a program that waits. */
  idleness: 2500,
  /** How late the answers of `slow-link` are. */
  slowLink: 700,
  /** A program that loses this much time without answers gets a warning, or with twice as much a failure. */
  noticeableDelay: 850,
  /** How long a screen must stay unchanged before `no-input` tries whether Enter changes it. */
  stillScreen: 1000,
  /** How long the program then has to respond to that Enter. */
  responseToEnter: 1000,

  /** There are no stages this close to the exit, because a signal might arrive after the program's work is done. */
  closingTime: 300,
  /** An exit this soon after a signal may be a coincidence. */
  coincidentExit: 200,
  /** An exit within this time of a signal counts as cleaning up, and never as ignoring the signal. */
  cleanup: 1000,
};

export type Durations = Readonly<typeof DURATIONS>;
