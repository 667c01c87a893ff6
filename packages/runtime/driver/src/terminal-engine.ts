import { Emulator } from '#emulator';
import { Log } from '#recording';
import type { Query } from '#screen';
import { checkDuration, checkKeys, checkString, quote, shorten } from '#values';
import type { ProgramControl } from './control/control.js';
import type { TerminalHost } from './host.js';
import { readImageFile } from './image-files.js';
import { InputChannel } from './input/channel.js';
import { KeySender } from './input/key-sender.js';
import { Pointer } from './input/pointer.js';
import { type ResolvedOptions, type SecretOptions, screenSizeFor, type WaitOptions } from './options.js';
import { Supervisor } from './process/supervisor.js';
import { SequenceHooks } from './sequence-hooks.js';
import { SHELL_OSC } from './shell/setups.js';
import { Shell } from './shell/shell.js';
import { TerminalState } from './state/state.js';
import { letOthersRun } from './waits.js';

export const MAX_TITLE = 120;
export const PAUSE_TITLE = 'Pause';

/**
 * Connects the parts of one terminal. The supervisor writes events to the log, and the emulator and the state subscribe
 * to it.
 */
export class TerminalEngine {
  readonly host: TerminalHost;
  readonly options: ResolvedOptions;
  readonly log: Log;
  readonly supervisor: Supervisor;
  readonly state: TerminalState;
  readonly input: InputChannel;
  readonly keySender: KeySender;
  /** The modifier keys that are held down, as a bit mask. */
  heldModifiers = 0;
  readonly emulator: Emulator;
  readonly hooks: SequenceHooks;
  readonly pointer: Pointer;
  readonly shell: Shell;
  /** False for one of the many runs that the report is not to show. */
  isRecorded = true;
  #control: Promise<ProgramControl> | undefined;
  #closing: Promise<void> | undefined;
  #skipsSteps = false;

  constructor(options: ResolvedOptions, host: TerminalHost) {
    const { scrollback, theme, profile, traits } = options;
    const size = screenSizeFor(options);
    for (const secret of options.secrets) host.secrets.add(secret);
    const log = new Log({ ...size, scrollback, theme, profile, traits }, host.clock, options.maxRecordingBytes);
    const supervisor = new Supervisor(log, options, host, () => this.loadControl());
    // The emulator is created now, and not when a program starts, because the program's first query of the terminal may
    // have a short timeout.
    const emulator = new Emulator(log.header, (path, isTemporary) => {
      const text = readImageFile(path, isTemporary);
      log.dispatch({ type: 'file', text });
      return text;
    });
    supervisor.cursor = () => ({ row: emulator.cells.position.y, col: emulator.cells.position.x });
    this.emulator = emulator;
    this.hooks = this.#connectEmulator(log, supervisor);
    this.host = host;
    this.options = options;
    this.log = log;
    this.supervisor = supervisor;
    this.state = new TerminalState(log, emulator, supervisor, host.secrets, () => log.dispatch({ type: 'look' }));
    this.input = new InputChannel(supervisor, this.state, options.timeout);
    this.keySender = new KeySender(log, supervisor, this.state, this.input);
    this.pointer = new Pointer(emulator, this.input, this.keySender, () => this.heldModifiers);
    this.shell = new Shell(supervisor, this.state, this.keySender);
    emulator.onOsc(SHELL_OSC, (report) => this.shell.handleReport(report));
  }

  /**
   * Feeds the log's events to the emulator, through the `onSequence` handlers, and sends the replies to the program.
   */
  #connectEmulator(log: Log, supervisor: Supervisor): SequenceHooks {
    const { emulator } = this;
    let heldBack: string[] | undefined;
    const hooks = new SequenceHooks({
      reply: (text) => supervisor.answers.add(text),
      write: (text) => emulator.write(text),
      ask(sequence) {
        const own: string[] = [];
        heldBack = own;
        emulator.write(sequence);
        heldBack = undefined;
        return own.join('');
      },
    });
    emulator.answerQueries((text) => (heldBack ? heldBack.push(text) : supervisor.answers.add(text)));
    log.subscribe((event) =>
      event.type === 'output' && hooks.isActive ? hooks.feed(event.text) : emulator.apply(event),
    );
    return hooks;
  }

  loadControl(): Promise<ProgramControl> {
    this.#control ??= import('./control/control.js').then(({ ProgramControl }) => {
      const control = new ProgramControl(this);
      this.supervisor.hooks = control;
      return control;
    });
    return this.#control;
  }

  /** Reads any pending output from the program, and returns the updated state. */
  current(): TerminalState {
    this.supervisor.drain();
    return this.state;
  }

  step<T>(title: string, body: () => Promise<T>, query?: Query): Promise<T> {
    if (this.#skipsSteps || !this.isRecorded) return body();
    return this.host.step(title, () => body().finally(letOthersRun), { state: this.state, query });
  }

  /** Runs a call without recording it as a step of the test. This is for what a person does during a pause. */
  withoutSteps<T>(call: () => T): T {
    this.#skipsSteps = true;
    try {
      return call();
    } finally {
      this.#skipsSteps = false;
    }
  }

  /** Hides secrets in a step's title, and shortens it. Use this for any title that includes text from the test. */
  stepTitle(text: string): string {
    return shorten(this.host.secrets.blank(text), MAX_TITLE);
  }

  /** Runs a step that enters text. With `secret`, the text is registered as a secret before the step gets its title. */
  textStep(verb: string, text: string, options: SecretOptions, body: () => Promise<void>): Promise<void> {
    if (options?.secret) this.host.secrets.add(String(text), { typed: true });
    return this.step(this.stepTitle(text === '' ? verb : `${verb} ${quote(String(text))}`), async () => {
      checkString('The text', text);
      await body();
    });
  }

  /**
   * Runs a step that starts a program. Assertions wait for this step, because after a forgotten `await` they would
   * otherwise check the previous program.
   */
  startStep(title: string, body: () => Promise<void>): Promise<void> {
    const work = this.step(title, body);
    const started = work.catch(() => {});
    this.state.pendingStart = started;
    return work.finally(() => {
      if (this.state.pendingStart === started) this.state.pendingStart = undefined;
    });
  }

  timeoutOf(owner: string, options: WaitOptions, ...otherKeys: string[]): number {
    checkKeys(owner, options, ['timeout', ...otherKeys]);
    return checkDuration('timeout', options.timeout ?? this.options.timeout);
  }

  /** Closes the terminal. `why` appears in the error of any wait that is still pending. */
  close(why = 'the terminal was closed'): Promise<void> {
    this.#closing ??= this.supervisor
      .close(why)
      .finally(() => this.host.closed?.())
      .then(() => this.hooks.error && Promise.reject(this.hooks.error));
    return this.#closing;
  }
}
