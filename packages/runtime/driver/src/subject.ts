import type { OutputName } from '#platform';
import type { Query } from '#screen';
import { refuseAsText, show } from '#values';
import type { LaunchContext } from './launch/launch-context.js';
import type { TerminalState } from './state/state.js';
import type { TerminalEngine } from './terminal-engine.js';

/** The key under which a terminal, a locator or a stream keeps its working parts. */
export const TARGET: unique symbol = Symbol('stagelight.target');

export interface Target {
  readonly engine: TerminalEngine;
  readonly query?: Query | undefined;
  readonly stream?: OutputName | undefined;
}

/** A terminal, a locator or a stream. */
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

/** What an assertion is about. */
export interface Subject {
  readonly state: TerminalState;
  /** For a locator. */
  readonly query: Query | undefined;
  /** For `terminal.stdout` or `terminal.stderr`. */
  readonly stream: OutputName | undefined;
  /** Whoever opened the terminal. */
  readonly owner: LaunchContext;
}

function targetOf(value: unknown): Target | undefined {
  return typeof value === 'object' && value !== null && TARGET in value ? (value[TARGET] as Target) : undefined;
}

export const isSubject = (value: unknown): boolean => targetOf(value) !== undefined;

/** For a terminal, a locator or a stream; its state is up to date. */
export function subjectOf(value: unknown): Subject | undefined {
  const { engine, query, stream } = targetOf(value) ?? {};
  return engine && { state: engine.current(), query, stream, owner: engine.host };
}

/** The query of a locator. */
export function queryOf(value: unknown): Query | undefined {
  return targetOf(value)?.query;
}

/** The query of a locator that has to be of this terminal. */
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
