import type { Clock } from '#recording';
import { checkKeys } from '#values';

/** One call of a stub or one request to the server, as the report shows it. Times are in milliseconds since 1970. */
export interface Exchange {
  readonly kind: 'stub' | 'request';
  readonly title: string;
  readonly from: number;
  to: number;
  outcome: string;
  readonly details: Record<string, string>;
}

/** The options of a stub or a route. */
export interface UseOptions {
  /** Allows the stub or route to go unused. Otherwise the test fails if it is never used. */
  readonly optional?: boolean;
}

/**
 * The length at which a detail stops growing, to bound memory. It is more than the report shows, so that the report can
 * hide secrets before it shortens the text.
 */
const MAX_KEPT = 1024 * 1024;

/** Returns an error with a new message and the stack frames of the original error. */
export function errorAt(original: unknown, message: string): Error {
  const frames = original instanceof Error ? (original.stack?.match(/\n +at .*/g) ?? []) : [];
  return Object.assign(new Error(message), { stack: `Error: ${message}${frames.join('')}` });
}

export function addDetail({ details }: Exchange, name: string, text: string): void {
  const before = details[name] ?? '';
  if (text === '' || before.length > MAX_KEPT) return;
  details[name] = before + text;
}

/**
 * Records the calls of a test's stubs and the requests to its server, and collects the errors that must fail the test.
 */
export class ExchangeLog {
  readonly exchanges: Exchange[] = [];
  readonly #errors: Error[] = [];
  /**
   * The error to report for each stub or route if it goes unused. The key is the message, which has the name, so a
   * replaced stub or route is checked only once.
   */
  readonly #required = new Map<string, Error | undefined>();
  readonly #used = new Set<string>();
  readonly #clock: Clock;
  #closed = false;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  begin(kind: Exchange['kind'], title: string): Exchange {
    const now = this.#clock.date();
    const exchange = { kind, title, from: now, to: now, outcome: 'unfinished', details: {} };
    this.exchanges.push(exchange);
    return exchange;
  }

  end(exchange: Exchange, outcome: string): void {
    if (exchange.outcome === 'unfinished') Object.assign(exchange, { to: this.#clock.date(), outcome });
  }

  /**
   * Requires a stub or route to be used, and returns the function that marks it as used. The error's stack points at
   * the caller of `declarer`.
   */
  expectUse(options: UseOptions, message: string, declarer: (...args: never[]) => unknown): () => void {
    checkKeys(declarer.name, options, ['optional']);
    const error = new Error(`${message} If that is fine, pass { optional: true }.`);
    Error.captureStackTrace(error, declarer);
    this.#required.set(message, options.optional ? undefined : error);
    return () => this.#used.add(message);
  }

  fail(what: string, thrown?: unknown): void {
    // Errors after the close are ignored, because the teardown itself causes them in handlers that are still waiting.
    if (this.#closed) return;
    const message = thrown === undefined ? what : `${what}: ${thrown instanceof Error ? thrown.message : thrown}`;
    this.#errors.push(errorAt(thrown, message));
  }

  /** Stops collecting errors, and returns the reasons to fail the test. */
  close(): { errors: Error[]; unused: Error[] } {
    this.#closed = true;
    const unused = [...this.#required].flatMap(([message, error]) =>
      error && !this.#used.has(message) ? [error] : [],
    );
    return { errors: this.#errors, unused };
  }
}
