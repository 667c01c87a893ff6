import type { OutputName } from '#platform';
import type { Query } from '#screen';
import { refuseAsText, show } from '#values';
import type { LaunchContext } from './launch/launch-context.js';
import type { TerminalState } from './state/state.js';
import type { TerminalEngine } from './terminal-engine.js';

/** The symbol under which a terminal, a locator or a stream keeps its engine and query, out of the public API. */
export const TARGET: unique symbol = Symbol('stagelight.target');

export interface Target {
  readonly engine: TerminalEngine;
  readonly query?: Query | undefined;
  readonly stream?: OutputName | undefined;
}

/** The base class of terminals, locators and streams, which are the objects that `expect` accepts. */
export class Handle {
  /** @internal */
  readonly [TARGET]: Target;

  /** @internal */
  constructor(target: Target) {
    this[TARGET] = target;
  }

  /** @internal */
  get length(): never {
    return this.toJSON();
  }

  /** @internal */
  slice(): never {
    return this.toJSON();
  }

  /** @internal */
  toJSON(): never {
    const { query, stream } = this[TARGET];
    const what = stream ? `terminal.${stream}` : `A ${query ? 'locator' : 'terminal'}`;
    return refuseAsText(what, 'Use toContainText, toHaveText or toMatchTextSnapshot, with await.');
  }
}

/** The terminal, locator or stream that an assertion was given, in the form that matchers use. */
export interface Subject {
  readonly state: TerminalState;
  /** The query, if the subject is a locator. */
  readonly query: Query | undefined;
  /** The stream's name, if the subject is `terminal.stdout` or `terminal.stderr`. */
  readonly stream: OutputName | undefined;
  /** The host that opened the terminal, such as a test. */
  readonly owner: LaunchContext & { warn(message: string): void };
}

function targetOf(value: unknown): Target | undefined {
  return typeof value === 'object' && value !== null && TARGET in value ? (value[TARGET] as Target) : undefined;
}

export const isSubject = (value: unknown): boolean => targetOf(value) !== undefined;

/**
 * Returns the subject for a terminal, a locator or a stream, after reading any pending output. Returns undefined for
 * other values.
 */
export function subjectOf(value: unknown): Subject | undefined {
  const { engine, query, stream } = targetOf(value) ?? {};
  return engine && { state: engine.current(), query, stream, owner: engine.host };
}

/** Returns the query of a locator, or undefined for any other value. */
export function queryOf(value: unknown): Query | undefined {
  return targetOf(value)?.query;
}

/**
 * Returns the query of a locator, and throws unless the locator belongs to this terminal. `owner` is the method to name
 * in the error.
 */
export function ownQuery(owner: string, engine: TerminalEngine, value: unknown): Query {
  const target = targetOf(value);
  if (!target?.query)
    throw new TypeError(
      `${owner} takes a locator, such as getByText(text), but got ${target ? 'a terminal or a stream' : show(value)}.`,
    );
  if (target.engine !== engine)
    throw new TypeError(`${owner} got a locator of another terminal. Make it from this one.`);
  return target.query;
}
