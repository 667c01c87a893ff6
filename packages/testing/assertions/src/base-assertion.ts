import type { Absence, FailureDetails, WaitOptions } from '#driver';
import type { Secrets } from '#secrets';
import { checkDuration, checkKeys } from '#values';
import type { AssertionHost, Verdict } from './host.js';

/**
 * Returns the labelled lines of a failure, such as `Expected` and `Received`, in order. It is called only if the
 * assertion fails.
 */
export type FailureLines = () => Readonly<Record<string, string | undefined>>;

/** What a failure shows around the matcher's own lines. */
export interface Surroundings {
  readonly locator?: string | undefined;
  /** True if the assertion failed at its timeout, and not because nothing more could happen. */
  readonly timedOut: boolean;
  readonly notes: readonly string[];
  /** The framed screen. */
  readonly screen: string | undefined;
}

/** One call of a matcher, on a terminal or on a workspace: how long it may wait, and how it reports. */
export abstract class BaseAssertion {
  readonly name: string;
  readonly isNot: boolean;
  readonly host: AssertionHost;
  readonly secrets: Secrets;
  timeout: number;
  readonly #startedAt = performance.now();

  constructor(name: string, host: AssertionHost, secrets: Secrets) {
    this.name = name;
    this.isNot = host.isNot;
    this.timeout = host.timeout;
    this.host = host;
    this.secrets = secrets;
  }

  /** The receiver as a message names it. */
  abstract get subject(): string;
  /** True if no program is running that could change the receiver. */
  abstract get hasEnded(): boolean;
  abstract until(condition: (last: boolean) => boolean): Promise<boolean>;
  abstract untilAbsent(absence: Absence): Promise<boolean>;
  /** Adds the program's status to the `Received` text, where that helps. */
  abstract received(text: string): string;
  protected abstract surroundings(): Surroundings;

  checkOptions(options: WaitOptions, ...otherKeys: string[]): void {
    checkKeys(this.name, options, ['timeout', ...otherKeys]);
    this.timeout = checkDuration('timeout', options.timeout ?? this.timeout);
  }

  /** Makes the verdict. `met` already allows for `.not`. */
  conclude(met: boolean, failureLines: FailureLines, appendix: () => string = () => ''): Verdict {
    return met ? { met, message: '' } : { met, ...this.#explain(failureLines, appendix()) };
  }

  /** Returns the message of a failure. */
  describe(failureLines: FailureLines): string {
    return this.#explain(failureLines, '').message;
  }

  /** Puts "not" before an expectation under `.not`. */
  expected(text: string): string {
    return this.isNot ? `not ${text}` : text;
  }

  protected get isPastTimeout(): boolean {
    // A timer can fire a few milliseconds before `performance.now()` says that it is due.
    return this.timeout > 0 && performance.now() - this.#startedAt >= this.timeout - 5;
  }

  protected get heading(): string {
    return `expect(${this.subject}).${this.isNot ? 'not.' : ''}${this.name}() failed`;
  }

  #explain(failureLines: FailureLines, appendix: string): { message: string; details: FailureDetails } {
    const ownLines = failureLines();
    const { locator, timedOut, notes, screen } = this.surroundings();
    const fields = Object.entries({ Locator: locator, ...ownLines }).filter(
      (field): field is [string, string] => field[1] !== undefined,
    );
    const lines = fields.map(
      ([label, text]) => `${`${label}: `.padEnd(10)}${text.replaceAll('\n', `\n${' '.repeat(10)}`)}`,
    );
    if (timedOut) lines.push(`Timeout:  ${this.timeout} ms`);
    for (const note of notes) lines.push(`Note:     ${note}`);
    const summary = [this.heading, lines.join('\n'), appendix].filter(Boolean).join('\n\n');
    const message = [summary, screen].filter(Boolean).join('\n\n');
    return { message, details: { summary, fields: Object.fromEntries(fields) } };
  }
}
