import { resolve } from 'node:path';
import { checkSnapshotDefaults, pickRenderOptions, type WorkspaceOwner } from '#assertions';
import {
  layerProfiles,
  type Mask,
  resolveOptions,
  type StepTarget,
  Terminal,
  TerminalEngine,
  type TerminalHost,
  type TerminalOptions,
  type TerminalState,
} from '#driver';
import { Clock } from '#recording';
import { drawGrid, encodePng, resolveRenderSettings } from '#renderer';
import {
  copyScratchFolder,
  ExchangeLog,
  errorAt,
  makeScratchFolder,
  removeScratchFolder,
  ScriptedServer,
  Stubs,
  Workspace,
} from '#sandbox';
import type { Grid, Theme } from '#screen';
import { Secrets } from '#secrets';
import { checkOneOf } from '#values';
import { CallSite } from './call-site.js';
import { HandlerAssertions } from './handler-assertions.js';
import { HeadedMode } from './headed-mode.js';
import type { StagelightOptions } from './options.js';
import type { PendingCalls } from './pending-calls.js';
import type { RunningTest } from './running-test.js';
import { Runs } from './runs.js';
import { Tracer } from './tracer.js';

/**
 * Everything that one test owns: its terminals, workspace, stubs, server and trace. They share one fixture, because
 * they must be torn down in an order that a runner's fixtures cannot express.
 */
export class TestContext implements TerminalHost, WorkspaceOwner {
  isOver = false;
  readonly clock = new Clock();
  readonly secrets = new Secrets();
  readonly test: RunningTest;
  readonly options: StagelightOptions;
  readonly projectFolder: string;
  readonly workspace: Workspace;
  readonly tracer: Tracer;
  readonly runs: Runs = new Runs(this);
  /** The test's temporary folders. A sweep adds one for each of its runs. */
  readonly scratchFolders: string[] = [];
  readonly calls: PendingCalls;
  readonly handlerAssertions: HandlerAssertions = new HandlerAssertions();
  readonly #exchangeLog = new ExchangeLog(this.clock);
  readonly #engines: TerminalEngine[] = [];
  readonly #headedMode: HeadedMode;
  #scratch: string | undefined;
  #stubs: Stubs | undefined;
  #server: ScriptedServer | undefined;

  constructor(test: RunningTest, options: StagelightOptions, calls: PendingCalls) {
    checkOneOf('recording', options.recording, ['always', 'on-failure', 'never']);
    checkSnapshotDefaults(options.snapshotOptions);
    // A test's own options replace those of the config, but the config's secrets must stay hidden.
    for (const secret of [test.configuredOptions, options.terminalOptions].flatMap(
      (given) => resolveOptions(given).secrets,
    ))
      this.secrets.add(secret);
    this.test = test;
    this.options = options;
    this.calls = calls;
    this.projectFolder = test.projectFolder;
    this.workspace = new Workspace(() => this.scratchFolder(), this.projectFolder, this);
    this.tracer = new Tracer(test, this.secrets);
    this.#headedMode = new HeadedMode(test, this.#engines);
  }

  scratchFolder(): string {
    this.#scratch ??= this.#newScratchFolder();
    return this.#scratch;
  }

  terminals(): TerminalState[] {
    return this.#engines.map((engine) => engine.current());
  }

  masks(): readonly Mask[] {
    return this.options.snapshotOptions.mask ?? [];
  }

  firstOnPath(): readonly string[] {
    return this.#stubs ? [this.#stubs.folder] : [];
  }

  step<T>(title: string, body: () => Promise<T>, target?: StepTarget): Promise<T> {
    const site = new CallSite();
    const track = this.calls.begin({ title, site });
    const traced = async (): Promise<T> => {
      try {
        return await track(target ? this.runWatched(title, target, site, body) : body());
      } catch (error) {
        throw this.secrets.blankError(site.blame(error));
      }
    };
    const location = site.locate();
    if (location) this.tracer.callers.add(location.file);
    return this.test.step(this.secrets.blank(title), site, traced);
  }

  /** Runs a fixture that makes steps of its own, such as a sweep. Call it synchronously from the user's call. */
  async composite<T>(title: string, prepare: (site: CallSite) => () => Promise<T>): Promise<T> {
    const site = new CallSite();
    try {
      // The work starts a moment later, so that its calls come after this one in the list of pending calls.
      const work = Promise.resolve().then(prepare(site));
      return await this.calls.track({ title, site, makesCalls: true }, work);
    } catch (error) {
      throw this.secrets.blankError(site.blame(error));
    }
  }

  /** Runs the body of a step on a terminal, and shows the step in the trace and in headed mode. */
  async runWatched<T>(title: string, target: StepTarget, site: CallSite, body: () => Promise<T>): Promise<T> {
    if (this.#engines.some(({ state, isRecorded }) => state === target.state && !isRecorded)) return body();
    const end = this.tracer.beginStep(title, target);
    try {
      return await this.#headedMode.watch(title, target.state, site, body);
    } finally {
      end();
      if (this.test.showPicture) await this.#showPicture(target.state);
    }
  }

  warn(message: string): void {
    this.test.annotate('warning', message);
    console.warn(`Warning: ${message}`);
  }

  stopClock(): () => void {
    return this.test.stopClock();
  }

  pause(state: TerminalState): Promise<void> {
    return this.#headedMode.pause(state);
  }

  async render(grid: Grid, theme: Theme): Promise<Buffer> {
    return encodePng(
      drawGrid(
        grid,
        resolveRenderSettings({ theme, ...pickRenderOptions(this.options.snapshotOptions) }, this.projectFolder),
      ),
    );
  }

  openTerminal(options?: TerminalOptions): Terminal {
    return new Terminal(this.openEngine(options));
  }

  /**
   * `name` is given for a run of a sweep or a check. A terminal that is not recorded is left out of the report, and is
   * forgotten once it is closed.
   */
  openEngine(options: TerminalOptions = {}, name?: string, isRecorded = true): TerminalEngine {
    const defaults = this.options.terminalOptions;
    const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
    const profile = layerProfiles(this.options.terminalProfile, defaults.profile, options.profile);
    const merged = resolveOptions({ ...defaults, ...given, profile, env: { ...defaults.env, ...options.env } });
    const engine = new TerminalEngine({ ...merged, cwd: resolve(this.projectFolder, merged.cwd) }, this);
    engine.isRecorded = isRecorded;
    engine.state.times.isSeparateRun = name !== undefined;
    const forgotten = this.#engines.findIndex((each) => !each.isRecorded && each.state.closed);
    if (forgotten >= 0) this.#engines.splice(forgotten, 1)[0]?.state.redactor.release();
    this.#engines.push(engine);
    if (isRecorded) this.tracer.addTerminal(engine.state, name);
    return engine;
  }

  stubs(): Stubs {
    this.#stubs ??= new Stubs(this.scratchFolder(), this.#exchangeLog);
    return this.#stubs;
  }

  async server(): Promise<ScriptedServer> {
    this.#server ??= await ScriptedServer.start(this.#exchangeLog);
    return this.#server;
  }

  /** What a confined program of this test may still do: write in the scratch folder, and reach the scripted server. */
  allowance(): { folder: string; port: number | undefined } {
    return { folder: this.scratchFolder(), port: this.#server && Number(new URL(this.#server.url).port) };
  }

  /** Points the workspace at a copy of itself while `body` runs. The copy is kept only if `body` fails. */
  async inWorkspaceCopy<T>(body: () => Promise<T>): Promise<T> {
    const original = this.scratchFolder();
    this.#scratch = this.#newScratchFolder();
    try {
      copyScratchFolder(original, this.#scratch);
      const result = await body();
      removeScratchFolder(this.#scratch);
      this.scratchFolders.splice(this.scratchFolders.indexOf(this.#scratch), 1);
      return result;
    } finally {
      this.#scratch = original;
    }
  }

  async close(): Promise<void> {
    const { test } = this;
    await this.#headedMode.close();
    const errors = await this.#shutDown();
    // Failures of plain `expect` are blanked here, before any reporter gets them.
    test.rewriteErrors((error) => this.secrets.blankData(error));
    const status = errors.length > 0 && test.status === 'passed' ? 'failed' : test.status;
    this.#leaveEvidence(status !== test.expectedStatus && status !== 'skipped' && status !== 'interrupted');
    if (errors.length > 0)
      throw this.secrets.blankError(errorAt(errors[0], errors.map((error) => error.message).join('\n\n')));
  }

  /** Ends the test's calls, programs, stubs and server. Returns the errors that should fail the test. */
  async #shutDown(): Promise<Error[]> {
    const forgotten = await this.calls.end();
    this.isOver = true;
    const { status } = this.test;
    const passed = status === 'passed' && !forgotten;
    // After a failure, what a handler was waiting for is often its cause.
    const undecided = passed || status === 'failed' ? await this.handlerAssertions.undecided(passed) : [];
    const { errors, unused } = this.#exchangeLog.close();
    const why = passed ? 'the test ended first (is an await missing?)' : undefined;
    const closings = await Promise.allSettled([...this.#engines.map((engine) => engine.close(why)), this.runs.close()]);
    this.#stubs?.close();
    this.#server?.close();
    return [
      ...(forgotten ? [forgotten] : []),
      ...errors,
      ...undecided,
      // A test that stopped early had no chance to use its stubs and routes, so unused ones fail only a passing test.
      ...(passed ? unused : []),
      ...closings.flatMap((closing) => (closing.status === 'rejected' ? [closing.reason as Error] : [])),
    ];
  }

  #leaveEvidence(failed: boolean): void {
    const { test } = this;
    const { recording } = this.options;
    // The passing attempt of a flaky test is kept, to be played beside the failing one.
    const recordings = recording === 'always' || (recording === 'on-failure' && (failed || test.retry > 0));
    this.tracer.attach(this.#exchangeLog.exchanges, { recordings, failed });
    for (const folder of this.scratchFolders) {
      if (failed) test.annotate('workspace', folder);
      else removeScratchFolder(folder);
    }
  }

  async #showPicture({ redactor, display, log, program }: TerminalState): Promise<void> {
    if (!program) return;
    const png = await this.render(redactor.screen(display.screen()), log.header.theme);
    this.test.showPicture?.(png);
  }

  #newScratchFolder(): string {
    const folder = makeScratchFolder();
    this.scratchFolders.push(folder);
    return folder;
  }
}
