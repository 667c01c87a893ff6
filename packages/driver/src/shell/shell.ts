import { Emulator } from '#emulator';
import { LIMITS } from '#log';
import { textOf, wholeScreen } from '#screen';
import { checkOneOf, checkString, quote } from '#values';
import type { Keyboard } from '../input/keyboard.js';
import type { SpawnOptions } from '../options.js';
import { shellStatus } from '../process/program.js';
import type { Supervisor } from '../process/supervisor.js';
import { failure, waitFailure } from '../state/describe.js';
import type { TerminalState } from '../state/state.js';
import { SHELL_OSC, type ShellName, shellSetup } from './setups.js';

/** What a command did in a shell. */
export interface ExecResult {
  /** What it left on the screen, without the echoed command, the next prompt or the final line break. */
  readonly output: string;
  /** The shell's `$?`. */
  readonly exitCode: number;
}

/** Follows the reports of the shells that run in one session. */
export class Shell {
  readonly #supervisor: Supervisor;
  readonly #state: TerminalState;
  readonly #keyboard: Keyboard;
  #name: ShellName = 'bash';
  /** The length of the recording when the latest prompt was drawn, while the shell is at it. */
  #promptAt: number | undefined;
  #onReport: ((report: string) => void) | undefined;

  constructor(supervisor: Supervisor, state: TerminalState, keyboard: Keyboard) {
    this.#supervisor = supervisor;
    this.#state = state;
    this.#keyboard = keyboard;
  }

  hear(report: string): void {
    this.#promptAt = report === 'P' ? this.#state.log.events.length : undefined;
    this.#onReport?.(report);
  }

  async start(name: ShellName, options: SpawnOptions, scratchFolder: string, timeout: number): Promise<void> {
    const { args, env } = shellSetup(checkOneOf('The shell', name, ['bash', 'zsh', 'fish']), scratchFolder);
    await this.#supervisor.spawn(name, args, { ...options, env: { ...env, ...options.env } }, name);
    this.#name = name;
    this.#promptAt = undefined;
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
    const from = state.log.events.length;
    let status: number | undefined;
    let incomplete = false;
    let skipped = 0;
    this.#onReport = (report) => {
      const [, code, command = ''] = /^D;(\d+);(.*)/s.exec(report) ?? [];
      incomplete ||= report === 'I';
      if (code === undefined || status !== undefined) return;
      // Lines typed ahead of this one report first. Bash numbers its history.
      const reported = this.#name === 'bash' ? command.replace(/^\s*\d+\*?/, '') : command;
      if (reported.trim() === '' || reported.trim() === line.trim()) status = Number(code);
      else skipped++;
    };
    await this.#keyboard.send(() => [line, '\r']);
    await state.until(() => incomplete || (status !== undefined && this.#promptAt !== undefined), { timeout });
    this.#onReport = undefined;
    if (incomplete)
      throw failure(state, `The shell wants more after ${quote(line)}. Close its quote, bracket or block.`);
    const { exit } = state.program;
    if (exit) status ??= shellStatus(exit);
    if (status === undefined) throw waitFailure(state, `${quote(line)} to finish`, timeout);
    return { output: this.#output(from, skipped), exitCode: status };
  }

  async #untilPrompt(timeout: number): Promise<void> {
    const { log } = this.#state;
    const idle = (): boolean =>
      this.#promptAt !== undefined &&
      !log.events.slice(this.#promptAt).some((event) => event.type === 'input' && /[\r\n\x03]/.test(event.text));
    if (!(await this.#state.until(idle, { timeout }))) throw waitFailure(this.#state, "the shell's prompt", timeout);
  }

  /** Plays the command's own bytes on an empty screen, so that redraws count as they look. */
  #output(from: number, skipped: number): string {
    const { log, display } = this.#state;
    if (log.truncated)
      throw new Error('The output is truncated: the recording passed its cap. Raise maxRecordingBytes.');
    const bytes = log.events.slice(from).flatMap((event) => (event.type === 'output' ? [event.text] : []));
    const own = bytes.join('').split(`\x1b]${SHELL_OSC};D;`)[skipped] ?? '';
    const startReport = `\x1b]${SHELL_OSC};C\x07`;
    const reportAt = own.indexOf(startReport);
    // A line with a syntax error never starts, and its message follows the echo.
    const start = reportAt >= 0 ? reportAt + startReport.length : own.indexOf('\n') + 1;
    const { cols, rows } = display;
    const scratch = new Emulator({ cols, rows, scrollback: Math.min(own.length, LIMITS.scrollback[1]) });
    scratch.write(own.slice(start));
    const screen = scratch.screen(true);
    if (screen.scrollback.length === LIMITS.scrollback[1]) {
      throw new Error(`The output has more than ${LIMITS.scrollback[1]} rows. Send it to a file, or use run().`);
    }
    return textOf(screen, wholeScreen(screen, true));
  }
}
