import type { Clock } from '#recording';
import { checkKeys } from '#values';

/** One call of a stub or request to the server, for the report. Times are in milliseconds since 1970. */
export interface Exchange {
  readonly kind: 'stub' | 'request';
  readonly title: string;
  readonly from: number;
  to: number;
  outcome: string;
  readonly details: Record<string, string>;
}

/** Whether leaving a stub or route unused is fine. */
export interface UseOptions {
  /** Without this, the test fails if it is never used. */
  readonly optional?: boolean;
}

/** Bounds memory. It is more than the report shows, so that the cut there can be made after secrets are blanked. */
const MAX_KEPT = 1024 * 1024;

/** A new message at the place where another error was thrown. */
export function errorAt(original: unknown, message: string): Error {
  const frames = original instanceof Error ? (original.stack?.match(/\n +at .*/g) ?? []) : [];
  return Object.assign(new Error(message), { stack: `Error: ${message}${frames.join('')}` });
}

export function addDetail({ details }: Exchange, name: string, text: string): void {
  const before = details[name] ?? '';
  if (text === '' || before.length > MAX_KEPT) return;
  details[name] = before + text;
}

/** What a test's stubs and server did, and what about that must fail the test. */
export class ExchangeLog {
  readonly exchanges: Exchange[] = [];
  readonly #errors: Error[] = [];
  /** By what they say, so that a stub or route which is replaced is judged once, by its name. */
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

  /** Gives the function to call on use. The error points at the caller of `declarer`. */
  expectUse(options: UseOptions, message: string, declarer: (...args: never[]) => unknown): () => void {
    checkKeys(declarer.name, options, ['optional']);
    const error = new Error(`${message} If that is fine, pass { optional: true }.`);
    Error.captureStackTrace(error, declarer);
    this.#required.set(message, options.optional ? undefined : error);
    return () => this.#used.add(message);
  }

  fail(what: string, thrown?: unknown): void {
    // Handlers that are still waiting get errors from the teardown itself.
    if (this.#closed) return;
    const message = thrown === undefined ? what : `${what}: ${thrown instanceof Error ? thrown.message : thrown}`;
    this.#errors.push(errorAt(thrown, message));
  }

  /** Gives the reasons to fail the test. */
  close(): { errors: Error[]; unused: Error[] } {
    this.#closed = true;
    const unused = [...this.#required].flatMap(([message, error]) =>
      error && !this.#used.has(message) ? [error] : [],
    );
    return { errors: this.#errors, unused };
  }
}
