import { Emulator } from '#emulator';
import { Log } from '#log';
import type { Query } from '#screen';
import { checkDuration, checkKeys } from '#values';
import type { Host } from './host.js';
import { InputChannel } from './input/channel.js';
import { Pointer } from './input/pointer.js';
import { Typist } from './input/typist.js';
import type { ResolvedOptions, WaitOptions } from './options.js';
import { Supervisor } from './process/supervisor.js';
import { SHELL_OSC } from './shell/setups.js';
import { Shell } from './shell/shell.js';
import { TerminalState } from './state/state.js';
import { letOthersRun } from './waits.js';

/** Wires up the parts of one terminal: the supervisor writes the log, and the state follows it. */
export class Session {
  readonly host: Host;
  readonly options: ResolvedOptions;
  readonly log: Log;
  readonly supervisor: Supervisor;
  readonly state: TerminalState;
  readonly input: InputChannel;
  readonly typist: Typist;
  readonly pointer: Pointer;
  readonly shell: Shell;
  #closing: Promise<void> | undefined;

  constructor(options: ResolvedOptions, host: Host) {
    const { cols, rows, scrollback, theme } = options;
    for (const secret of options.secrets) host.secrets.add(secret);
    const log = new Log({ cols, rows, scrollback, theme }, host.clock, options.maxRecordingBytes);
    const supervisor = new Supervisor(log, options, host);
    // Not left until the program is starting: its first query of the terminal may have a short time-out.
    const emulator = new Emulator(options);
    emulator.answerQueries((text) => supervisor.reply(text));
    log.subscribe((event) => emulator.apply(event));
    this.host = host;
    this.options = options;
    this.log = log;
    this.supervisor = supervisor;
    this.state = new TerminalState(log, emulator, supervisor, host.secrets, () => log.dispatch({ type: 'look' }));
    this.input = new InputChannel(supervisor, this.state, options.timeout);
    this.typist = new Typist(log, supervisor, this.state, this.input);
    this.pointer = new Pointer(emulator, this.input, this.typist);
    this.shell = new Shell(supervisor, this.state, this.typist);
    emulator.onCommand(SHELL_OSC, (report) => this.shell.hear(report));
  }

  /** The state, with all that the program has written by now. */
  current(): TerminalState {
    this.supervisor.drain();
    return this.state;
  }

  step<T>(title: string, body: () => Promise<T>, query?: Query): Promise<T> {
    return this.host.step(title, () => body().finally(letOthersRun), { state: this.state, query });
  }

  /** A step that starts a program. Assertions wait for it, or one after a forgotten `await` would judge the last program. */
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

  /** `why` is told to whatever is still waiting. */
  close(why = 'the terminal was closed'): Promise<void> {
    this.#closing ??= this.supervisor.close(why).finally(() => this.host.closed?.());
    return this.#closing;
  }
}
