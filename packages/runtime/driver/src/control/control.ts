import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { ClockControl } from '../clock/clock-control.js';
import type { ResolvedLaunch, SpawnHooks } from '../process/supervisor.js';
import type { ControlledTerminal } from './controlled-terminal.js';
import { missingFromMachine } from './installed-locales.js';
import { NodeProcesses } from './node-processes.js';
import { type Variables, withPreloads } from './preload-environment.js';

/** Everything for which a terminal reaches inside its programs. It is loaded only if a test uses any of that. */
export class ProgramControl implements SpawnHooks {
  readonly #engine: ControlledTerminal;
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
    for (const warning of missingFromMachine(options, launch)) host.warn(warning);
    const link = clock && this.#link();
    return withPreloads(clock?.environmentFor(launch) ?? launch.env, {
      seed: options.seed,
      link: link && { folder: link.folder, address: link.address },
      timelineFile: clock?.file,
    });
  }

  async afterSpawn(): Promise<void> {
    await this.#clock?.afterSpawn();
  }

  async aroundClose(close: () => Promise<void>): Promise<void> {
    try {
      await (this.#clock ? this.#clock.aroundClose(close) : close());
    } finally {
      this.#nodeProcesses?.close();
    }
  }

  #link(): NodeProcesses {
    const { host, supervisor } = this.#engine;
    this.#nodeProcesses ??= new NodeProcesses(mkdtempSync(join(host.scratchFolder(), 'n')), () =>
      supervisor.livingProcesses().map(({ pid }) => pid),
    );
    return this.#nodeProcesses;
  }
}
