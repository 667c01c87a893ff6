import { setTimeout as delay } from 'node:timers/promises';
import { type Absence, drawScreen, QUIET, type TerminalState, waitForRest } from '#driver';
import type { Workspace } from '#sandbox';
import { BaseAssertion, type Surroundings } from '../base-assertion.js';
import type { AssertionHost, WorkspaceOwner } from '../host.js';

const POLL_INTERVAL = 10;
/** A large tree is read less often, so that the program gets most of the machine. */
const REST_FACTOR = 4;

/** One call of a matcher on a workspace. Files raise no event, so it polls. */
export class WorkspaceAssertion extends BaseAssertion {
  readonly workspace: Workspace;
  readonly subject: string = 'workspace';
  readonly #owner: WorkspaceOwner;

  constructor(name: string, workspace: Workspace, owner: WorkspaceOwner, host: AssertionHost) {
    super(name, host, owner.secrets);
    this.workspace = workspace;
    this.#owner = owner;
  }

  get hasEnded(): boolean {
    return this.#running().length === 0;
  }

  /** It goes on after the programs have exited, since a process that they left may still write. */
  async until(condition: (last: boolean) => boolean): Promise<boolean> {
    const heldTime = (): number => Math.max(0, ...this.#owner.terminals().map((state) => state.heldTime));
    const deadline = performance.now() - heldTime() + (this.timeout || Infinity);
    for (;;) {
      const start = performance.now();
      const last = start - heldTime() >= deadline || this.#owner.isOver;
      if (condition(last)) return true;
      if (last) return false;
      await delay(Math.max(POLL_INTERVAL, REST_FACTOR * (performance.now() - start)));
    }
  }

  /** A file is also absent before the program has got round to writing it. */
  async untilAbsent({ holds }: Absence): Promise<boolean> {
    if (!(await this.until(holds))) return false;
    await this.untilProgramsRest(QUIET.stable);
    return holds();
  }

  /** Waits until each running program has been idle for `quiet` milliseconds. Resolves to false if one stays busy. */
  async untilProgramsRest(quiet: number): Promise<boolean> {
    await Promise.all(this.#owner.terminals().map((state) => state.pendingStart));
    const rests = this.#running().map((state) =>
      waitForRest(state, {
        read: () => null,
        // A program that has not drawn yet may be starting.
        quiet: () => (state.hasDrawn ? quiet : Math.max(quiet, QUIET.latePart)),
        timeout: this.timeout && this.timeout + quiet,
      }),
    );
    return (await Promise.all(rests)).every(
      ({ outcome, unchangedFor }) => outcome === 'ended' || unchangedFor.idle >= quiet,
    );
  }

  received(text: string): string {
    const latest = this.#latest();
    return latest ? `${text}${text.includes('\n') ? '\n' : ', '}and ${latest.programStatus}` : text;
  }

  protected surroundings(): Surroundings {
    const latest = this.#latest();
    return { timedOut: this.isPastTimeout, notes: [], screen: latest && drawScreen(latest) };
  }

  #running(): TerminalState[] {
    return this.#owner.terminals().filter((state) => state.program && !state.ended);
  }

  #latest(): TerminalState | undefined {
    return this.#owner.terminals().findLast((state) => state.program);
  }
}
