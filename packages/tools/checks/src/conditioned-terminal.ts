import {
  type ChooseOptions,
  formatCommand,
  type SecretOptions,
  type SpawnOptions,
  Terminal,
  type TerminalEngine,
  type TerminalOptions,
  type TypeOptions,
} from '#driver';

/** What differs from a plain run. */
export interface Condition {
  readonly terminal?: Pick<TerminalOptions, 'theme' | 'profile'>;
  readonly spawn?: Omit<SpawnOptions, 'cwd'>;
  /** A bash script that runs the command, which it has as `"$@"`. */
  readonly wrapper?: string;
}

export interface InputHooks {
  beforeInput(): Promise<void>;
  untilResting(): Promise<void>;
}

/** The terminal that `start` gets. It spawns under the condition, and lets a check step in before each input. */
export class ConditionedTerminal extends Terminal {
  readonly #condition: Condition;
  readonly #hand: InputHooks;
  readonly #engine: TerminalEngine;

  constructor(engine: TerminalEngine, condition: Condition, hand: InputHooks) {
    super(engine);
    this.#condition = condition;
    this.#hand = hand;
    this.#engine = engine;
  }

  override async spawn(command: string, args: readonly string[] = [], options: SpawnOptions = {}): Promise<void> {
    const { spawn = {}, wrapper } = this.#condition;
    const merged = { ...options, ...spawn, env: { ...options.env, ...spawn.env } };
    if (!wrapper) return super.spawn(command, args, merged);
    await super.spawn('bash', ['-c', wrapper, 'bash', command, ...args], merged);
    const { program } = this.#engine.supervisor;
    if (program) program.label = formatCommand(command, args);
  }

  override async shell(): Promise<void> {
    throw new Error('A shell would hide what the program does to the terminal. Start it with terminal.spawn().');
  }

  /** A prompt may have gone into a pipe. */
  override waitForStable(): Promise<void> {
    return this.#hand.untilResting();
  }

  override async type(text: string, options?: TypeOptions): Promise<void> {
    await this.#hand.beforeInput();
    await super.type(text, options);
  }

  override async submit(text?: string, options?: TypeOptions): Promise<void> {
    await this.#hand.beforeInput();
    await super.submit(text, options);
  }

  override async paste(text: string, options?: SecretOptions): Promise<void> {
    await this.#hand.beforeInput();
    await super.paste(text, options);
  }

  override async press(key: string): Promise<void> {
    await this.#hand.beforeInput();
    await super.press(key);
  }

  override async choose(label: string | RegExp, options?: ChooseOptions): Promise<void> {
    await this.#hand.beforeInput();
    await super.choose(label, options);
  }
}
