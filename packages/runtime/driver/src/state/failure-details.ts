// A failure as data, so that our own tools never have to parse its message.

/** What a matcher measured, for the checks that grade a failure by it. */
export interface FailureFacts {
  /** For each setting that `toBeRestored` found changed, what the user would notice. */
  readonly leakEffects?: readonly string[];
  /** The number of rows and wipes that `toFlicker` counted. */
  readonly flickerCount?: number;
}

/** The parts of a failure. Secrets are blanked in all of them. */
export interface FailureDetails {
  /** The message without the screen at its end. */
  readonly summary: string;
  /** The labelled lines of the message, such as `Expected` and `Received`. Only a matcher's verdict has them. */
  readonly fields?: Readonly<Record<string, string>>;
  readonly facts?: FailureFacts;
}

/** The details are kept beside the errors, because Node and Vitest print every property of an error. */
const detailsByError = new WeakMap<Error, FailureDetails>();

export function errorWithDetails(message: string, details: FailureDetails | undefined): Error {
  const error = new Error(message);
  if (details) detailsByError.set(error, details);
  return error;
}

/** Returns the details of a failed wait or matcher, and `undefined` for any other error. */
export function failureDetails(error: unknown): FailureDetails | undefined {
  return error instanceof Error ? detailsByError.get(error) : undefined;
}
