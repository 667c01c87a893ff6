import type { OutputName, ProgramInput } from '#platform';
import { checkString } from '#values';
import { Handle, TARGET } from './subject.js';
import type { TerminalEngine } from './terminal-engine.js';

/** The stdout or stderr of the latest `spawn`, when it was sent to a pipe or a file. */
export class OutputStream extends Handle {
  /** The stream's name, `stdout` or `stderr`. */
  readonly name: OutputName;

  /** @internal */
  constructor(engine: TerminalEngine, name: OutputName) {
    super({ engine, stream: name });
    this.name = name;
  }

  /** Returns everything written so far, decoded as UTF-8. Line endings are unchanged. */
  text(): string {
    return this.bytes().toString();
  }

  /** Returns everything written so far, as bytes. */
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
