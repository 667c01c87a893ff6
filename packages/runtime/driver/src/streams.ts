import type { OutputName, ProgramInput } from '#platform';
import { checkString } from '#values';
import { Handle, TARGET } from './subject.js';
import type { TerminalEngine } from './terminal-engine.js';

/** The stdout or stderr of the latest `spawn`, when it was sent to a pipe or a file. */
export class OutputStream extends Handle {
  /** Which of the two it is. */
  readonly name: OutputName;

  /** @internal */
  constructor(engine: TerminalEngine, name: OutputName) {
    super({ engine, stream: name });
    this.name = name;
  }

  /** All that has been written so far, as UTF-8 with its line ends kept. */
  text(): string {
    return this.bytes().toString();
  }

  /** The same, byte for byte. */
  bytes(): Buffer {
    return Buffer.from(this[TARGET].engine.current().capture(this.name).bytes());
  }
}

/** The stdin of the latest `spawn`, when it is `'pipe'`. */
export class InputStream {
  readonly #engine: TerminalEngine;

  /** @internal */
  constructor(engine: TerminalEngine) {
    this.#engine = engine;
  }

  /** Writes text into the pipe. */
  write(text: string): Promise<void> {
    return this.#engine.step('Write to stdin', async () => {
      const pipe = this.#pipe();
      pipe.write(Buffer.from(checkString('The text', text)));
      await this.#engine.input.untilTaken(pipe);
    });
  }

  /** Closes the pipe, so that the program reads the end of its input. */
  end(): Promise<void> {
    return this.#engine.step('Close stdin', async () => this.#pipe().end());
  }

  #pipe(): ProgramInput {
    const { stdin } = this.#engine.input.runningChild('use stdin');
    if (!stdin) throw new Error("stdin is not a pipe. Spawn with { stdin: 'pipe' }, or use type() for the terminal.");
    return stdin;
  }
}
