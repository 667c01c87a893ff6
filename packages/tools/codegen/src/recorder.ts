import { homedir, hostname } from 'node:os';
import { relative, sep } from 'node:path';
import { ANSWER, decodeInput, type TerminalState } from '#driver';
import { keyOf, type UserInput } from '#headed';
import { type ProgramStart, runsInWorkspace, startActions } from './action.js';
import { ActionRunner } from './action-runner.js';
import { untilAnswered } from './answer.js';
import { type FileStates, readFileStates, stateOfText } from './file-states.js';
import { groupActions } from './group-actions.js';
import {
  type FlowPoint,
  isAssertion,
  type RecordableAction,
  type RecordedAction,
  type RecordedFlow,
  type ScreenSample,
} from './recorded-flow.js';
import type { Variables } from './variables.js';

const MAX_ACTIONS = 10_000;
/** The most screens that are kept between two actions. Beyond that, the older ones are thinned out. */
const MAX_SAMPLES = 40;
/** Screens that appear within this many milliseconds belong to one redraw, of which only the last is kept. */
const SAME_REDRAW = 5;
/** A key that comes this many milliseconds after the previous one is never held back. */
const NO_PACING_AFTER = 400;

/** Runs a program, and records each action together with the screens that led up to it. */
export class FlowRecorder extends ActionRunner {
  readonly start: ProgramStart;
  readonly actions: RecordedAction[] = [];
  #samples: ScreenSample[] = [];
  /** The keys that a running `choose` has pressed so far. */
  #keysOfChoice: RecordedAction[] | undefined;
  /** The files that the program was given. One that the user writes later takes its place here. */
  #filesAtStart: FileStates | undefined;
  #startedAt = 0;
  #exitedAt: number | undefined;

  constructor(start: ProgramStart) {
    super(start);
    this.start = start;
    this.engine.supervisor.onChange(() => this.#sample());
    this.engine.log.subscribe((event) => {
      const { type, time } = event;
      if (event.type === 'input') this.#noteKeyOfChoice(event.text);
      if (type === 'spawn') this.#startedAt = time;
      if (type === 'exit') this.#exitedAt = time - this.#startedAt;
    });
  }

  get state(): TerminalState {
    return this.engine.current();
  }

  async begin(): Promise<void> {
    try {
      const actions = startActions(this.start);
      await this.perform(...actions.slice(0, -1));
      this.#filesAtStart = this.#readFiles();
      await this.perform(...actions.slice(-1));
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  /**
   * Performs an action and records it, unless it fails. An input is recorded with the screen before it, and an
   * assertion with the screen on which it passed.
   */
  async act(action: RecordableAction): Promise<void> {
    if (this.actions.length >= MAX_ACTIONS)
      throw new Error(`A flow has at most ${MAX_ACTIONS} keys. Save it, and start another.`);
    if (isAssertion(action) && action.kind !== 'snapshot') await this.perform(action);
    if (action.kind === 'write' && action.mark) await this.perform({ kind: 'mark', name: action.mark });
    const moment = this.#now();
    this.#samples = [];
    const keys: RecordedAction[] = [];
    this.#keysOfChoice = action.kind === 'choose' ? keys : undefined;
    try {
      if (!isAssertion(action)) await this.perform(action);
    } catch (error) {
      // A `choose` that fails has still moved the highlight, so the spec has to press the same keys.
      const [first, ...rest] = keys;
      if (first) this.actions.push({ ...first, samples: [...moment.samples, ...first.samples] }, ...rest);
      else this.#samples.unshift(...moment.samples);
      throw error;
    } finally {
      this.#keysOfChoice = undefined;
    }
    if (action.kind === 'write') this.#noteWrittenFile(action);
    this.actions.push({ ...moment, action });
  }

  /** Holds a quick key back until the previous one has been answered, so that each is recorded with its own screen. */
  async pace(next: UserInput): Promise<void> {
    const earlier = this.actions.at(-2);
    const last = this.actions.at(-1);
    if (!last || this.#time - last.time > NO_PACING_AFTER) return;
    const isLike = ({ action }: RecordedAction): boolean =>
      action.kind === next.kind && (action.kind !== 'press' || action.key === keyOf(next));
    // Continuous typing and a key that is held down are not delayed, since they would lag.
    if (earlier && isLike(last) && isLike(earlier) && keyOf(next) !== 'Enter') return;
    await untilAnswered(this.engine, last.screen, ANSWER.pacing);
  }

  /** Adds to `variables` the secrets among the actions from an index on, and blanks them in all later output. */
  findSecrets(index: number, variables: Variables): void {
    groupActions(this.actions, this.#now(), variables, index);
    for (const { value } of variables.all) this.engine.host.secrets.add(value, { typed: true });
  }

  flow(): RecordedFlow {
    const { program, display, history } = this.state;
    const before = history.startOf(undefined).settings;
    const leaks = Object.entries(display.settings()).filter(
      ([name, now]) => now?.state !== Reflect.get(before, name)?.state,
    );
    const end = this.#now();
    const exit = this.#exitedAt === undefined ? [] : [{ screen: end.screen, time: this.#exitedAt }];
    const local = [this.engine.host.scratchFolder(), this.start.projectFolder, homedir(), `@${hostname()}`];
    const [filesBefore, after] = [this.#filesAtStart, this.#readFiles()];
    return {
      files: filesBefore && after && { before: filesBefore, after, args: this.start.args },
      actions: this.actions,
      end: { ...end, samples: [...end.samples, ...exit] },
      exit: program?.exit,
      leaks: leaks.map(([name]) => name),
      local: local.filter((text) => text.length > 1),
    };
  }

  get #time(): number {
    return this.engine.log.clock.now() - this.#startedAt;
  }

  #now(): FlowPoint {
    const screen = this.state.display.screen();
    const last = this.#samples.at(-1) ?? this.actions.at(-1);
    return { screen, time: this.#time, samples: [...this.#samples, { screen, time: last?.time ?? 0 }] };
  }

  /** Returns undefined outside a workspace, and for one that has too many files or cannot be read. */
  #readFiles(): FileStates | undefined {
    try {
      return runsInWorkspace(this.start) ? readFileStates(this.workspace.dir) : undefined;
    } catch {
      return undefined;
    }
  }

  /** The state is made from the text, since a formatter in watch mode may have changed the file again by now. */
  #noteWrittenFile({ path, text }: { readonly path: string; readonly text: string }): void {
    const { workspace } = this;
    const name = relative(workspace.dir, workspace.path(path)).replaceAll(sep, '/');
    if (!name.startsWith('../')) this.#filesAtStart?.set(name, stateOfText(text));
  }

  #noteKeyOfChoice(bytes: string): void {
    const keys = this.#keysOfChoice;
    const [gesture] = keys ? decodeInput(bytes) : [];
    if (!keys || gesture?.type !== 'key') return;
    keys.push({ ...this.#now(), action: { kind: 'press', key: gesture.key } });
    this.#samples = [];
  }

  #sample(): void {
    const { display, midUpdate } = this.engine.state;
    if (midUpdate) return;
    const screen = display.screen();
    const time = this.#time;
    const last = this.#samples.at(-1);
    if (last?.screen.lines.every((line, row) => line === screen.lines[row])) return;
    const joins = last !== undefined && time - last.time < SAME_REDRAW;
    if (joins) this.#samples.pop();
    this.#samples.push({ screen, time: joins ? last.time : time });
    if (this.#samples.length > MAX_SAMPLES)
      this.#samples = this.#samples.filter((_, index) => index % 2 === 0 || index > MAX_SAMPLES / 2);
  }
}
