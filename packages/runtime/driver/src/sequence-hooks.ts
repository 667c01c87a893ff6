import { escapeRegExp } from '#screen';
import { checkPattern, show } from '#values';

/** Gets the match. A string that it returns is sent to the program, in place of the terminal's own answer. */
// biome-ignore lint/suspicious/noConfusingVoidType: a handler with no return statement has to fit
export type SequenceHandler = (match: RegExpExecArray) => string | void | Promise<string | void>;

const WHOLE = /\x1b(?:\[[ -?]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[PX^_][^\x1b]*\x1b\\|[ -/]+[0-~]|[0-OQ-WYZ\\`-~])/g;
const UNFINISHED = /\x1b(?:\[[ -?]*|\][^\x07\x1b]*\x1b?|[PX^_][^\x1b]*\x1b?|[ -/]*)$/;
/** The emulator cuts a string at the same length. */
const MAX_SEQUENCE = 1_000_000;

interface Outlets {
  /** With `isAnswered`, the terminal is not to answer it too. */
  write(text: string, isAnswered: boolean): void;
  reply(text: string): void;
}

/** Shows the test each escape sequence before the emulator gets it, so that answers keep the order of the questions. */
export class SequenceHooks {
  /** The first that a handler threw. */
  error: Error | undefined;
  readonly #outlets: Outlets;
  readonly #hooks = new Set<{ readonly pattern: RegExp; readonly handler: SequenceHandler }>();
  /** The start of a sequence, which the emulator has had already. */
  #begun = '';

  constructor(outlets: Outlets) {
    this.#outlets = outlets;
  }

  get isActive(): boolean {
    return this.#hooks.size > 0;
  }

  add(given: string | RegExp, handler: SequenceHandler): () => void {
    const source = checkPattern('The pattern', given);
    if (typeof handler !== 'function') throw new TypeError(`The handler is ${show(handler)}; it must be a function.`);
    const pattern =
      typeof source === 'string'
        ? new RegExp(escapeRegExp(source))
        : new RegExp(source, source.flags.replace(/[gy]/g, ''));
    const hook = { pattern, handler };
    this.#hooks.add(hook);
    return () => {
      this.#hooks.delete(hook);
      if (!this.isActive) this.#begun = '';
    };
  }

  feed(output: string): void {
    const text = this.#begun + output;
    let written = this.#begun.length;
    let rest = 0;
    for (const { 0: sequence, index } of text.matchAll(WHOLE)) {
      rest = index + sequence.length;
      const matches = [...this.#hooks].map(({ pattern, handler }) => [handler, pattern.exec(sequence)] as const);
      if (!matches.some(([, match]) => match)) continue;
      this.#outlets.write(text.slice(written, index), false);
      const answers = matches.map(([handler, match]) => match && this.#call(handler, match));
      this.#outlets.write(text.slice(Math.max(written, index), rest), answers.includes(true));
      written = rest;
    }
    this.#outlets.write(text.slice(written), false);
    const begun = UNFINISHED.exec(text.slice(rest))?.[0] ?? '';
    this.#begun = begun.length > MAX_SEQUENCE ? '' : begun;
  }

  /** Gives whether it has answered. */
  #call(handler: SequenceHandler, match: RegExpExecArray): boolean {
    const answer = (result: unknown): boolean => {
      if (typeof result === 'string' && result !== '') this.#outlets.reply(result);
      return typeof result === 'string';
    };
    const fail = (cause: unknown): false => {
      this.error ??= new Error(`A handler of onSequence failed: ${cause instanceof Error ? cause.message : cause}`, {
        cause,
      });
      return false;
    };
    try {
      const result = handler(match);
      if (result instanceof Promise) result.then(answer, fail);
      return answer(result);
    } catch (error) {
      return fail(error);
    }
  }
}
