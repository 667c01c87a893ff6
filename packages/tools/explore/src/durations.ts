/** How long exploration waits for things, in milliseconds. Its tests pass a table of their own. */
export const EXPLORE_DURATIONS = {
  /** How long a program has to draw its first screen. */
  start: 15_000,
  /** The silence after which a program that reads lines has answered. */
  line: 5,
  /** The silence after which a screen counts as final, when it matters. */
  careful: 60,
  /** The same for a screen that has never been seen, and may be about to give way to another. */
  firstSight: 100,
  /** The same for one that looks like "Loading…", and the wait for a crash that comes late. */
  late: 1500,
  /** How long a program may wait after Escape, to see whether a sequence follows. Node's readline takes 500. */
  escape: 600,
  /** A program that is stuck for this long is suspected of hanging. */
  suspectedHang: 3000,
  /** It must be stuck for this long before that is reported. */
  provenHang: 5000,
  /** This is enough while a hang is being shrunk, or if it is known. */
  knownHang: 400,
  /** The longest that shrinking one finding may take. */
  shrinking: 60_000,
};

export type ExploreDurations = Readonly<typeof EXPLORE_DURATIONS>;
