import {
  type Absence,
  type Capture,
  drawScreen,
  type FailureDetails,
  type LaunchContext,
  type Subject,
  type TerminalState,
  untilAbsent,
  type WaitOptions,
} from '#driver';
import type { OutputName } from '#platform';
import { type Area, checkReachesScrollback, describeAmbiguity, type Query, type Screen, wholeScreen } from '#screen';
import { checkDuration, checkKeys } from '#values';
import type { ReceiverKind } from './define-matcher.js';
import type { AssertionHost, Verdict } from './host.js';

/** The lines of a failure, in order. They are worked out only if it fails. */
export type Account = () => Readonly<Record<string, string | undefined>>;

interface LiveOptions extends Omit<Absence, 'holds' | 'stream'> {
  /** An empty screen would satisfy the claim, which is then treated as warily as a negation. */
  readonly absence?: boolean;
  readonly poll?: boolean;
}

class AmbiguousLocator extends Error {}

/** In the middle of a redraw, a locator may have two matches for a moment. That proves nothing. */
export function unlessAmbiguous<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof AmbiguousLocator) return undefined;
    throw error;
  }
}

/** One call of a matcher: what it is about, how long it may wait, and how it reports. */
export class Assertion {
  readonly name: string;
  readonly isNot: boolean;
  readonly stream: OutputName | undefined;
  readonly owner: LaunchContext;
  readonly state: TerminalState;
  readonly query: Query | undefined;
  readonly host: AssertionHost;
  timeout: number;
  readonly #startedAt = performance.now();

  constructor(name: string, { state, query, stream, owner }: Subject, host: AssertionHost) {
    this.name = name;
    this.isNot = host.isNot;
    this.timeout = host.timeout;
    this.state = state;
    this.query = query;
    this.stream = stream;
    this.owner = owner;
    this.host = host;
  }

  get kind(): ReceiverKind {
    if (this.stream) return 'stream';
    return this.query ? 'locator' : 'terminal';
  }

  get subject(): string {
    return this.stream ?? this.kind;
  }

  /** What the stream that this is about has received. */
  capture(): Capture {
    return this.state.capture(this.stream as OutputName);
  }

  accept(options: WaitOptions, ...otherKeys: string[]): void {
    checkKeys(this.name, options, ['timeout', ...otherKeys]);
    this.timeout = checkDuration('timeout', options.timeout ?? this.timeout);
  }

  /** The screen, and what the receiver matches on it. */
  look(scrollback = false): { screen: Screen; areas: Area[] } {
    if (scrollback) checkReachesScrollback(this.query);
    if (this.query) return this.state.find(this.query);
    const screen = this.state.screen(scrollback);
    return { screen, areas: [wholeScreen(screen, scrollback)] };
  }

  /** The same, for matchers that need at most one match. */
  lookAtOne(scrollback = false): { screen: Screen; area: Area | undefined } {
    const { screen, areas } = this.look(scrollback);
    if (this.query && areas.length > 1) {
      const account = [
        this.#heading,
        describeAmbiguity(this.query, areas, (area) => this.state.redactor.textOf(screen, area)),
        drawScreen(this.state),
      ];
      throw new AmbiguousLocator(account.join('\n\n'));
    }
    return { screen, area: areas[0] };
  }

  until(condition: (last: boolean) => boolean, poll = false): Promise<boolean> {
    return this.state.until(condition, { timeout: this.timeout, poll, outlet: this.stream });
  }

  /** The same for a claim about all of the output, which descendants can add to after the exit. */
  untilOutputEnds(condition: (last: boolean) => boolean, poll = false): Promise<boolean> {
    return this.state.until(condition, { timeout: this.timeout, poll, outlet: this.stream ?? 'tty' });
  }

  /** Whether the output is whole. */
  get outputHasEnded(): boolean {
    return this.state.program?.exit !== undefined && !this.#streamIsHeld;
  }

  /** For a screenshot: that it lacks an image which the program sent. */
  get undrawnImage(): string | undefined {
    return this.name === 'toHaveScreenshot' ? this.state.hints.undrawnImage : undefined;
  }

  /** What became of the program. */
  get programStatus(): string {
    const holder = this.#streamIsHeld ? `, but a process that it started still holds its ${this.stream}` : '';
    return this.state.programStatus + holder;
  }

  /** Waits for a claim to hold, or under `.not` to stop holding. `undefined` satisfies neither. */
  async live(
    claim: () => boolean | undefined,
    account: Account,
    { absence = false, poll = false, hasBegun, isRefuted }: LiveOptions = {},
  ): Promise<Verdict> {
    const holds = (): boolean => claim() === !this.isNot;
    if (absence === this.isNot) return this.conclude(await this.until(holds, poll), account);
    const byClaim = (): boolean => !this.stream && unlessAmbiguous(claim) === this.isNot;
    const wary = { holds, hasBegun, isRefuted: isRefuted ?? byClaim, stream: this.stream };
    return this.conclude(await untilAbsent(this.state, wary, this.timeout), account);
  }

  /** Waits for the exit, and then judges. A program that does not exit fails with or without `.not`. */
  async afterExit(judge: () => Verdict | Promise<Verdict>, advice = ''): Promise<Verdict> {
    if (await this.until(() => this.state.program?.exit !== undefined)) return judge();
    return this.conclude(false, () => ({
      Expected: `the program to exit first${advice}`,
      Received: this.state.programStatus,
    }));
  }

  /** Makes the verdict. `met` already allows for `.not`. */
  conclude(met: boolean, account: Account, appendix: () => string = () => ''): Verdict {
    return met ? { met, message: '' } : { met, ...this.#explain(account, appendix()) };
  }

  /** Returns the message of a failure. */
  describe(account: Account): string {
    return this.#explain(account, '').message;
  }

  #explain(account: Account, appendix: string): { message: string; details: FailureDetails } {
    const { state } = this;
    const fields = Object.entries({ Locator: this.query?.description, ...account() }).filter(
      (field): field is [string, string] => field[1] !== undefined,
    );
    const lines = fields.map(
      ([label, text]) => `${`${label}: `.padEnd(10)}${text.replaceAll('\n', `\n${' '.repeat(10)}`)}`,
    );
    const timedOut = (!state.ended || this.#streamIsHeld) && this.#timedOut;
    if (timedOut) lines.push(`Timeout:  ${this.timeout} ms`);
    for (const hint of [this.undrawnImage, ...state.hints.list(timedOut)]) if (hint) lines.push(`Note:     ${hint}`);
    const summary = [this.#heading, lines.join('\n'), appendix].filter(Boolean).join('\n\n');
    return { message: `${summary}\n\n${drawScreen(state)}`, details: { summary, fields: Object.fromEntries(fields) } };
  }

  /** Puts "not" before an expectation under `.not`. */
  expected(text: string): string {
    return this.isNot ? `not ${text}` : text;
  }

  /** Adds what became of the program, when that is why waiting on was pointless. */
  received(text: string): string {
    const { ended, hasDrawn } = this.state;
    const { programStatus } = this;
    if (!ended && hasDrawn) return text;
    return text.includes('\n') ? `${text}\nand ${programStatus}` : `${text}, and ${programStatus}`;
  }

  get #streamIsHeld(): boolean {
    return this.stream !== undefined && this.state.isHeldOpen(this.stream);
  }

  get #timedOut(): boolean {
    // A timer can fire a little early by this clock.
    return this.timeout > 0 && performance.now() - this.#startedAt >= this.timeout - 5;
  }

  get #heading(): string {
    return `expect(${this.subject}).${this.isNot ? 'not.' : ''}${this.name}() failed`;
  }
}
