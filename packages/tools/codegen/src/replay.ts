// Runs a script again, and mends it where the second run differs from the first.
import type { Screen } from '#screen';
import { formatValue } from '#values';
import { ActionRunner, type ProgramStart, startCode } from './action-runner.js';
import { statementCode } from './print-spec.js';
import { masksBetween, masksOf, type Print } from './snapshot-masks.js';
import { type SpecBody, STABLE, type Statement } from './statements.js';
import { holds } from './waits.js';

export interface Replayed {
  /** The first one, if it never passed. */
  readonly script: SpecBody;
  /** What was changed, in words. */
  readonly changes: readonly string[];
  readonly failure?: string;
}

const MAX_ROUNDS = 5;
const SNAPSHOT_TIMEOUT = 5000;

class Round {
  readonly statements: Statement[] = [];
  readonly changes: string[] = [];
  readonly #rehearsal: ActionRunner;
  readonly #values: Readonly<Record<string, string>>;
  readonly #printRecorded: Print;

  constructor(rehearsal: ActionRunner, { variables }: SpecBody, printRecorded: Print) {
    this.#rehearsal = rehearsal;
    this.#values = Object.fromEntries(variables.all.map(({ name, value }) => [name, value]));
    this.#printRecorded = printRecorded;
  }

  /** Throws at a statement that it cannot mend. */
  async run(statements: readonly Statement[]): Promise<void> {
    for (const [index, statement] of statements.entries()) {
      try {
        await this.#perform(statement);
        this.statements.push(statement);
      } catch (error) {
        const screen = this.#rehearsal.terminal.screen();
        this.statements.push(...this.#mend(statement, screen, error));
        // A failed input has left the program somewhere else.
        if (statement.kind !== 'input') continue;
        this.statements.push(...statements.slice(index + 1));
        return;
      }
    }
  }

  async #perform(statement: Statement): Promise<void> {
    const rehearsal = this.#rehearsal;
    if (statement.kind !== 'snapshot')
      return rehearsal.run(statementCode(statement, this.#printRecorded), this.#values);
    const masks = masksOf(statement, this.#printRecorded);
    const expected = this.#printRecorded(statement.screen, masks);
    await rehearsal.terminal.waitFor((screen) => rehearsal.print(screen, masks) === expected, {
      timeout: SNAPSHOT_TIMEOUT,
    });
  }

  #mend(statement: Statement, screen: Screen, error: unknown): Statement[] {
    if (statement.kind === 'wait') {
      const [{ text }, ...others] = statement.claims;
      const said = this.statements.slice(this.statements.findLastIndex(({ kind }) => kind === 'input') + 1);
      const isSaid = (other: string): boolean =>
        said.some((each) => each.kind === 'wait' && each.claims[0].text === other);
      const [claim, ...rest] = others.filter((other) => holds(other, screen) && !isSaid(other.text));
      this.changes.push(
        `${formatValue(text)} varies, so ${claim ? `it waits for ${formatValue(claim.text)}` : 'that wait is dropped'}.`,
      );
      if (claim) return [{ ...statement, claims: [claim, ...rest] }];
      return said.length > 0 ? [] : [STABLE];
    }
    if (statement.kind === 'snapshot') {
      const texts = (snapshot: typeof statement): [string, string] => {
        const masks = masksOf(snapshot, this.#printRecorded);
        return [this.#printRecorded(snapshot.screen, masks), this.#rehearsal.print(screen, masks)];
      };
      const masked = { ...statement, masks: [...statement.masks, ...masksBetween(...texts(statement))] };
      const isMended = new Set(texts(masked)).size === 1;
      this.changes.push(
        isMended
          ? 'A snapshot varies, so those words are masked.'
          : 'A snapshot varies too much to mask, so it is dropped.',
      );
      return [isMended ? masked : STABLE];
    }
    if (statement.kind === 'guard') {
      this.changes.push(`This did not hold, so it is dropped: ${statement.code}`);
      return [];
    }
    if (statement.kind === 'assertion' || !statement.fallback) throw error;
    this.changes.push(`This did not work, so it is written as it was done: ${statement.code}`);
    return [{ kind: 'input', code: statement.fallback }];
  }
}

/** Replays until a run needs no change. `printRecorded` is for the screens of the first run. */
export async function replay(
  start: ProgramStart,
  recorded: SpecBody,
  printRecorded: Print,
  signal?: AbortSignal,
): Promise<Replayed> {
  let script = recorded;
  const changes: string[] = [];
  for (let count = 0; count < MAX_ROUNDS; count++) {
    signal?.throwIfAborted();
    const rehearsal = new ActionRunner(start);
    rehearsal.engine.state.cancelWaitsAt(signal);
    const round = new Round(rehearsal, script, printRecorded);
    try {
      await rehearsal.run(startCode(start));
      await round.run(script.statements);
    } catch (error) {
      signal?.throwIfAborted();
      return { script: recorded, changes: [], failure: rehearsal.engine.host.secrets.blank((error as Error).message) };
    } finally {
      await rehearsal.close();
    }
    if (round.changes.length === 0) return { script, changes };
    changes.push(...round.changes);
    script = { ...script, statements: round.statements };
  }
  return {
    script: recorded,
    changes: [],
    failure: `Each of ${MAX_ROUNDS} replays differed from the one before:\n${changes.join('\n')}`,
  };
}
