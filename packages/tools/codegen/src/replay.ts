// Runs a recorded spec against a fresh start of its program, and repairs the statements that fail.
import { existsSync } from 'node:fs';
import { drawScreen } from '#driver';
import type { Screen } from '#screen';
import { formatValue } from '#values';
import { type ProgramStart, startActions } from './action.js';
import { ActionRunner } from './action-runner.js';
import { printAction } from './print-action.js';
import { masksBetween, masksOf, type SnapshotFormatter } from './snapshot-masks.js';
import { actionOf, type SpecBody, type Statement, WAIT_FOR_STABLE } from './statements.js';
import type { Variables } from './variables.js';
import { holds } from './waits.js';
import { type Divergence, findOtherOutcome } from './witnesses.js';

export interface ReplayResult {
  /** The repaired spec, or the original one if no replay passed. */
  readonly body: SpecBody;
  /** A sentence for the user about each repair. */
  readonly changes: readonly string[];
  /** Why no replay passed. It is absent if one did. */
  readonly failure?: string;
}

const MAX_RUNS = 5;

/** Says how a replay's outcome differs from the recorded one, unless only varying text does. */
type Judge = (divergence: Divergence) => Promise<string | undefined>;

/** One run of a spec. It collects the statements as repaired, for the next run. */
class ReplayRun {
  readonly statements: Statement[] = [];
  readonly changes: string[] = [];
  readonly #runner: ActionRunner;
  readonly #variables: Variables;
  readonly #formatRecorded: SnapshotFormatter;
  readonly #judge: Judge;

  constructor(runner: ActionRunner, { variables }: SpecBody, formatRecorded: SnapshotFormatter, judge: Judge) {
    this.#judge = judge;
    this.#runner = runner;
    this.#variables = variables;
    this.#formatRecorded = formatRecorded;
  }

  /** Performs the statements in order. It throws if one fails and cannot be repaired. */
  async run(statements: readonly Statement[]): Promise<void> {
    for (const [index, statement] of statements.entries()) {
      try {
        await this.#runner.perform(actionOf(statement, this.#formatRecorded));
        this.statements.push(statement);
      } catch (error) {
        const screen = this.#runner.terminal.screen();
        await this.#refuseOtherOutcome(statement, error);
        this.statements.push(...this.#repair(statement, screen, error));
        // After a failed input the program is in an unknown state, so the rest is left to the next run.
        if (statement.kind !== 'input') continue;
        this.statements.push(...statements.slice(index + 1));
        return;
      }
    }
  }

  /** Throws if a statement has failed because the program did something else. A repair would hide that. */
  async #refuseOtherOutcome(statement: Statement, error: unknown): Promise<void> {
    if (statement.kind !== 'wait' && statement.kind !== 'snapshot' && statement.kind !== 'file') return;
    const formatRecorded = this.#formatRecorded;
    const actions = this.statements.map((each) => actionOf(each, formatRecorded));
    const outcome = await this.#judge({ statement, actions, runner: this.#runner, formatRecorded });
    if (outcome)
      throw new Error(`${this.#variables.blank(outcome)}\n\n${drawScreen(this.#runner.engine.state)}`, {
        cause: error,
      });
  }

  /** Returns the statements that replace one that failed, and notes the change. It rethrows if there is no repair. */
  #repair(statement: Statement, screen: Screen, error: unknown): Statement[] {
    if (statement.kind === 'wait') {
      const [{ text }, ...others] = statement.conditions;
      const sinceInput = this.statements.slice(this.statements.findLastIndex(({ kind }) => kind === 'input') + 1);
      const isWaitedFor = (other: string): boolean =>
        sinceInput.some((each) => each.kind === 'wait' && each.conditions[0].text === other);
      const [condition, ...rest] = others.filter((other) => holds(other, screen) && !isWaitedFor(other.text));
      const quoted = (each: string): string => formatValue(this.#variables.blank(each));
      this.changes.push(
        `${quoted(text)} varies, so ${condition ? `it waits for ${quoted(condition.text)}` : 'that wait is dropped'}.`,
      );
      if (condition) return [{ ...statement, conditions: [condition, ...rest] }];
      return sinceInput.length > 0 ? [] : [WAIT_FOR_STABLE];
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
    if (statement.kind === 'file') {
      const { path, text } = statement.action;
      const isThere = text !== undefined && existsSync(this.#runner.workspace.path(path));
      const name = formatValue(this.#variables.blank(path));
      this.changes.push(
        isThere ? `The text of ${name} varies, so it only has to exist.` : `The name ${name} varies, so it is dropped.`,
      );
      return isThere ? [{ kind: 'file', action: { kind: 'expectFile', path } }] : [];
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

/**
 * Replays a spec until a run needs no repair. `formatRecorded` formats the screens of the original recording, whose
 * temporary folder is not that of a replay.
 */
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
    const run = new ReplayRun(runner, body, formatRecorded, (divergence) =>
      findOtherOutcome(start, divergence, signal),
    );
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
