import type { Input, OutputName } from '#platform';
import { checkString } from '#values';
import type { Session } from './session.js';
import { Handle, TARGET } from './subject.js';

/** The stdout or stderr of the latest `spawn`, when it was sent to a pipe or a file. */
export class OutputStream extends Handle {
  /** Which of the two it is. */
  readonly name: OutputName;

  /** @internal */
  constructor(session: Session, name: OutputName) {
    super({ session, stream: name });
    this.name = name;
  }

  /** All that has been written so far, as UTF-8 with its line ends kept. */
  text(): string {
    return this.bytes().toString();
  }

  /** The same, byte for byte. */
  bytes(): Buffer {
    return Buffer.from(this[TARGET].session.current().capture(this.name).bytes());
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
      await this.#session.input.untilTaken(pipe);
    });
  }

  /** Closes the pipe, so that the program reads the end of its input. */
  end(): Promise<void> {
    return this.#session.step('Close stdin', async () => this.#pipe().end());
  }

  #pipe(): Input {
    const { stdin } = this.#session.input.runningChild('use stdin');
    if (!stdin) throw new Error("stdin is not a pipe. Spawn with { stdin: 'pipe' }, or use type() for the terminal.");
    return stdin;
  }
}
