import type { SnapshotRecord } from '#recording';

export interface Difference {
  /** Short sentences. */
  readonly changes: readonly string[];
  /** A diff, for the message. */
  readonly text?: string;
  /** A picture of the differing pixels. */
  readonly image?: Buffer;
}

/** A stored baseline, ready to be compared with states. */
export interface Baseline<State> {
  matches(state: State): boolean;
  explain(state: State): Difference;
}

/** How one kind of snapshot is stored and compared. */
export interface SnapshotFormat<State> {
  readonly kind: SnapshotRecord['kind'];
  /** Equal for two states exactly when they would be stored alike. */
  identify(state: State): string;
  encode(state: State): Buffer;
  /** Throws if the file is not of this kind, with a message that completes "it cannot be read:". */
  open(stored: Buffer): Baseline<State>;
}

/** Where a snapshot's states come from. */
export interface SnapshotSource<State> {
  /** The state now, if there is one to compare. */
  current(): State | undefined;
  /** Waits for a state that is fit to be a baseline, or throws. One that `isKnown` is fit at once. */
  settled(isKnown?: (state: State) => boolean): Promise<State>;
  /** Waits for a claim about the state to hold for `settleTime`. It is there if a match has to last. */
  readonly lasting?: ((holds: (state: State | undefined) => boolean) => Promise<boolean>) | undefined;
  /** The longest that `settled` takes beyond the time-out. */
  readonly settleTime: number;
}
