import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { checkOneOf, checkString, quote } from '#values';
import type { KeySender } from '../input/key-sender.js';
import type { SpawnOptions } from '../options.js';
import { shellStatus } from '../process/program.js';
import type { Supervisor } from '../process/supervisor.js';
import { QUIET } from '../rest/durations.js';
import { waitForRest } from '../rest/wait-for-rest.js';
import { failure, waitFailure } from '../state/describe.js';
import type { TerminalState } from '../state/state.js';
import { CommandOutput } from './command-output.js';
import { Prompt } from './prompt.js';
import { resolveRcFile } from './rc-file.js';
import { PRIVATE_KEYS, type ShellName, shellSetup } from './setups.js';

/** The options of `terminal.shell()`. */
export interface ShellOptions extends Pick<SpawnOptions, 'cols' | 'rows' | 'cwd' | 'env'> {
  /** A file for the shell to run at its start, as it would a user's `.bashrc`. The path is relative to `cwd`. */
  readonly rc?: string;
}

/** The result of a command that `exec` ran in a shell. */
export interface ExecResult {
  /**
   * The text that the command left on the screen, without the echoed command, the next prompt or the final line break.
   */
  readonly output: string;
  /** The shell's `$?`. */
  readonly exitCode: number;
}

interface ShellPlace {
  readonly scratchFolder: string;
  /** The terminal's working folder. */
  readonly cwd: string;
}

const QUOTED_TAB = '\x16\t';

/**
 * Starts an interactive shell in a terminal and runs commands in it. The shell reports its prompts and exit codes
 * through an OSC sequence.
 */
export class Shell {
  /** Called with each line that `exec` is about to type. */
  onLine: ((line: string) => void) | undefined;
  readonly #supervisor: Supervisor;
  readonly #state: TerminalState;
  readonly #keySender: KeySender;
  readonly #prompt: Prompt;
  #name: ShellName = 'bash';
  #requestFile = '';
  #answers = 0;
  #finishedLines = 0;
  #onReport: ((report: string) => void) | undefined;

  constructor(supervisor: Supervisor, state: TerminalState, keySender: KeySender) {
    this.#supervisor = supervisor;
    this.#state = state;
    this.#keySender = keySender;
    this.#prompt = new Prompt(state);
  }

  handleReport(report: string): void {
    if (report === 'A') this.#answers++;
    if (report.startsWith('D')) this.#finishedLines++;
    // Bash erases its prompt to answer a request, and then draws it again.
    this.#prompt.follow(report === 'A' && this.#name === 'bash' ? 'R' : report);
    this.#onReport?.(report);
  }

  async start(name: ShellName, { rc, ...options }: ShellOptions, place: ShellPlace, timeout: number): Promise<void> {
    const { args, env } = shellSetup(checkOneOf('The shell', name, ['bash', 'zsh', 'fish']), place.scratchFolder);
    const requestFile = join(place.scratchFolder, `shell-${randomUUID()}`);
    const cwd = resolve(place.cwd, checkString('cwd', options.cwd ?? '.'));
    const own = {
      STAGELIGHT_REQUEST: requestFile,
      STAGELIGHT_RC: rc === undefined ? '' : resolveRcFile(rc, cwd, `${requestFile}.rc`),
    };
    await this.#supervisor.spawn(name, args, { ...options, env: { ...env, ...own, ...options.env } }, name);
    this.#name = name;
    this.#requestFile = requestFile;
    await this.#untilPrompt(timeout);
  }

  async exec(script: string, timeout: number): Promise<ExecResult> {
    const state = this.#state;
    const text = checkString('The line', script).replaceAll('\r\n', '\n');
    if (/[^\P{Cc}\n\t]/u.test(text) || text.trim() === '')
      throw new TypeError(
        `exec takes commands with no control characters, but got ${quote(text)}. For keys, use press.`,
      );
    await this.#untilEmptyPrompt('exec', timeout);
    // Fish has no continuation prompt, and edits all the lines of a command as one.
    const lines = this.#name === 'fish' ? [text.trim()] : text.split('\n');
    const results: ExecResult[] = [];
    let isFirst = true;
    for (const line of lines) {
      const isNoCommand = line.trim() === '' || (lines.length > 1 && line.trim().startsWith('#'));
      if (state.ended || (isNoCommand && !this.#prompt.wantsMore)) continue;
      const result = await this.#run(line, isFirst, timeout);
      if (result) results.push(result);
      isFirst = false;
    }
    if (this.#prompt.wantsMore)
      throw failure(state, `The shell wants more after ${quote(text)}. Close its quote, bracket or block.`);
    const outputs = results.map(({ output }) => output).filter(Boolean);
    return { output: outputs.join('\n'), exitCode: results.at(-1)?.exitCode ?? 0 };
  }

  async complete(line: string, timeout: number): Promise<string[]> {
    if (/\p{Cc}/u.test(checkString('The line', line)))
      throw new TypeError(`complete takes one line with no tabs or control characters, but got ${quote(line)}.`);
    await this.#untilEmptyPrompt('complete', timeout);
    const { candidatesFor } = await import('./completion.js');
    return candidatesFor(this.#name, line, this.#requestFile, (keys) =>
      this.#pressPrivateKeys(keys, `the completions of ${quote(line)}`, timeout),
    );
  }

  /** Types one line, and resolves to its result. There is none if the shell wants more lines of the same command. */
  async #run(line: string, isFirst: boolean, timeout: number): Promise<ExecResult | undefined> {
    const state = this.#state;
    let status: number | undefined;
    let skipped = 0;
    this.#onReport = (report) => {
      const [, code, command = ''] = /^D;(\d+);(.*)/s.exec(report) ?? [];
      if (code === undefined || status !== undefined) return;
      // Lines that were typed ahead of the first are reported before it, and are skipped. Bash puts a history number
      // before the command.
      const reported = (this.#name === 'bash' ? command.replace(/^\s*\d+\*?/, '') : command).replace(/\s+/g, '');
      if (!isFirst || reported === '' || reported === line.replace(/\s+/g, '')) status = Number(code);
      else skipped++;
    };
    const output = new CommandOutput(state.log);
    try {
      this.onLine?.(line);
      await this.#enter(line, timeout);
      await state.until(() => this.#prompt.wantsMore || status !== undefined, { timeout });
      if (status !== undefined) await this.#prompt.untilShown(timeout);
    } finally {
      output.stop();
      this.#onReport = undefined;
    }
    if (this.#prompt.wantsMore) return undefined;
    const exit = state.program?.exit;
    if (exit) status ??= shellStatus(exit);
    if (status === undefined) throw waitFailure(state, `${quote(line)} to finish`, timeout);
    return { output: output.text(state.display, skipped), exitCode: status };
  }

  async #enter(line: string, timeout: number): Promise<void> {
    if (this.#name !== 'fish' || !/[\n\t]/.test(line))
      return this.#keySender.send(() => [line.replaceAll('\t', QUOTED_TAB), '\r']);
    // Fish has no key that inserts a tab, and drops the tabs of a paste.
    writeFileSync(this.#requestFile, `commandline -r -- '${line.replace(/['\\]/g, '\\$&')}'`);
    try {
      await this.#pressPrivateKeys([PRIVATE_KEYS.request], 'fish to take the lines', timeout);
    } finally {
      rmSync(this.#requestFile);
    }
    await this.#keySender.send(() => ['\r']);
  }

  async #untilPrompt(timeout: number): Promise<void> {
    if (!(await this.#prompt.untilShown(timeout))) throw waitFailure(this.#state, "the shell's prompt", timeout);
  }

  async #untilEmptyPrompt(method: string, timeout: number): Promise<void> {
    if (!this.#state.program?.isShell)
      throw new Error(`${method} needs a shell. Call terminal.shell() first, or use submit().`);
    await this.#untilPrompt(timeout);
    // After Escape or Ctrl-V, the shell takes the first key for something else.
    const { clearLine, request } = PRIVATE_KEYS;
    if (this.#prompt.mayHaveText)
      await this.#pressPrivateKeys([clearLine, clearLine, request], 'the shell to clear its half-typed line', timeout);
  }

  /** Presses keys of which the last is the request key, and waits for the shell's answers. */
  async #pressPrivateKeys(keys: readonly string[], what: string, timeout: number): Promise<void> {
    const expected = this.#answers + keys.filter((key) => key === PRIVATE_KEYS.request).length;
    const isAnswered = (): boolean => this.#answers >= expected;
    const send = (): Promise<void> => this.#keySender.send(() => [keys.map((key) => `\x1b${key}`).join('')]);
    const finishedBefore = this.#finishedLines;
    await send();
    // Bash may notice an earlier Ctrl-C only in the request, which it then drops for a new prompt.
    const isInterrupted = (): boolean => keys[0] === PRIVATE_KEYS.clearLine && this.#finishedLines > finishedBefore;
    if (!(await this.#state.until(() => isAnswered() || isInterrupted(), { timeout })))
      throw waitFailure(this.#state, what, timeout);
    if (!isAnswered()) {
      await waitForRest(this.#state, { read: isAnswered, quiet: (has) => (has ? 0 : QUIET.answer), timeout });
      if (!isAnswered() && !this.#state.ended) await send();
      if (!(await this.#state.until(isAnswered, { timeout }))) throw waitFailure(this.#state, what, timeout);
    }
    this.#prompt.mayHaveText = false;
    await this.#untilPrompt(timeout);
  }
}
