import { clearInterval, setInterval } from 'node:timers';
import type { Outlet } from '#platform';
import { isHeldByDebugger } from '#platform/executables';
import type { ControlledTerminal } from './controlled-terminal.js';
import { InspectorMessages } from './inspector-messages.js';
import type { NodeProcesses } from './node-processes.js';

const LOOK_INTERVAL = 50;
/** A Node process with an open inspector that has not answered for this many milliseconds is at a breakpoint. */
const PING_TIMEOUT = 100;

/** Notices when a debugger holds a terminal's program, and makes the test's timeouts stand still meanwhile. */
export class DebuggerWatch {
  /** The address of the inspector that opened last. */
  address: string | undefined;
  readonly #terminal: ControlledTerminal;
  readonly #messages = new Map<Outlet, InspectorMessages>();
  readonly #timer = setInterval(() => this.#look(), LOOK_INTERVAL).unref();
  #nodeProcesses: NodeProcesses | undefined;
  #pingSentAt: number | undefined;
  #hold: { readonly since: number; readonly resumeTest: (() => void) | undefined } | undefined;
  #heldBefore = 0;

  constructor(terminal: ControlledTerminal) {
    this.#terminal = terminal;
  }

  get isHolding(): boolean {
    return this.#hold !== undefined;
  }

  /** The total milliseconds for which the program has been held. */
  get heldTime(): number {
    return this.#heldBefore + (this.#hold ? performance.now() - this.#hold.since : 0);
  }

  /** Prepares for a program that opens Node's inspector. */
  expectInspector(nodeProcesses: NodeProcesses): void {
    this.#nodeProcesses = nodeProcesses;
    this.address = undefined;
  }

  withoutMessages(outlet: Outlet, bytes: Buffer): Buffer {
    if (!this.#nodeProcesses) return bytes;
    const messages = this.#messages.get(outlet) ?? new InspectorMessages((address) => this.#announce(address));
    this.#messages.set(outlet, messages);
    return messages.removeFrom(bytes);
  }

  close(): void {
    clearInterval(this.#timer);
    this.#setHolding(false);
  }

  #announce(address: string): void {
    this.address = address;
    console.log(`Attach a debugger to ${address}, for example from chrome://inspect or VS Code.`);
  }

  #look(): void {
    if (this.#nodeProcesses && this.#pingSentAt === undefined) {
      this.#pingSentAt = performance.now();
      void this.#nodeProcesses.order({ kind: 'ping' }, Infinity).then(() => {
        this.#pingSentAt = undefined;
      });
    }
    const isNodeHeld = performance.now() - (this.#pingSentAt ?? Infinity) > PING_TIMEOUT;
    this.#setHolding(
      isNodeHeld || (this.#terminal.supervisor.livingProcesses() ?? []).some(({ pid }) => isHeldByDebugger(pid)),
    );
  }

  #setHolding(isHolding: boolean): void {
    if (isHolding) {
      this.#hold ??= { since: performance.now(), resumeTest: this.#terminal.host.stopClock?.() };
      return;
    }
    this.#heldBefore = this.heldTime;
    this.#hold?.resumeTest?.();
    this.#hold = undefined;
  }
}
