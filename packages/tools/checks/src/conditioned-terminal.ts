import {
  type ChooseOptions,
  formatCommand,
  type PasteOptions,
  type PressOptions,
  type SpawnOptions,
  Terminal,
  type TerminalEngine,
  type TypeOptions,
} from '#driver';
import type { CheckCondition } from '#harness';
import { keepingLoaderVariables } from '#platform';

export const EARLIER_LINE = 'earlier output';
const EARLIER_OUTPUT = [1, 2, 3, 4].map((number) => `${EARLIER_LINE} ${number}\r\n`).join('');

export interface Condition extends CheckCondition {
  /** If true, some lines are on the screen before the program starts, as the output of earlier commands is. */
  readonly hasEarlierOutput?: boolean;
  /** A bash script to spawn in place of the command. It gets the command and its arguments as `"$@"`. */
  readonly wrapper?: string;
  /** If true, the wrapper's bash is interactive. The bash 3.2 of macOS notices a stopped job only then. */
  readonly needsJobControl?: boolean;
}

interface TerminalHooks {
  /** Each input waits for this before it is sent. */
  beforeInput(): Promise<void>;
  waitForStable(): Promise<void>;
}

/**
 * The terminal that the user's `start` gets. It spawns under the run's condition, and lets a check act before each
 * input.
 */
export class ConditionedTerminal extends Terminal {
  readonly #condition: Condition;
  readonly #hooks: TerminalHooks;
  readonly #engine: TerminalEngine;

  constructor(engine: TerminalEngine, condition: Condition, hooks: TerminalHooks) {
    super(engine);
    this.#condition = condition;
    this.#hooks = hooks;
    this.#engine = engine;
  }

  override async spawn(command: string, args: readonly string[] = [], options: SpawnOptions = {}): Promise<void> {
    const { spawn = {}, wrapper, needsJobControl, hasEarlierOutput } = this.#condition;
    if (hasEarlierOutput) this.#engine.log.dispatch({ type: 'output', text: EARLIER_OUTPUT });
    const merged = { ...options, ...spawn, env: { ...options.env, ...spawn.env } };
    if (!wrapper) return super.spawn(command, args, merged);
    const words = keepingLoaderVariables([command, ...args], {
      ...process.env,
      ...this.#engine.options.env,
      ...merged.env,
    });
    await super.spawn('bash', [...(needsJobControl ? ['--norc', '-i'] : []), '-c', wrapper, 'bash', ...words], merged);
    // Messages should name the user's command, and not the wrapper.
    const { program } = this.#engine.supervisor;
    if (program) program.label = formatCommand(command, args);
  }

  override async shell(): Promise<void> {
    throw new Error('A shell would hide what the program does to the terminal. Start it with terminal.spawn().');
  }

  /** The usual wait looks only at the screen, and under some conditions the prompt goes into a pipe instead. */
  override waitForStable(): Promise<void> {
    return this.#hooks.waitForStable();
  }

  override async type(text: string, options?: TypeOptions): Promise<void> {
    await this.#hooks.beforeInput();
    await super.type(text, options);
  }

  override async submit(text?: string, options?: TypeOptions): Promise<void> {
    await this.#hooks.beforeInput();
    await super.submit(text, options);
  }

  override async paste(text: string, options?: PasteOptions): Promise<void> {
    await this.#hooks.beforeInput();
    await super.paste(text, options);
  }

  override async press(key: string | readonly string[], options?: PressOptions): Promise<void> {
    await this.#hooks.beforeInput();
    await super.press(key, options);
  }

  override async choose(label: string | RegExp, options?: ChooseOptions): Promise<void> {
    await this.#hooks.beforeInput();
    await super.choose(label, options);
  }
}
