import type { WaitOptions } from '#driver';

/** For claims about all of a program's output. */
export interface SoFarOptions extends WaitOptions {
  /** Judge a running program up to now, instead of waiting for its exit. */
  readonly soFar?: boolean;
}
