import { type Absence, type Capture, drawScreen, type Subject, type TerminalState, untilAbsent } from '#driver';
import type { OutputName } from '#platform';
import { type Area, checkReachesScrollback, describeAmbiguity, type Query, type Screen, wholeScreen } from '#screen';
import { BaseAssertion, type FailureLines, type Surroundings } from './base-assertion.js';
import type { ReceiverKind } from './define-matcher.js';
import type { AssertionHost, Verdict } from './host.js';

export type { FailureLines };

interface LiveOptions extends Omit<Absence, 'holds' | 'stream'> {
  /** True if a blank screen would satisfy the claim. As under `.not`, the claim must then outlast a redraw to count. */
  readonly absence?: boolean;
  readonly poll?: boolean;
}

class AmbiguousLocator extends Error {}

/**
 * Returns `undefined` if `read` finds a locator with several matches. That can happen for a moment during a redraw, and
 * proves nothing.
 */
export function unlessAmbiguous<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof AmbiguousLocator) return undefined;
    throw error;
  }
}

/** One call of a matcher on a terminal, a locator or a stream. */
export class Assertion extends BaseAssertion {
  readonly stream: OutputName | undefined;
  readonly owner: Subject['owner'];
  readonly state: TerminalState;
  readonly query: Query | undefined;

  constructor(name: string, { state, query, stream, owner }: Subject, host: AssertionHost) {
    super(name, host, state.secrets);
    this.state = state;
    this.query = query;
    this.stream = stream;
    this.owner = owner;
  }

  get hasEnded(): boolean {
    return this.state.ended;
  }

  get kind(): ReceiverKind {
    if (this.stream) return 'stream';
    return this.query ? 'locator' : 'terminal';
  }

  get subject(): string {
    return this.stream ?? this.kind;
  }

  /** Returns what the receiver, which must be a stream, has received so far. */
  capture(): Capture {
    return this.state.capture(this.stream as OutputName);
  }

  /** Returns the screen, and the areas that the receiver matches on it. */
  look(scrollback = false): { screen: Screen; areas: Area[] } {
    if (scrollback) checkReachesScrollback(this.query);
    if (this.query) return this.state.find(this.query);
    const screen = this.state.screen(scrollback);
    return { screen, areas: [wholeScreen(screen, scrollback)] };
  }

  /** Returns the screen and the receiver's match, if it has one. Throws if a locator has several. */
  lookAtOne(scrollback = false): { screen: Screen; area: Area | undefined } {
    const { screen, areas } = this.look(scrollback);
    if (this.query && areas.length > 1) {
      const failureLines = [
        this.heading,
        describeAmbiguity(this.query, areas, (area) => this.state.redactor.textOf(screen, area)),
        drawScreen(this.state),
      ];
      throw new AmbiguousLocator(failureLines.join('\n\n'));
    }
    return { screen, area: areas[0] };
  }

  until(condition: (last: boolean) => boolean, poll = false): Promise<boolean> {
    return this.state.until(condition, { timeout: this.timeout, poll, outlet: this.stream });
  }

  untilAbsent(absence: Absence): Promise<boolean> {
    return untilAbsent(this.state, absence, this.timeout);
  }

  /**
   * Waits like `until`, but gives up only when the output ends. The program's children can still write after its exit.
   */
  untilOutputEnds(condition: (last: boolean) => boolean, poll = false): Promise<boolean> {
    return this.state.until(condition, { timeout: this.timeout, poll, outlet: this.stream ?? 'tty' });
  }

  /** True if the program has exited, and none of its children still holds the receiver's stream open. */
  get outputHasEnded(): boolean {
    return this.state.program?.exit !== undefined && !this.#streamIsHeld;
  }

  /** For `toHaveScreenshot`, a note that the picture lacks an image which the program sent. */
  get undrawnImage(): string | undefined {
    return this.name === 'toHaveScreenshot' ? this.state.hints.undrawnImage : undefined;
  }

  /** Says in words whether the program is running, or how it ended. */
  get programStatus(): string {
    const holder = this.#streamIsHeld ? `, but a process that it started still holds its ${this.stream}` : '';
    return this.state.programStatus + holder;
  }

  /**
   * Waits for a claim to return true, or under `.not` to return false. A claim returns `undefined` when it cannot be
   * judged yet.
   */
  async live(
    claim: () => boolean | undefined,
    failureLines: FailureLines,
    { absence = false, poll = false, hasBegun, isRefuted }: LiveOptions = {},
  ): Promise<Verdict> {
    const holds = (): boolean => claim() === !this.isNot;
    if (absence === this.isNot) return this.conclude(await this.until(holds, poll), failureLines);
    const byClaim = (): boolean => !this.stream && unlessAmbiguous(claim) === this.isNot;
    const wary = { holds, hasBegun, isRefuted: isRefuted ?? byClaim, stream: this.stream };
    return this.conclude(await this.untilAbsent(wary), failureLines);
  }

  /** Waits for the exit, and then judges. A program that does not exit fails with or without `.not`. */
  async afterExit(judge: () => Verdict | Promise<Verdict>, advice = ''): Promise<Verdict> {
    if (await this.until(() => this.state.program?.exit !== undefined)) return judge();
    return this.conclude(false, () => ({
      Expected: `the program to exit first${advice}`,
      Received: this.state.programStatus,
    }));
  }

  protected surroundings(): Surroundings {
    const { state } = this;
    const timedOut = (!state.ended || this.#streamIsHeld) && this.isPastTimeout;
    const notes = [this.undrawnImage ?? [], state.hints.list(timedOut)].flat();
    return { locator: this.query?.description, timedOut, notes, screen: drawScreen(state) };
  }

  /** Adds the program's status to the `Received` text, if the program has ended or has not drawn anything. */
  received(text: string): string {
    const { ended, hasDrawn } = this.state;
    const { programStatus } = this;
    if (!ended && hasDrawn) return text;
    return text.includes('\n') ? `${text}\nand ${programStatus}` : `${text}, and ${programStatus}`;
  }

  get #streamIsHeld(): boolean {
    return this.stream !== undefined && this.state.isHeldOpen(this.stream);
  }
}
