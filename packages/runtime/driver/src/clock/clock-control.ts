import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkKeys } from '#values';
import type { ControlledTerminal } from '../control/controlled-terminal.js';
import type { NodeProcesses } from '../control/node-processes.js';
import type { Variables } from '../control/preload-environment.js';
import type { ResolvedLaunch } from '../process/supervisor.js';
import { QUIET } from '../rest/durations.js';
import { waitForRest } from '../rest/wait-for-rest.js';
import { failure } from '../state/describe.js';
import { parseDate, parseTicks } from './arguments.js';
import { ClockReach } from './clock-reach.js';
import {
  findLibfaketime,
  formatForLibfaketime,
  removeSharedMemory,
  SLEEP_FAILURE,
  withLibfaketime,
} from './libfaketime.js';
import {
  advanced,
  dateAt,
  dated,
  pausedTimeline,
  realDate,
  realTime,
  resumed,
  type Timeline,
  ticksAt,
} from './timeline.js';
import type { ClockNeed } from './unreached.js';

/** How long a process has to follow the clock if the terminal has no timeout, in milliseconds. */
const DEFAULT_TIMEOUT = 20_000;

/** Replaces a file in one step, since a program may read it at any moment. */
function replaceFile(path: string, text: string): void {
  writeFileSync(`${path}.new`, text);
  renameSync(`${path}.new`, path);
}

/** Keeps a terminal's timeline, and makes the terminal's programs follow each change of it. */
export class ClockControl {
  /** The file from which a Node process reads the timeline as it starts. */
  readonly file: string;
  readonly #dateFile: string;
  readonly #libfaketime = findLibfaketime();
  readonly #engine: ControlledTerminal;
  readonly #nodeProcesses: NodeProcesses;
  readonly #reach: ClockReach;
  readonly #programPids: number[] = [];
  /** It stands still until the first program starts, so that each run starts at the same time. */
  #timeline = pausedTimeline(realDate());
  #isPaused = false;
  /** The most milliseconds that the next move waits for the program to go idle. It is 0 until a spawn or an input. */
  #workLimit = 0;

  constructor(engine: ControlledTerminal, nodeProcesses: NodeProcesses) {
    const { program } = engine.current();
    if (program && !program.exit)
      throw new Error(
        `The clock cannot reach ${program.label}, which is already running. Call clock.install() before spawn.`,
      );
    this.#engine = engine;
    this.#nodeProcesses = nodeProcesses;
    this.#reach = new ClockReach(engine, nodeProcesses, this.#libfaketime !== undefined);
    this.file = join(nodeProcesses.folder, 'timeline.json');
    this.#dateFile = join(nodeProcesses.folder, 'date');
    engine.log.subscribe((event) => {
      const { type } = event;
      if (this.#libfaketime && event.type === 'output' && event.text.includes(SLEEP_FAILURE.text))
        engine.host.warn(SLEEP_FAILURE.cause);
      if (type === 'spawn') this.#workLimit = QUIET.startup;
      if (type === 'input' || type === 'signal' || type === 'resize') this.#workLimit ||= QUIET.inputHandling;
    });
  }

  async install(options: { readonly time?: unknown }): Promise<void> {
    if (options instanceof Date) throw new TypeError('clock.install takes an object, as in { time: new Date() }.');
    checkKeys('clock.install', options, ['time']);
    await this.setDate(options.time ?? realDate(), { isFixed: false });
  }

  async setDate(time: unknown, { isFixed }: { readonly isFixed: boolean }): Promise<void> {
    const date = parseDate('The time', time);
    await this.#change('date', (now) => dated(this.#timeline, now, date, isFixed));
  }

  async pauseAt(time: unknown): Promise<void> {
    const date = parseDate('The time', time);
    await this.#change('timers', (now) => {
      const current = dateAt(this.#timeline, ticksAt(this.#timeline, now));
      if (date < current && this.#isProgramRunning) {
        const [wanted, reached] = [date, current].map((each) => new Date(each).toISOString());
        throw new Error(
          `Cannot pause at ${wanted}, since the clock is already at ${reached}. Pause at a later time, or before spawn.`,
        );
      }
      const paused = advanced(this.#timeline, now, Math.max(0, date - current));
      this.#isPaused = true;
      return dated(paused, now, date, paused.fixedDate !== null);
    });
  }

  async advance(ticks: unknown, { runsTimers }: { readonly runsTimers: boolean }): Promise<void> {
    const by = parseTicks(ticks);
    try {
      await this.#change('timers', (now) => advanced(this.#timeline, now, by, runsTimers));
    } finally {
      await this.#flowUnlessPaused();
    }
  }

  async resume(): Promise<void> {
    this.#isPaused = false;
    await this.#flowUnlessPaused();
  }

  environmentFor(launch: ResolvedLaunch): Variables {
    this.#reach.beforeSpawn(launch);
    this.#store(this.#isPaused ? this.#timeline : resumed(this.#timeline, realTime()));
    return this.#libfaketime ? withLibfaketime(launch.env, this.#libfaketime, this.#dateFile) : launch.env;
  }

  async afterSpawn(): Promise<void> {
    this.#programPids.push(this.#engine.state.program?.pid ?? 0);
    await this.#reach.afterSpawn(this.#isPaused ? 'timers' : 'date');
  }

  async aroundClose(close: () => Promise<void>): Promise<void> {
    const unreached = await this.#reach.atClose();
    const living = this.#engine.supervisor.livingProcesses()?.map(({ pid }) => pid) ?? [];
    await close();
    if (this.#libfaketime) for (const pid of [...this.#programPids, ...living]) removeSharedMemory(pid);
    if (unreached) throw new Error(unreached);
  }

  get #isProgramRunning(): boolean {
    return this.#engine.current().program !== undefined && !this.#engine.state.ended;
  }

  async #flowUnlessPaused(): Promise<void> {
    if (this.#isPaused || this.#programPids.length === 0 || this.#engine.state.closed) return;
    this.#store(resumed(this.#timeline, realTime()));
    // A process that is late to hear of this loses nothing, since the timeline says from when the time has flowed.
    await this.#nodeProcesses.order({ kind: 'follow', timeline: this.#timeline }, 0);
  }

  #store(timeline: Timeline): void {
    this.#timeline = timeline;
    replaceFile(this.file, JSON.stringify(timeline));
    if (this.#libfaketime) replaceFile(this.#dateFile, formatForLibfaketime(timeline));
  }

  async #change(need: ClockNeed, next: (now: number) => Timeline): Promise<void> {
    const { state, options } = this.#engine;
    await state.pendingStart;
    // A program that has only just started, or been sent a key, has not yet set the timers that are to fire.
    if (this.#workLimit > 0) await this.#untilIdle(this.#isPaused ? QUIET.redraw : QUIET.burst, this.#workLimit);
    this.#workLimit = 0;
    const unreached = this.#isProgramRunning ? this.#reach.ofDrawingProcesses(need) : undefined;
    if (unreached?.isCertain) await this.#reach.refuse(unreached, need);
    this.#store(next(realTime()));
    const timeout = options.timeout || DEFAULT_TIMEOUT;
    const { silent, hadTimers } = await this.#nodeProcesses.order(
      { kind: 'follow', timeline: this.#timeline },
      timeout,
    );
    if (unreached && !unreached.isCertain) {
      if (hadTimers) this.#reach.excuse(unreached);
      else await this.#reach.refuse(unreached, need);
    }
    if (silent.length > 0 && !state.closed) throw failure(state, this.#describeSilence(silent, timeout));
    // What a timer wrote may still be on its way through another process, or through the console of Windows.
    if (state.program?.whyRepainted) await this.#untilIdle(QUIET.erasure, 0);
    else if (this.#reach.hasRelays()) await this.#untilIdle(QUIET.burst, QUIET.answer);
    this.#engine.current().keepInHistory();
  }

  /** Waits for an unbroken stretch of idleness. Moments between two pieces of work must not add up to one. */
  async #untilIdle(quiet: number, limit: number): Promise<void> {
    if (!this.#isProgramRunning) return;
    const { state } = this.#engine;
    let timesBusy = 0;
    await waitForRest(state, {
      read: () => (state.activity() === 'idle' ? timesBusy : ++timesBusy),
      quiet: () => quiet,
      isBrief: true,
      timeout: quiet + limit,
    });
  }

  #describeSilence(pids: readonly number[], timeout: number): string {
    const process = this.#engine.supervisor.livingProcesses()?.find(({ pid }) => pids.includes(pid));
    return (
      `${process?.command ?? 'A Node process'} did not follow the clock within ${timeout} ms. Its event loop is blocked, ` +
      'as by a synchronous read or a loop that waits for the time to pass, or it has too many timers to fire.'
    );
  }
}
