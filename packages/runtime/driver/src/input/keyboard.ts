import { isMultiplexer } from '#emulator';
import { checkDuration, checkKeys, quote, shorten } from '#values';
import type { SecretOptions } from '../options.js';
import type { TerminalEngine } from '../terminal-engine.js';
import { encodeEvent, encodeKey, encodeTyped, lostModifiers, modifiersOf } from './encode.js';
import { type Chord, type Key, type KeyEvent, parseChord } from './key-names.js';
import { asVt220 } from './xterm-keys.js';

/** The options for typing text. */
export interface TypeOptions extends SecretOptions {
  /**
   * The delay between keys in milliseconds, for a program that measures their timing. Keys arrive one by one even
   * without a delay.
   */
  readonly delay?: number;
}

/** The options for pressing several keys. */
export interface PressOptions {
  /** Sends the keys in one read, as they arrive after fast typing or over a slow link. */
  readonly together?: boolean;
}

/** The keyboard. Keys are sent in the encoding that the program chose. */
export class Keyboard {
  readonly #engine: TerminalEngine;
  /** The keys that are held down, indexed by key code. Each has the name that the test used for it. */
  readonly #held = new Map<string, readonly [string, Key]>();

  /** @internal */
  constructor(engine: TerminalEngine) {
    this.#engine = engine;
  }

  /**
   * Presses a key and holds it down. A second call sends a repeat. A held modifier applies to later keys and clicks.
   */
  down(key: string): Promise<void> {
    return this.#step('Key down', key, () => this.#sendDownOrUp(key, true));
  }

  /** Releases a key. The program is notified only if it has asked for releases through the kitty keyboard protocol. */
  up(key: string): Promise<void> {
    return this.#engine.step(`Key up ${key}`, () => this.#sendDownOrUp(key, false));
  }

  /**
   * Presses and releases a key by its Playwright name, such as `Enter`, `ArrowDown`, `q` or `Control+C`, or several keys
   * in turn.
   */
  press(key: string | readonly string[], options: PressOptions = {}): Promise<void> {
    const keys: readonly string[] = Array.isArray(key) ? key : [key];
    const send = async (): Promise<void> => {
      checkKeys('press', options, ['together'], new Set(['together']));
      if (keys.length === 0) throw new TypeError('press got an empty list of keys.');
      // The names are parsed first, so that a misspelt key is the reported error even if the program has exited.
      for (const each of keys) parseChord(each);
      for (const read of options.together ? [keys] : keys.map((each) => [each]))
        await this.#engine.keySender.send(() => [read.map((each) => this.#encodePress(each)).join('')]);
    };
    if (!Array.isArray(key)) return this.#step('Press', key as string, send);
    const title = `Press ${keys.join(', ')}${options?.together ? ' together' : ''}`;
    return this.#engine.step(this.#engine.stepTitle(title), send);
  }

  #encodePress(key: string): string {
    const text = this.#forProfile(encodeKey(key, this.#engine.state.display.modes, this.#engine.heldModifiers));
    if (!text && !parseChord(key).key.modifier)
      throw new Error(
        `${key} sends nothing unless the program turns on the kitty keyboard protocol, as it may with profile: 'modern'.`,
      );
    this.#hintAtLostModifiers(key);
    return text;
  }

  #forProfile(text: string): string {
    return isMultiplexer(this.#engine.state.display.profile) ? asVt220(text) : text;
  }

  /** Types text key by key, ignoring any modifiers that are held down. A line break is sent as Enter. */
  type(text: string, options: TypeOptions = {}): Promise<void> {
    return this.#engine.textStep('Type', text, options, () => this.typeKeys(text, options));
  }

  /** @internal */
  typeKeys(text: string, options: TypeOptions): Promise<void> {
    checkKeys('type', options, ['delay', 'secret']);
    const { keySender, state } = this.#engine;
    const characters = [...text.replace(/\r?\n/g, '\r')];
    const keys = (): string[] => characters.map((character) => encodeTyped(character, state.display.modes));
    return keySender.send(keys, { pause: checkDuration('delay', options.delay ?? 0), typed: characters });
  }

  async #sendDownOrUp(name: string, isDown: boolean): Promise<void> {
    const { keySender, state } = this.#engine;
    if (parseChord(name).named.length > 0)
      throw new TypeError(`${quote(shorten(name, 40))} is several keys. Hold each with a call of its own.`);
    await keySender.send(() => {
      const chord = parseChord(name, this.#engine.heldModifiers);
      const type = this.#updateHeldKeys(name, chord, isDown);
      if (isDown) this.#hintAtLostModifiers(name);
      const modifiers = this.#engine.heldModifiers | chord.implied;
      return type ? [this.#forProfile(encodeEvent({ key: chord.key, modifiers, type }, state.display.modes))] : [];
    });
  }

  #updateHeldKeys(name: string, { key }: Chord, isDown: boolean): KeyEvent['type'] | undefined {
    const id = `${key.code}${key.final}`;
    const wasDown = this.#held.delete(id);
    if (isDown) this.#held.set(id, [name, key]);
    this.#engine.heldModifiers = modifiersOf([...this.#held.values()].map(([, each]) => each));
    if (isDown) return wasDown ? 'repeat' : 'press';
    return wasDown ? 'release' : undefined;
  }

  #lostModifiers(key: string): string[] {
    return lostModifiers(key, this.#engine.state.display.modes, [...this.#held.values()]);
  }

  #hintAtLostModifiers(key: string): void {
    const lost = this.#lostModifiers(key);
    if (lost.length > 0) this.#engine.state.hints.lostModifiers(key, lost);
  }

  #step(verb: string, key: string, body: () => Promise<void>): Promise<void> {
    const engine = this.#engine;
    let lost: string[] = [];
    try {
      const hasModifiers = key.includes('+') || this.#held.size > 0;
      if (hasModifiers) engine.supervisor.drain();
      if (hasModifiers) lost = this.#lostModifiers(key);
    } catch {
      // The step itself reports a key that does not exist.
    }
    const remark =
      lost.length > 0 ? ` (sent without ${lost.join(' and ')}, in the '${engine.options.profile}' profile)` : '';
    return engine.step(`${verb} ${key}${remark}`, body);
  }
}
