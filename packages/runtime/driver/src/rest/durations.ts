/**
 * How long something must stay the same before Stagelight acts on it, in milliseconds. These are counted on the idle
 * clock, apart from those that say "real time".
 */
export const QUIET = {
  /** The rest of a redraw, once the change that a key was to cause has been seen. */
  afterChange: 1,
  /** The last look at an entry that has only just come into view, before `choose` confirms it. */
  newEntry: 5,
  /** A redraw that is written in several pieces with no pause. */
  burst: 10,
  /** A redraw that a library holds back until its next frame. */
  redraw: 25,
  /** A repaint may leave the screen half drawn for this long. A longer lapse is a frame of an animation. */
  repaint: 30,
  /** Text may be missing for this long between being erased and being drawn again. */
  erasure: 150,
  /** The same in real time, for a program that stays busy or gets no processor. */
  erasureWhileBusy: 1000,
  /** The default `settle` of `waitForStable`. */
  stable: 200,
  /** A key that has had no effect for this long is unanswered, unless the program has been slower before. */
  answer: 400,
  /** How long, in real time, `choose` holds its next key back from a program that is still busy after drawing. */
  busyAfterDrawing: 500,
  /** The default `settle` of a snapshot. */
  baseline: 500,
  /** The longest pause between two parts of one answer that `pressUntil` looks for, such as a late preview. */
  latePart: 1000,
  /** The lag that `choose` allows for, once a menu has answered a key later than it was waited for. */
  lateAnswer: 1500,
  /** How long `choose` waits for a spinner to go, before it settles for an entry that only contains the label. */
  loadingMenu: 5000,
  /** A program that has set the terminal up, and has printed no text. */
  blankScreen: 3000,
  /** A program that is starting may be busy for this long, in real time, before the clock moves without it. */
  startup: 10_000,
  /** The same for a program that has been sent a key or a signal. */
  inputHandling: 2000,
  /** A program that has written nothing at all, or ignores every key. This ends a wait that has no timeout. */
  giveUp: 10_000,
} as const;

/** How long `record` and `session` wait for the first change after an input, and then for the changes to stop. */
export const ANSWER = {
  /** Between two keys of a script. A person types too slowly to be held back by this. */
  pacing: { first: 150, quiet: 40, timeout: 1000 },
  key: { first: 500, quiet: 30, timeout: 5000 },
  /** Enter often starts some work. */
  enter: { first: 3000, quiet: 100, timeout: 5000 },
  start: { first: 3000, quiet: 200, timeout: 15_000 },
} as const;

/** How long a program must have been still before a check takes it to be waiting. */
export const SILENCE = {
  /** A program that is at a prompt is then ready for input. */
  silenceAtPrompt: 300,
  /** A program that is not at a prompt is then ready for input. */
  silenceElsewhere: 2000,
  /** A program in raw mode is then waiting for a key, and will not exit. */
  silenceInRawMode: 2500,
  /** A full-screen program is ready after this much real time even if it keeps drawing, as a dashboard does. */
  fullScreenStartup: 2000,
};

/** A wait gives up on a busy program after this many times its quiet period, in real time. */
export const BUSY_FACTOR = 20;
