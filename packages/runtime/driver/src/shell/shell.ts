import { checkOneOf, checkString, quote } from '#values';
import type { KeySender } from '../input/key-sender.js';
import type { SpawnOptions } from '../options.js';
import { shellStatus } from '../process/program.js';
import type { Supervisor } from '../process/supervisor.js';
import { failure, waitFailure } from '../state/describe.js';
import type { TerminalState } from '../state/state.js';
import { CommandOutput } from './command-output.js';
import { type ShellName, shellSetup } from './setups.js';

/** The result of a command that `exec` ran in a shell. */
export interface ExecResult {
  /**
   * The text that the command left on the screen, without the echoed command, the next prompt or the final line break.
   */
  readonly output: string;
  /** The shell's `$?`. */
  readonly exitCode: number;
}

/**
 * Starts an interactive shell in a terminal and runs commands in it. The shell reports its prompts and exit codes
 * through an OSC sequence.
 */
export class Shell {
  readonly #supervisor: Supervisor;
  readonly #state: TerminalState;
  readonly #keySender: KeySender;
  #name: ShellName = 'bash';
  #atPrompt = false;
  /** True if Enter or Ctrl-C was sent since the last prompt, so that the shell is about to leave that prompt. */
  #lineWasSent = false;
  #onReport: ((report: string) => void) | undefined;

  constructor(supervisor: Supervisor, state: TerminalState, keySender: KeySender) {
    this.#supervisor = supervisor;
    this.#state = state;
    this.#keySender = keySender;
    state.log.subscribe((event) => {
      this.#lineWasSent ||= event.type === 'input' && /[\r\n\x03]/.test(event.text);
    });
  }

  get isAtPrompt(): boolean {
    return this.#atPrompt && this.#state.program?.isShell === true;
  }

  handleReport(report: string): void {
    this.#atPrompt = report === 'P';
    this.#lineWasSent = false;
    this.#onReport?.(report);
  }

  async start(name: ShellName, options: SpawnOptions, scratchFolder: string, timeout: number): Promise<void> {
    const { args, env } = shellSetup(checkOneOf('The shell', name, ['bash', 'zsh', 'fish']), scratchFolder);
    await this.#supervisor.spawn(name, args, { ...options, env: { ...env, ...options.env } }, name);
    this.#name = name;
    this.#atPrompt = false;
    await this.#untilPrompt(timeout);
  }

  async exec(line: string, timeout: number): Promise<ExecResult> {
    const state = this.#state;
    if (/\p{Cc}/u.test(checkString('The line', line)) || line.trim() === '') {
      throw new TypeError(
        `exec takes one line with no tabs or control characters, but got ${quote(line)}. Join commands with ; or &&.`,
      );
    }
    if (!state.program?.isShell) throw new Error('exec needs a shell. Call terminal.shell() first, or use submit().');
    await this.#untilPrompt(timeout);
    let status: number | undefined;
    let incomplete = false;
    let skipped = 0;
    this.#onReport = (report) => {
      const [, code, command = ''] = /^D;(\d+);(.*)/s.exec(report) ?? [];
      incomplete ||= report === 'I';
      if (code === undefined || status !== undefined) return;
      // Lines that were typed ahead of this one are reported first, and are skipped. Bash puts a history number before
      // the command.
      const reported = this.#name === 'bash' ? command.replace(/^\s*\d+\*?/, '') : command;
      if (reported.trim() === '' || reported.trim() === line.trim()) status = Number(code);
      else skipped++;
    };
    const output = new CommandOutput(state.log);
    try {
      await this.#keySender.send(() => [line, '\r']);
      await state.until(() => incomplete || (status !== undefined && this.#atPrompt), { timeout });
    } finally {
      output.stop();
      this.#onReport = undefined;
    }
    if (incomplete)
      throw failure(state, `The shell wants more after ${quote(line)}. Close its quote, bracket or block.`);
    const { exit } = state.program;
    if (exit) status ??= shellStatus(exit);
    if (status === undefined) throw waitFailure(state, `${quote(line)} to finish`, timeout);
    return { output: output.text(state.display, skipped), exitCode: status };
  }

  async #untilPrompt(timeout: number): Promise<void> {
    const idle = (): boolean => this.#atPrompt && !this.#lineWasSent;
    if (!(await this.#state.until(idle, { timeout }))) throw waitFailure(this.#state, "the shell's prompt", timeout);
  }
}
