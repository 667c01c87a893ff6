// Runs a script again, and mends it where the second run differs from the first.
import type { Screen } from '#screen';
import { formatValue } from '#values';
import { type ProgramStart, startActions } from './action.js';
import { ActionRunner } from './action-runner.js';
import { printAction } from './print-action.js';
import { masksBetween, masksOf, type SnapshotFormatter } from './snapshot-masks.js';
import { actionOf, type SpecBody, type Statement, WAIT_FOR_STABLE } from './statements.js';
import type { Variables } from './variables.js';
import { holds } from './waits.js';

export interface ReplayResult {
  /** The first one, if it never passed. */
  readonly body: SpecBody;
  /** What was changed, in words. */
  readonly changes: readonly string[];
  readonly failure?: string;
}

const MAX_RUNS = 5;

class ReplayRun {
  readonly statements: Statement[] = [];
  readonly changes: string[] = [];
  readonly #runner: ActionRunner;
  readonly #variables: Variables;
  readonly #formatRecorded: SnapshotFormatter;

  constructor(runner: ActionRunner, { variables }: SpecBody, formatRecorded: SnapshotFormatter) {
    this.#runner = runner;
    this.#variables = variables;
    this.#formatRecorded = formatRecorded;
  }

  /** Throws at a statement that it cannot mend. */
  async run(statements: readonly Statement[]): Promise<void> {
    for (const [index, statement] of statements.entries()) {
      try {
        await this.#runner.perform(actionOf(statement, this.#formatRecorded));
        this.statements.push(statement);
      } catch (error) {
        const screen = this.#runner.terminal.screen();
        this.statements.push(...this.#repair(statement, screen, error));
        // A failed input has left the program somewhere else.
        if (statement.kind !== 'input') continue;
        this.statements.push(...statements.slice(index + 1));
        return;
      }
    }
  }

  /** Returns the statements that replace one that failed, and notes the change. It rethrows if there is no repair. */
  #repair(statement: Statement, screen: Screen, error: unknown): Statement[] {
    if (statement.kind === 'wait') {
      const [{ text }, ...others] = statement.conditions;
      const said = this.statements.slice(this.statements.findLastIndex(({ kind }) => kind === 'input') + 1);
      const isSaid = (other: string): boolean =>
        said.some((each) => each.kind === 'wait' && each.conditions[0].text === other);
      const [condition, ...rest] = others.filter((other) => holds(other, screen) && !isSaid(other.text));
      const quoted = (each: string): string => formatValue(this.#variables.blank(each));
      this.changes.push(
        `${quoted(text)} varies, so ${condition ? `it waits for ${quoted(condition.text)}` : 'that wait is dropped'}.`,
      );
      if (condition) return [{ ...statement, conditions: [condition, ...rest] }];
      return said.length > 0 ? [] : [WAIT_FOR_STABLE];
    }
    if (statement.kind === 'snapshot') {
      const texts = (snapshot: typeof statement): [string, string] => {
        const masks = masksOf(snapshot, this.#formatRecorded);
        return [this.#formatRecorded(snapshot.screen, masks), this.#runner.formatSnapshot(screen, masks)];
      };
      const masked = { ...statement, masks: [...statement.masks, ...masksBetween(...texts(statement))] };
      const isRepaired = new Set(texts(masked)).size === 1;
      this.changes.push(
        isRepaired
          ? 'A snapshot varies, so those words are masked.'
          : 'A snapshot varies too much to mask, so it is dropped.',
      );
      return [isRepaired ? masked : WAIT_FOR_STABLE];
    }
    const code = printAction(statement.action, this.#variables);
    if (statement.kind === 'guard') {
      this.changes.push(`This did not hold, so it is dropped: ${code}`);
      return [];
    }
    if (statement.kind === 'assertion' || !statement.fallback) throw error;
    this.changes.push(`This did not work, so it is written as it was done: ${code}`);
    return statement.fallback.map((action) => ({ kind: 'input', action }));
  }
}

/** Replays until a run needs no change. `printRecorded` is for the screens of the first run. */
export async function replay(
  start: ProgramStart,
  recorded: SpecBody,
  formatRecorded: SnapshotFormatter,
  signal?: AbortSignal,
): Promise<ReplayResult> {
  let body = recorded;
  const changes: string[] = [];
  for (let count = 0; count < MAX_RUNS; count++) {
    signal?.throwIfAborted();
    const runner = new ActionRunner(start);
    runner.engine.state.cancelWaitsAt(signal);
    const run = new ReplayRun(runner, body, formatRecorded);
    try {
      await runner.perform(...startActions(start));
      await run.run(body.statements);
    } catch (error) {
      signal?.throwIfAborted();
      return { body: recorded, changes: [], failure: runner.engine.host.secrets.blank((error as Error).message) };
    } finally {
      await runner.close();
    }
    if (run.changes.length === 0) return { body, changes };
    changes.push(...run.changes);
    body = { ...body, statements: run.statements };
  }
  return {
    body: recorded,
    changes: [],
    failure: `Each of ${MAX_RUNS} replays differed from the one before:\n${changes.join('\n')}`,
  };
}
