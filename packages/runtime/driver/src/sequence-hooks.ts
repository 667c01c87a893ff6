import { escapeRegExp } from '#screen';
import { checkPattern, show } from '#values';
import { isQuery } from './state/unanswered.js';

/**
 * Receives the match of the pattern in an escape sequence. If the handler returns a string, that is sent to the program
 * instead of the terminal's own reply. Until an async handler is done, that reply and all later ones wait.
 */
// biome-ignore lint/suspicious/noConfusingVoidType: a handler with no return statement has to fit
export type SequenceHandler = (match: RegExpExecArray) => string | void | Promise<string | void>;

const COMPLETE =
  /\x1b(?:\[[ -?]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[PX^_][^\x1b]*\x1b\\|[ -/]+[0-~]|[0-OQ-WYZ\\`-~])/g;
const UNFINISHED = /\x1b(?:\[[ -?]*|\][^\x07\x1b]*\x1b?|[PX^_][^\x1b]*\x1b?|[ -/]*)$/;
/** The longest unfinished sequence that is kept, in characters. The emulator has the same limit. */
const MAX_SEQUENCE = 1_000_000;

interface HookCallbacks {
  /** Passes output on to the emulator. */
  write(text: string): void;
  /** Passes a sequence on to the emulator, and returns the emulator's answer in place of sending it. */
  ask(sequence: string): string;
  /** Sends an answer. Later answers wait for a promised one. */
  reply(text: string | Promise<string>): void;
}

/** What a handler returned: its answer, or undefined if it leaves the answer to the terminal. */
type Decision = string | undefined;

const answerOf = (decisions: readonly Decision[], own: string): string =>
  decisions.some((decision) => decision !== undefined) ? decisions.join('') : own;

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
      this.#callbacks.write(text.slice(written, index));
      const decisions = matches.map(([handler, match]) => (match ? this.#call(handler, match) : undefined));
      this.#answer(sequence, decisions, this.#callbacks.ask(text.slice(Math.max(written, index), rest)));
      written = rest;
    }
    this.#callbacks.write(text.slice(written));
    const unfinished = UNFINISHED.exec(text.slice(rest))?.[0] ?? '';
    this.#unfinished = unfinished.length > MAX_SEQUENCE ? '' : unfinished;
  }

  #answer(sequence: string, decisions: readonly (Decision | Promise<Decision>)[], own: string): void {
    const { reply } = this.#callbacks;
    const made = decisions.filter((decision) => typeof decision === 'string');
    const promised = decisions.filter((decision) => decision instanceof Promise);
    const isDecided = made.length > 0 || promised.length === 0;
    if (isDecided) reply(answerOf(made, own));
    if (promised.length === 0) return;
    const later = Promise.all(promised).then((all) => answerOf(all, isDecided ? '' : own));
    // A handler that only watches a sequence, to which no answer is due, must not hold up the answers to others.
    if (!isDecided && (own || isQuery(sequence))) reply(later);
    else void later.then(reply);
  }

  #call(handler: SequenceHandler, match: RegExpExecArray): Decision | Promise<Decision> {
    const decide = (result: unknown): Decision => (typeof result === 'string' ? result : undefined);
    const fail = (cause: unknown): undefined => {
      this.error ??= new Error(`A handler of onSequence failed: ${cause instanceof Error ? cause.message : cause}`, {
        cause,
      });
    };
    try {
      const result = handler(match);
      return result instanceof Promise ? result.then(decide, fail) : decide(result);
    } catch (error) {
      return fail(error);
    }
  }
}
