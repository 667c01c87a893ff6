import type { DesktopEffects } from '#emulator';
import { checkKeys } from '#values';
import type { SecretOptions } from './options.js';
import type { TerminalEngine } from './terminal-engine.js';

/** The terminal's own clipboard, which programs reach with OSC 52. It is never the machine's. */
export class Clipboard {
  readonly #engine: TerminalEngine;
  readonly #desktopEffects: DesktopEffects;

  /** @internal */
  constructor(engine: TerminalEngine) {
    this.#engine = engine;
    this.#desktopEffects = engine.emulator.desktopEffects;
  }

  /** What it holds now. To wait for a copy, use `toHaveClipboard`. */
  async read(): Promise<string> {
    this.#engine.current().desktopEffects('a clipboard');
    return this.#desktopEffects.clipboard;
  }

  /** Puts text there, for the program to ask for. */
  write(text: string, options: SecretOptions = {}): Promise<void> {
    return this.#engine.enter('Copy', text, options, async () => {
      checkKeys('write', options, ['secret']);
      this.#engine.current().desktopEffects('a clipboard');
      this.#desktopEffects.clipboard = text;
    });
  }
}
