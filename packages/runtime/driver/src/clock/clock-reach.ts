import { setTimeout as delay } from 'node:timers/promises';
import { binaryOf, drawingProcesses, isNode, kindOfExecutable, variableNamesOf } from '#platform/executables';
import type { ControlledTerminal } from '../control/controlled-terminal.js';
import type { NodeProcesses } from '../control/node-processes.js';
import { existingSpelling } from '../launch/environment.js';
import { resolveCommand } from '../launch/start.js';
import { SETTINGS_VARIABLE } from '../preload/protocol.js';
import type { ResolvedLaunch } from '../process/supervisor.js';
import { QUIET } from '../rest/durations.js';
import { waitForRest } from '../rest/wait-for-rest.js';
import { failure } from '../state/describe.js';
import { type ClockNeed, commandsIn, unreachedMessage, whyUnreached } from './unreached.js';

interface Unreached {
  readonly binary: string;
  readonly why: string;
  /** False if a Node process is running too. The clock may be meant for that one, as in `node cli.js | tee log`. */
  readonly isCertain: boolean;
  /** True if the process may only be starting or exiting, so that it must be checked again before it is reported. */
  readonly mayBeTemporary: boolean;
}

const SHELL = /\/(ba|da|z|k|fi)?sh$/;
const LOOK_INTERVAL = 10;

/**
 * True if a process may lack the clock only for a moment. Node lacks it until it has loaded the preload, and again as
 * it exits. A shell or `env` lacks it while it is about to start Node.
 */
function mayBeTemporary(pid: number, binary: string): boolean {
  if (!isNode(binary)) return SHELL.test(binary) || binary.endsWith('/env');
  const names = variableNamesOf(pid);
  // A process that has just ended has no variables left to read.
  return names.length === 0 || (names.includes('NODE_OPTIONS') && names.includes(SETTINGS_VARIABLE));
}

/** Finds out whether the clock has any effect on a terminal's programs. */
export class ClockReach {
  readonly #engine: ControlledTerminal;
  readonly #nodeProcesses: NodeProcesses;
  readonly #hasLibfaketime: boolean;
  #launch: ResolvedLaunch | undefined;
  #binary = '';
  #nodesBeforeSpawn = 0;
  #wasReported = false;

  constructor(engine: ControlledTerminal, nodeProcesses: NodeProcesses, hasLibfaketime: boolean) {
    this.#engine = engine;
    this.#nodeProcesses = nodeProcesses;
    this.#hasLibfaketime = hasLibfaketime;
    engine.shell.onLine = (line) => this.#warnOfCommands(line);
  }

  beforeSpawn(launch: ResolvedLaunch): void {
    this.#launch = launch;
    this.#binary = binaryOf(launch.file, launch.env[existingSpelling(launch.env, 'PATH')] ?? '');
    this.#nodesBeforeSpawn = this.#nodeProcesses.startedCount;
    this.#wasReported = false;
  }

  /** Throws unless the program is reached. It may be a shim or a wrapper, so it gets time to start Node. */
  async afterSpawn(need: ClockNeed): Promise<void> {
    const { state } = this.#engine;
    const { args = [] } = this.#launch ?? {};
    if (state.program?.isShell) return;
    const why = whyUnreached(this.#binary, need, this.#hasLibfaketime);
    if (why) {
      const quiet = (): number => (state.hasDrawn ? QUIET.latePart : QUIET.blankScreen);
      await waitForRest(state, {
        read: () => this.#hasStartedNode,
        quiet: (hasStartedNode) => (hasStartedNode ? 0 : quiet()),
        isBrief: true,
        timeout: QUIET.giveUp,
      });
      if (!this.#hasStartedNode && !state.closed) throw failure(state, this.#report(this.#binary, why));
    }
    if (SHELL.test(this.#binary) && /^-\w*c$/.test(args[0] ?? '')) this.#warnOfCommands(args[1] ?? '');
  }

  /** Looks at the processes that are drawing now, since a wrapper that is reached may have started one that is not. */
  ofDrawingProcesses(need: ClockNeed, excusesProgram = false): Unreached | undefined {
    const { program } = this.#engine.state;
    const nodePids = this.#nodeProcesses.pids();
    const others = this.#drawingProcesses().filter(
      ({ pid }) => !nodePids.includes(pid) && !((program?.isShell || excusesProgram) && pid === program?.pid),
    );
    const hasNothingToMove = nodePids.length === 0 && !program?.isShell && !this.#hasStartedNode;
    const theProgram = { pid: program?.pid ?? 0, binary: this.#binary };
    for (const { pid, binary } of others.length === 0 && hasNothingToMove ? [theProgram] : others) {
      const why = whyUnreached(binary, need, this.#hasLibfaketime);
      if (why)
        return {
          binary,
          why,
          isCertain: !this.#nodeProcesses.canAnswer(),
          mayBeTemporary: mayBeTemporary(pid, binary),
        };
    }
    return undefined;
  }

  /** Throws the error that the clock did not reach a process, unless the process was only starting or exiting. */
  async refuse(found: Unreached, need: ClockNeed): Promise<void> {
    const lasting = await this.#ifLasting(found, () => this.ofDrawingProcesses(need));
    if (lasting) throw failure(this.#engine.state, this.#report(lasting.binary, lasting.why));
  }

  /** Keeps the close from reporting a process that lacks the clock, since another one has followed the clock. */
  excuse(found: Unreached): void {
    if (!found.mayBeTemporary) this.#wasReported = true;
  }

  /** True if the output of a Node process may pass through another process before it reaches the terminal. */
  hasRelays(): boolean {
    const nodePids = this.#nodeProcesses.pids();
    const drawing = this.#drawingProcesses().map(({ pid }) => pid);
    return nodePids.length > 1 || drawing.some((pid) => !nodePids.includes(pid));
  }

  /** Returns the message of an error if the test never learned that its clock had no effect. */
  async atClose(): Promise<string | undefined> {
    if (!this.#launch || this.#wasReported) return undefined;
    const why = this.#hasStartedNode ? undefined : whyUnreached(this.#binary, 'date', this.#hasLibfaketime);
    if (why) return this.#report(this.#binary, why);
    // A script outlives the Node program that it ran for a moment, and the close may fall into that moment.
    const look = (): Unreached | undefined =>
      this.ofDrawingProcesses('date', this.#hasStartedNode && SHELL.test(this.#binary));
    const unreached = await this.#ifLasting(look(), look);
    if (!unreached) return undefined;
    const message = this.#report(unreached.binary, unreached.why);
    if (unreached.isCertain) return message;
    this.#engine.host.warn(message);
    return undefined;
  }

  /**
   * Returns the process that still lacks the clock once the program has been idle for a while, if any does. It polls,
   * because the terminal's own waits end as soon as the terminal starts to close.
   */
  async #ifLasting(found: Unreached | undefined, look: () => Unreached | undefined): Promise<Unreached | undefined> {
    const deadline = performance.now() + QUIET.startup;
    let unreached = found;
    for (let idle = 0; unreached?.mayBeTemporary && idle < QUIET.answer && performance.now() < deadline; ) {
      await delay(LOOK_INTERVAL);
      if (!this.#engine.supervisor.child?.processTree.isBusy()) idle += LOOK_INTERVAL;
      unreached = look();
    }
    return unreached;
  }

  get #hasStartedNode(): boolean {
    return this.#nodeProcesses.startedCount > this.#nodesBeforeSpawn;
  }

  #drawingProcesses(): ReturnType<typeof drawingProcesses> {
    if (process.platform !== 'linux') return [];
    return drawingProcesses(this.#engine.supervisor.livingProcesses()?.map(({ pid }) => pid) ?? []);
  }

  #report(binary: string, why: string): string {
    this.#wasReported = true;
    // A script is better known by its own name than by that of its interpreter.
    return unreachedMessage(binary === this.#binary ? (this.#launch?.file ?? binary) : binary, why);
  }

  /** A command that a shell runs may end before anything can look at its process, so its file is looked at. */
  #warnOfCommands(line: string): void {
    for (const command of commandsIn(line)) {
      const binary = this.#findBinary(command);
      const why = binary && kindOfExecutable(binary) !== 'dynamic' && whyUnreached(binary, 'date', true);
      if (why && command !== 'node' && !isNode(binary)) this.#engine.host.warn(unreachedMessage(binary, why));
    }
  }

  #findBinary(command: string): string | undefined {
    const { cwd = '', env = {} } = this.#launch ?? {};
    try {
      return binaryOf(resolveCommand({ command, args: [], cwd, env }).file, env.PATH ?? '');
    } catch {
      // The word is a builtin, a function or no command at all.
      return undefined;
    }
  }
}
