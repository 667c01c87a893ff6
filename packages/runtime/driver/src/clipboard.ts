import type { Asides } from '#emulator';
import { checkKeys } from '#values';
import type { SecretOptions } from './options.js';
import type { Session } from './session.js';

/** The terminal's own clipboard, which programs reach with OSC 52. It is never the machine's. */
export class Clipboard {
  readonly #session: Session;
  readonly #asides: Asides;

  /** @internal */
  constructor(session: Session) {
    this.#session = session;
    this.#asides = session.emulator.asides;
  }

  /** What it holds now. To wait for a copy, use `toHaveClipboard`. */
  async read(): Promise<string> {
    this.#session.current().asides('a clipboard');
    return this.#asides.clipboard;
  }

  /** Puts text there, for the program to ask for. */
  write(text: string, options: SecretOptions = {}): Promise<void> {
    return this.#session.enter('Copy', text, options, async () => {
      checkKeys('write', options, ['secret']);
      this.#session.current().asides('a clipboard');
      this.#asides.clipboard = text;
    });
  }
}
