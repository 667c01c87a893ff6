import type { WaitOptions } from '#driver';

/** The options of matchers that judge all of a program's output, and so normally wait for its exit. */
export interface SoFarOptions extends WaitOptions {
  /** Judge a running program up to now, instead of waiting for its exit. */
  readonly soFar?: boolean;
}
