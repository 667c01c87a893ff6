import { checkString } from '#values';
import type { Capture } from './capture.js';
import type { Target } from './host.js';
import { TARGET } from './locators/locator.js';
import type { Input, OutputName } from './platform/platform.js';
import type { Session } from './session.js';

/** The stdout or stderr of the latest `spawn`, when it was sent to a pipe or a file. */
export class OutputStream {
  /** @internal */
  readonly [TARGET]: Target;
  /** Which of the two it is. */
  readonly name: OutputName;

  /** @internal */
  constructor(session: Session, name: OutputName) {
    this[TARGET] = { session };
    this.name = name;
  }

  /** All that has been written so far, as UTF-8 with its line ends kept. */
  text(): string {
    return this.bytes().toString();
  }

  /** The same, byte for byte. */
  bytes(): Buffer {
    this[TARGET].session.pump();
    return Buffer.from(this.capture().bytes());
  }

  /** @internal */
  capture(): Capture {
    const { program, options } = this[TARGET].session;
    const capture = program?.captures[this.name];
    if (!capture) {
      throw new Error(
        `${this.name} is not redirected. Spawn with { ${this.name}: 'pipe' }, or assert on the terminal itself.`,
      );
    }
    if (capture.overflowed) {
      throw new Error(
        `${this.name} is truncated: it passed ${options.maxRecordingBytes} bytes. Raise maxRecordingBytes.`,
      );
    }
    return capture;
  }
}

/** The stdin of the latest `spawn`, when it is `'pipe'`. */
export class InputStream {
  readonly #session: Session;

  /** @internal */
  constructor(session: Session) {
    this.#session = session;
  }

  /** Writes text into the pipe. */
  write(text: string): Promise<void> {
    return this.#session.step('Write to stdin', async () => {
      const pipe = this.#pipe();
      pipe.write(Buffer.from(checkString('The text', text)));
      await this.#session.untilTaken(pipe);
    });
  }

  /** Closes the pipe, so that the program reads the end of its input. */
  end(): Promise<void> {
    return this.#session.step('Close stdin', async () => this.#pipe().end());
  }

  #pipe(): Input {
    const { stdin } = this.#session.runningChild('use stdin');
    if (!stdin) throw new Error("stdin is not a pipe. Spawn with { stdin: 'pipe' }, or use type() for the terminal.");
    return stdin;
  }
}
