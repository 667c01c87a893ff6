import { escapeRegExp } from '#screen';
import { checkPattern, show } from '#values';

/**
 * Receives the match of the pattern in an escape sequence. If the handler returns a string, that is sent to the program
 * instead of the terminal's own reply.
 */
// biome-ignore lint/suspicious/noConfusingVoidType: a handler with no return statement has to fit
export type SequenceHandler = (match: RegExpExecArray) => string | void | Promise<string | void>;

const COMPLETE =
  /\x1b(?:\[[ -?]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[PX^_][^\x1b]*\x1b\\|[ -/]+[0-~]|[0-OQ-WYZ\\`-~])/g;
const UNFINISHED = /\x1b(?:\[[ -?]*|\][^\x07\x1b]*\x1b?|[PX^_][^\x1b]*\x1b?|[ -/]*)$/;
/** The longest unfinished sequence that is kept, in characters. The emulator has the same limit. */
const MAX_SEQUENCE = 1_000_000;

interface HookCallbacks {
  /**
   * Passes output on to the emulator. If `isAnswered` is true, a handler has replied, and the emulator must not reply
   * too.
   */
  write(text: string, isAnswered: boolean): void;
  reply(text: string): void;
}

/**
 * Runs the handlers of `onSequence`. They see each escape sequence just before the emulator does, so that replies are
 * sent in the order of the queries.
 */
export class SequenceHooks {
  /** The first error that a handler threw. */
  error: Error | undefined;
  readonly #callbacks: HookCallbacks;
  readonly #hooks = new Set<{ readonly pattern: RegExp; readonly handler: SequenceHandler }>();
  /** The start of a sequence that the last read cut off. It has already been passed to the emulator. */
  #unfinished = '';

  constructor(callbacks: HookCallbacks) {
    this.#callbacks = callbacks;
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
      if (!this.isActive) this.#unfinished = '';
    };
  }

  feed(output: string): void {
    const text = this.#unfinished + output;
    let written = this.#unfinished.length;
    let rest = 0;
    for (const { 0: sequence, index } of text.matchAll(COMPLETE)) {
      rest = index + sequence.length;
      const matches = [...this.#hooks].map(({ pattern, handler }) => [handler, pattern.exec(sequence)] as const);
      if (!matches.some(([, match]) => match)) continue;
      this.#callbacks.write(text.slice(written, index), false);
      const answers = matches.map(([handler, match]) => match && this.#call(handler, match));
      this.#callbacks.write(text.slice(Math.max(written, index), rest), answers.includes(true));
      written = rest;
    }
    this.#callbacks.write(text.slice(written), false);
    const unfinished = UNFINISHED.exec(text.slice(rest))?.[0] ?? '';
    this.#unfinished = unfinished.length > MAX_SEQUENCE ? '' : unfinished;
  }

  /** Calls a handler, and returns true if the handler replied synchronously. */
  #call(handler: SequenceHandler, match: RegExpExecArray): boolean {
    const answer = (result: unknown): boolean => {
      if (typeof result === 'string' && result !== '') this.#callbacks.reply(result);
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
