import type { DesktopEffects } from '#emulator';
import { checkKeys } from '#values';
import type { SecretOptions } from './options.js';
import type { TerminalEngine } from './terminal-engine.js';

/** The terminal's own clipboard, which programs use through OSC 52. It is separate from the machine's clipboard. */
export class Clipboard {
  readonly #engine: TerminalEngine;
  readonly #desktopEffects: DesktopEffects;

  /** @internal */
  constructor(engine: TerminalEngine) {
    this.#engine = engine;
    this.#desktopEffects = engine.emulator.desktopEffects;
  }

  /** Returns the text on the clipboard now. To wait for the program to copy something, use `toHaveClipboard`. */
  async read(): Promise<string> {
    this.#engine.current().desktopEffects('clipboard');
    return this.#desktopEffects.clipboard;
  }

  /** Puts text on the clipboard, where the program can read it. */
  write(text: string, options: SecretOptions = {}): Promise<void> {
    return this.#engine.textStep('Copy', text, options, async () => {
      checkKeys('write', options, ['secret']);
      this.#engine.current().desktopEffects('clipboard');
      this.#desktopEffects.clipboard = text;
    });
  }
}
