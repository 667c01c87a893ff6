import { randomUUID } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { isNode } from '#platform/executables';
import { ClockControl } from '../clock/clock-control.js';
import type { ResolvedLaunch, SpawnHooks } from '../process/supervisor.js';
import { QUIET } from '../rest/durations.js';
import { waitForRest } from '../rest/wait-for-rest.js';
import type { ControlledTerminal } from './controlled-terminal.js';
import { DebuggerWatch } from './debugger-watch.js';
import { missingFromMachine } from './installed-locales.js';
import { isDebugRun, measuresCoverage, opensInspector, usesPermissionModel } from './is-needed.js';
import { NodeProcesses } from './node-processes.js';
import { type Variables, withPreloads } from './preload-environment.js';

const COVERAGE_TIMEOUT = 5000;

/** Everything for which a terminal reaches inside its programs. It is loaded only if a test uses any of that. */
export class ProgramControl implements SpawnHooks {
  debuggerWatch: DebuggerWatch | undefined;
  readonly #engine: ControlledTerminal;
  #measuresCoverage = false;
  #nodeProcesses: NodeProcesses | undefined;
  #clock: ClockControl | undefined;
  #clockCalls: Promise<unknown> = Promise.resolve();

  constructor(engine: ControlledTerminal) {
    this.#engine = engine;
  }

  /** Runs a call of the clock, after those that were made before it. */
  useClock(body: (clock: ClockControl) => Promise<void>): Promise<void> {
    const call = this.#clockCalls.then(() => {
      const { whyClosed } = this.#engine.supervisor;
      if (whyClosed) throw new Error(`Cannot use the clock: ${whyClosed}.`);
      this.#clock ??= new ClockControl(this.#engine, this.#link());
      return body(this.#clock);
    });
    this.#clockCalls = call.catch(() => {});
    return call;
  }

  environmentFor(launch: ResolvedLaunch): Variables {
    const { options, host } = this.#engine;
    const clock = this.#clock;
    if ((clock || options.seed !== undefined) && usesPermissionModel(launch))
      throw new Error(
        "The clock and the seed need a preload, which Node's permission model forbids. Leave its flag out.",
      );
    const hasInspector = opensInspector(options, launch);
    for (const warning of missingFromMachine(options, launch)) host.warn(warning);
    const hasCoverage = measuresCoverage(launch);
    this.#measuresCoverage ||= hasCoverage;
    const link = clock || hasInspector || hasCoverage ? this.#link() : undefined;
    if (hasInspector || isDebugRun()) this.debuggerWatch ??= new DebuggerWatch(this.#engine);
    if (hasInspector) this.debuggerWatch?.expectInspector(this.#link());
    const { inspect: port } = options;
    const settings = {
      seed: options.seed,
      link: link && { folder: link.folder, address: link.address },
      timelineFile: clock?.file,
      inspector:
        link && port !== undefined ? { port, claimFile: join(link.folder, `${randomUUID()}.claim`) } : undefined,
    };
    return withPreloads(clock?.environmentFor(launch) ?? launch.env, settings, host.scratchFolder());
  }

  async afterSpawn(): Promise<void> {
    await this.#clock?.afterSpawn();
    const { options, state } = this.#engine;
    if (options.inspect === undefined || state.program?.isShell) return;
    // A pause comes right after the spawn under `--debug`, and has to show the inspector's address.
    await waitForRest(state, {
      read: () => this.debuggerWatch?.address,
      quiet: (address) => (address ? 0 : QUIET.answer),
      timeout: QUIET.startup,
    });
  }

  async aroundClose(close: () => Promise<void>): Promise<void> {
    try {
      const isHeld = this.debuggerWatch?.isHolding;
      this.debuggerWatch?.close();
      if (this.#measuresCoverage && !isHeld) await this.#writeCoverage();
    } finally {
      await (this.#clock ? this.#clock.aroundClose(close) : close()).finally(() => this.#nodeProcesses?.close());
    }
  }

  /** Node writes its counts only as it exits, which a program that is killed never does. */
  async #writeCoverage(): Promise<void> {
    const { host, supervisor } = this.#engine;
    const { silent } = await this.#link().order({ kind: 'writeCoverage' }, COVERAGE_TIMEOUT);
    const withPreload = this.#link().pids();
    for (const { pid, command } of supervisor.livingProcesses() ?? []) {
      const lacksPreload =
        isNode(command.split(' ', 1)[0] ?? '') && !withPreload.includes(pid) && !command.includes('stub-client');
      const why = silent.includes(pid)
        ? 'it was blocked or stopped'
        : lacksPreload && 'it lacked our NODE_OPTIONS or had only just started';
      if (why)
        host.warn(`The coverage of ${host.secrets.blank(command)} is lost, because ${why} as its terminal closed.`);
    }
  }

  #link(): NodeProcesses {
    const { host, supervisor } = this.#engine;
    this.#nodeProcesses ??= new NodeProcesses(
      mkdtempSync(join(host.scratchFolder(), 'n')),
      () => supervisor.livingProcesses()?.map(({ pid }) => pid),
      () => performance.now() - (this.debuggerWatch?.heldTime ?? 0),
    );
    return this.#nodeProcesses;
  }
}
