import { isUtf8 } from 'node:buffer';
import { mkdir, writeFile } from 'node:fs/promises';
import { constants } from 'node:os';
import { dirname, resolve } from 'node:path';
import { isUint8Array } from 'node:util/types';
import { framesOf } from '#history';
import { type ExitStatus, formatRecording } from '#recording';
import { type Frame, listImages, resolveTheme, type Screen, type TerminalImage, type ThemeOption } from '#screen';
import { checkInteger, checkKeys, checkOneOf, checkString, formatValue, quote, shorten, show } from '#values';
import { Clipboard } from './clipboard.js';
import { ProgramClock } from './clock/program-clock.js';
import { Keyboard, type PressOptions, type TypeOptions } from './input/keyboard.js';
import { Mouse } from './input/mouse.js';
import { encodePaste } from './input/paste.js';
import { formatCommand } from './launch/start.js';
import { type Locator, Scope } from './locators/locator.js';
import type { PressUntilOptions } from './menus/press-until.js';
import { checkSize, type PasteOptions, type SpawnOptions, type WaitOptions } from './options.js';
import type { StableOptions } from './rest/stable.js';
import type { SequenceHandler } from './sequence-hooks.js';
import type { ShellName } from './shell/setups.js';
import type { ExecResult, ShellOptions } from './shell/shell.js';
import { waitFailure } from './state/describe.js';
import type { Mark, SinceOptions } from './state/terminal-history.js';
import { InputStream, OutputStream } from './streams.js';
import { MAX_TITLE, PAUSE_TITLE, type TerminalEngine } from './terminal-engine.js';

const MAX_CHUNKS = 10_000;

/** A real pty with an emulated screen, and a recording of everything that happens on it. */
export class Terminal extends Scope implements AsyncDisposable {
  /** The keyboard, for holding keys down. */
  readonly keyboard: Keyboard;
  /** The terminal's own clipboard. */
  readonly clipboard: Clipboard;
  /** The time that the terminal's programs see. */
  readonly clock: ProgramClock;
  /** The mouse, for clicks, drags and the wheel. */
  readonly mouse: Mouse;
  /** The program's stdin, when it is `'pipe'`. */
  readonly stdin: InputStream;
  /** The program's stdout, when it is redirected. */
  readonly stdout: OutputStream;
  /** The program's stderr, when it is redirected. */
  readonly stderr: OutputStream;
  readonly #engine: TerminalEngine;

  /** @internal */
  constructor(engine: TerminalEngine) {
    super({ engine });
    this.#engine = engine;
    this.keyboard = new Keyboard(engine);
    this.clipboard = new Clipboard(engine);
    this.clock = new ProgramClock(engine);
    this.mouse = new Mouse(engine);
    this.stdin = new InputStream(engine);
    this.stdout = new OutputStream(engine, 'stdout');
    this.stderr = new OutputStream(engine, 'stderr');
  }

  /** The process id of the program that was started last. */
  get pid(): number | undefined {
    return this.#engine.state.program?.pid;
  }

  /**
   * Starts a program. No shell is involved, so the arguments are passed literally. After the program exits, another can
   * be started on the same screen.
   */
  spawn(command: string, args: readonly string[] = [], options: SpawnOptions = {}): Promise<void> {
    return this.#engine.startStep(this.#engine.stepTitle(`Spawn ${formatCommand(command, args)}`), () =>
      this.#engine.supervisor.spawn(command, args, options),
    );
  }

  /** Starts an interactive shell with no start-up files but `rc`, and waits for its prompt, `$ `. */
  shell(name: ShellName = 'bash', options: ShellOptions = {}): Promise<void> {
    return this.#engine.startStep(`Start ${name}`, async () => {
      checkKeys('shell', options, ['cols', 'rows', 'cwd', 'env', 'rc']);
      const { shell, host, options: settings } = this.#engine;
      const place = { scratchFolder: host.scratchFolder(), cwd: resolve(host.projectFolder, settings.cwd) };
      await shell.start(name, options, place, settings.timeout);
    });
  }

  /**
   * Types one or more lines at the prompt of `shell()`, and waits for them to finish. Any half-typed text is cleared
   * first.
   */
  exec(line: string, options: WaitOptions = {}): Promise<ExecResult> {
    return this.#step(`Exec ${/[\n\t]/.test(line) ? quote(String(line).trim()) : line}`, async () => {
      return this.#engine.shell.exec(line, this.#engine.timeoutOf('exec', options));
    });
  }

  /** Returns what Tab would offer for the line's last word at the prompt of `shell()`, sorted. The prompt stays empty. */
  complete(line: string, options: WaitOptions = {}): Promise<string[]> {
    return this.#step(`Complete ${quote(String(line))}`, async () => {
      return this.#engine.shell.complete(line, this.#engine.timeoutOf('complete', options));
    });
  }

  /** Types text key by key. A line break is sent as Enter. */
  type(text: string, options: TypeOptions = {}): Promise<void> {
    return this.keyboard.type(text, options);
  }

  /** Types text, and then presses Enter. */
  submit(text = '', options: TypeOptions = {}): Promise<void> {
    const { state } = this.#engine;
    return this.#engine.textStep('Submit', text, options, async () => {
      await this.keyboard.typeKeys(`${text.replace(/\r$/, '\n')}\n`, options);
      state.hints.lastInputWasSubmit = text !== '' && !options.delay && !state.ended;
    });
  }

  /** Pastes text. It is sent as a bracketed paste if the program has turned that mode on. */
  paste(text: string, options: PasteOptions = {}): Promise<void> {
    return this.#engine.textStep('Paste', text, options, () => {
      checkKeys('paste', options, ['secret', 'chunks']);
      const chunks = checkInteger('chunks', options.chunks ?? 1, 1, MAX_CHUNKS);
      const { keySender, state } = this.#engine;
      return keySender.send(() => encodePaste(text, state.display.modes.bracketedPaste, chunks));
    });
  }

  /** Sends text or bytes to the program unchanged, including any escape sequences. */
  write(raw: string | Uint8Array): Promise<void> {
    const { keySender } = this.#engine;
    if (!isUint8Array(raw)) return this.#engine.textStep('Write', raw, {}, () => keySender.send(() => [raw]));
    const bytes = Buffer.from(raw);
    if (isUtf8(bytes)) return this.write(bytes.toString());
    // In Latin-1, each byte is one character, so the log can hold any bytes as text.
    const text = bytes.toString('latin1');
    return this.#step(`Write the bytes ${quote(text)}`, () => keySender.send(() => [text], { encoding: 'latin1' }));
  }

  /** Presses a key by its Playwright name, such as `Enter`, `ArrowDown`, `q` or `Control+C`, or several keys in turn. */
  press(key: string | readonly string[], options: PressOptions = {}): Promise<void> {
    return this.keyboard.press(key, options);
  }

  /**
   * Presses a key repeatedly until a locator matches. It waits for the program to respond to each press, so it does not
   * overshoot.
   */
  pressUntil(key: string, locator: Locator, options: PressUntilOptions = {}): Promise<void> {
    return this.#step(this.#engine.stepTitle(`Press ${key} until ${locator}`), async () =>
      (await import('./menus/press-until.js')).pressUntil(this.#engine, key, locator, options),
    );
  }

  /** Tells the program that its window gained the focus, if the program has turned on focus reporting. */
  focus(): Promise<void> {
    return this.#step('Focus', () => this.#reportFocus('I'));
  }

  /** Tells the program that its window lost the focus, if the program has turned on focus reporting. */
  blur(): Promise<void> {
    return this.#step('Blur', () => this.#reportFocus('O'));
  }

  /** Resizes the screen, and signals the program. With a size of 0, the screen stays and only the program is told. */
  resize(cols: number, rows: number): Promise<void> {
    return this.#step(`Resize to ${cols}×${rows}`, async () => {
      checkSize(cols, rows);
      this.#engine.supervisor.resize(cols, rows);
    });
  }

  /** Changes the terminal's colours, and notifies the program if it has turned on mode 2031. */
  setTheme(theme: ThemeOption): Promise<void> {
    return this.#step(`Set the theme to ${formatValue(theme)}`, async () => {
      if (theme === undefined) throw new TypeError("setTheme needs a theme: 'dark', 'light' or an object of colours.");
      this.#engine.supervisor.drain();
      this.#engine.log.dispatch({ type: 'theme', theme: resolveTheme(theme) });
    });
  }

  /**
   * Calls the handler for each later escape sequence that contains the pattern. Returns a function that removes the
   * handler.
   */
  onSequence(pattern: string | RegExp, handler: SequenceHandler): () => void {
    this.#engine.supervisor.drain();
    return this.#engine.hooks.add(pattern, handler);
  }

  /**
   * Sends a signal to the program, but not to its children. Does nothing if the program has exited, and does not wait
   * for an exit.
   */
  kill(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    const engine = this.#engine;
    return this.#step(`Send ${signal}`, async () => {
      checkOneOf('The signal', signal, Object.keys(constants.signals));
      if (engine.current().program?.exit) return;
      engine.input.runningChild(`send ${signal}`).signal(signal);
      engine.log.dispatch({ type: 'signal', signal });
    });
  }

  /**
   * Acts as if the user closed the terminal's window: the program gets SIGHUP, its input ends and its output is lost.
   * This does not kill the program, or wait for it to exit.
   */
  hangUp(): Promise<void> {
    return this.#step('Hang up', async () => {
      this.#engine.input.runningChild('hang up');
      this.#engine.supervisor.hangUp();
    });
  }

  /** Waits until the program has exited and all of its output is on the screen. */
  waitForExit(options: WaitOptions = {}): Promise<ExitStatus> {
    const { state } = this.#engine;
    return this.#step('Wait for the exit', async () => {
      const timeout = this.#engine.timeoutOf('waitForExit', options);
      await state.until(() => !state.program || state.ended, { timeout });
      if (!state.program?.exit) throw waitFailure(state, 'the exit', timeout);
      return state.program.exit;
    });
  }

  /** Waits for a screen that satisfies the predicate, and returns that screen. The predicate must not be async. */
  waitFor(predicate: (screen: Screen) => boolean, options: WaitOptions = {}): Promise<Screen> {
    const { state } = this.#engine;
    return this.#step('Wait for the screen', async () => {
      const timeout = this.#engine.timeoutOf('waitFor', options);
      if (typeof predicate !== 'function') {
        throw new TypeError(
          `waitFor takes a function of the screen, but got ${show(predicate)}. For text, use getByText(text).waitFor().`,
        );
      }
      let screen: Screen | undefined;
      const holds = (): boolean => {
        screen = state.screen();
        const result: unknown = predicate(screen);
        if (result instanceof Promise)
          throw new TypeError("waitFor's predicate is async, so it would always pass. Remove async.");
        return Boolean(result);
      };
      if ((await state.until(holds, { timeout, poll: true })) && screen) return screen;
      throw waitFailure(state, shorten(String(predicate).replace(/\s+/g, ' '), MAX_TITLE), timeout);
    });
  }

  /** Waits until the program has read its input and the screen has stopped changing. Masked areas may keep changing. */
  waitForStable(options: StableOptions = {}): Promise<void> {
    return this.#step('Wait for a stable screen', async () =>
      (await import('./rest/stable.js')).waitForStable(this.#engine, options),
    );
  }

  /**
   * Shows the screen in your own terminal and lets you type into the program. The test's timeout is suspended
   * meanwhile.
   */
  pause(): Promise<void> {
    const { host, state } = this.#engine;
    return this.#step(PAUSE_TITLE, () => host.pause(state));
  }

  /** Returns the current screen. With `scrollback`, it includes the rows that have scrolled off the top. */
  screen(options: { readonly scrollback?: boolean } = {}): Screen {
    checkKeys('screen', options, ['scrollback']);
    return this.#engine.current().look((state) => state.screen(options.scrollback));
  }

  /** Returns the images that are on the screen now, in reading order. */
  images(): TerminalImage[] {
    const { display, hints } = this.#engine.current();
    const { pictures } = display.screen();
    if (!pictures && hints.undrawnImage) throw new Error(`There are no images to list, but ${hints.undrawnImage}.`);
    return listImages(pictures ?? []);
  }

  /**
   * Returns the screens that the program has shown, in order: one at the end of each redraw, one before each point in a
   * redraw where text was erased or overwritten, and finally the current screen.
   */
  frames(options: SinceOptions = {}): Frame[] {
    checkKeys('frames', options, ['since']);
    const { history } = this.#engine.current();
    return framesOf(history.replay(), history.startOf(options.since).event);
  }

  /** Marks this point in the history, for the `since` option. The label shows in the report. */
  mark(label = ''): Mark {
    const { history } = this.#engine.current();
    this.#engine.log.dispatch({ type: 'mark', label: checkString('The label', label) });
    return history.latestMark;
  }

  /** Returns the recording so far in asciicast v2 format, with secrets hidden. */
  asciicast(): string {
    return formatRecording(this.#engine.current().redactor.recording(), { standard: true });
  }

  /** Draws the screen as a PNG, and writes it to `path` if one is given. */
  screenshot(options: { readonly path?: string } = {}): Promise<Buffer> {
    const { host, state, options: settings } = this.#engine;
    const { undrawnImage } = this.#engine.current().hints;
    return this.#step(undrawnImage ? `Screenshot (${undrawnImage})` : 'Screenshot', async () => {
      checkKeys('screenshot', options, ['path']);
      const png = await host.render(state.redactor.screen(this.screen()), settings.theme);
      if (options.path !== undefined) {
        await mkdir(dirname(options.path), { recursive: true });
        await writeFile(options.path, png);
      }
      return png;
    });
  }

  /**
   * Kills the program and every process that it started, and frees the pty. The screen and the history can still be
   * read.
   */
  close(): Promise<void> {
    return this.#engine.close();
  }

  /** Closes the terminal, for `await using`. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #step<T>(title: string, body: () => Promise<T>): Promise<T> {
    return this.#engine.step(this.#engine.stepTitle(title), body);
  }

  #reportFocus(final: 'I' | 'O'): Promise<void> {
    const { keySender, state } = this.#engine;
    return keySender.send(() => (state.display.modes.focusReporting ? [`\x1b[${final}`] : []));
  }
}
