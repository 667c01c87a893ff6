import type { SnapshotRecord } from '#recording';

/** How a state differs from its baseline. */
export interface Difference {
  /** The changes, each as a short sentence. */
  readonly changes: readonly string[];
  /** A text diff for the failure message. */
  readonly text?: string;
  /** A picture of the differing pixels. */
  readonly image?: Buffer;
}

/** A stored baseline, ready to be compared with states. */
export interface Baseline<State> {
  matches(state: State): boolean;
  explain(state: State): Difference;
}

/** How one kind of snapshot is stored and compared. `State` is what the snapshot is taken of, such as a screen. */
export interface SnapshotFormat<State> {
  readonly kind: SnapshotRecord['kind'];
  /** Returns a key that is equal for two states exactly when they would be stored as the same baseline. */
  identify(state: State): string;
  encode(state: State): Buffer;
  /** Parses a stored baseline. Throws if it is not of this kind, with a message that completes "it cannot be read:". */
  open(stored: Buffer): Baseline<State>;
}

/** Supplies the states that a snapshot assertion compares with its baseline. */
export interface SnapshotSource<State> {
  /** Returns the current state, or undefined if there is nothing to compare yet. */
  current(): State | undefined;
  /**
   * Returns a state as earlier releases masked it, if that differs. They let a replacement push a border aside, and
   * the baselines that they wrote must still match.
   */
  unfitted?(state: State): State | undefined;
  /**
   * Waits for a state that is steady enough to be a baseline, and throws on a timeout. A state for which `isKnown`
   * returns true is accepted at once.
   */
  settled(isKnown?: (state: State) => boolean): Promise<State>;
  /**
   * Waits until `holds` has been true for `settleTime`. It is defined only if the `stable` option requires a match to
   * last.
   */
  readonly lasting?: ((holds: (state: State | undefined) => boolean) => Promise<boolean>) | undefined;
  /**
   * How long a state must stay the same to be settled, in milliseconds. `settled` can exceed the timeout by this much.
   */
  readonly settleTime: number;
}
