import { binaryOf, drawingProcesses, isNode, kindOfExecutable } from '#platform/executables';
import type { ControlledTerminal } from '../control/controlled-terminal.js';
import type { NodeProcesses } from '../control/node-processes.js';
import { existingSpelling } from '../launch/environment.js';
import { resolveCommand } from '../launch/start.js';
import type { ResolvedLaunch } from '../process/supervisor.js';
import { QUIET } from '../rest/durations.js';
import { waitForRest } from '../rest/wait-for-rest.js';
import { failure } from '../state/describe.js';
import { type ClockNeed, commandsIn, unreachedMessage, whyUnreached } from './unreached.js';

interface Unreached {
  readonly message: string;
  /** False if a Node process is running too. The clock may be meant for that one, as in `node cli.js | tee log`. */
  readonly isCertain: boolean;
}

const SHELL = /\/(ba|da|z|k|fi)?sh$/;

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
    const binaries = others.length === 0 && hasNothingToMove ? [this.#binary] : others.map(({ binary }) => binary);
    for (const binary of binaries) {
      const why = whyUnreached(binary, need, this.#hasLibfaketime);
      if (why) return { message: this.#report(binary, why), isCertain: !this.#nodeProcesses.canAnswer() };
    }
    return undefined;
  }

  /** True if the output of a Node process may pass through another process before it reaches the terminal. */
  hasRelays(): boolean {
    const nodePids = this.#nodeProcesses.pids();
    const drawing = this.#drawingProcesses().map(({ pid }) => pid);
    return nodePids.length > 1 || drawing.some((pid) => !nodePids.includes(pid));
  }

  /** Returns the message of an error if the test never learned that its clock had no effect. */
  atClose(): string | undefined {
    if (!this.#launch || this.#wasReported) return undefined;
    const why = this.#hasStartedNode ? undefined : whyUnreached(this.#binary, 'date', this.#hasLibfaketime);
    if (why) return this.#report(this.#binary, why);
    // A script outlives the Node program that it ran for a moment, and the close may fall into that moment.
    const unreached = this.ofDrawingProcesses('date', this.#hasStartedNode && SHELL.test(this.#binary));
    if (unreached?.isCertain) return unreached.message;
    if (unreached) this.#engine.host.warn(unreached.message);
    return undefined;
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
