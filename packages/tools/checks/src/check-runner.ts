import { resolve } from 'node:path';
import { drawScreen, MIB } from '#driver';
import type { CallSite, CheckResult, ConventionOptions, TestContext } from '#harness';
import { type Case, type Check, type CheckVerdict, skipped } from './check.js';
import { CheckRun, type Expectation, PROMPTLY } from './check-run.js';
import type { Condition } from './conditioned-terminal.js';
import { copyFolder } from './copy-folder.js';
import { DEFAULT_TIMEOUT } from './options.js';
import { learnCourse, type ReferenceRun } from './reference-run.js';

export interface CheckOutcome extends CheckResult {
  /** The first line of `message`. */
  readonly summary: string;
}

type Seen = CheckVerdict & { readonly screen?: string };

const MAX_OUTPUT = 16 * MIB;
const isFinding = ({ status }: CheckVerdict): boolean => status === 'failed' || status === 'warned';

function describe({ message, evidence, screen, mend }: Seen): string {
  return [[message, evidence].filter(Boolean).join('\n'), screen, mend && `Usual mend: ${mend}`]
    .filter(Boolean)
    .join('\n\n');
}

/** Runs a program on a stage, again and again. */
export class CheckRunner {
  readonly #context: TestContext;
  readonly #options: ConventionOptions;
  readonly #site: CallSite;

  constructor(context: TestContext, options: ConventionOptions, site: CallSite) {
    this.#context = context;
    this.#options = options;
    this.#site = site;
  }

  learn(): Promise<ReferenceRun> {
    const { timeout = DEFAULT_TIMEOUT, quit } = this.#options;
    const title = 'Learn its course';
    const expected = { limit: timeout, ends: true, inputs: 0 };
    return this.#step(title, () =>
      this.#run(title, {}, expected, (trial) => learnCourse(trial, timeout, quit !== undefined)),
    );
  }

  async examine(check: Check, course: ReferenceRun): Promise<CheckOutcome> {
    const cases = check.needsUnix && process.platform === 'win32' ? 'Windows has no such thing.' : check.cases(course);
    const verdicts: Seen[] = typeof cases === 'string' ? [skipped(cases)] : [];
    for (const each of typeof cases === 'string' ? [] : cases) {
      verdicts.push(await this.#confirmed(`${check.name}: ${each.title}`, each, course));
      if (verdicts.at(-1)?.status === 'failed') break;
    }
    const firstThat = (wanted: CheckVerdict['status']): Seen | undefined =>
      verdicts.find(({ status }) => status === wanted);
    // What was seen and not held against it is no pass.
    const doubt = verdicts.find(({ status, evidence }) => status === 'skipped' && evidence);
    const verdict = firstThat('failed') ?? firstThat('warned') ?? doubt ?? firstThat('passed') ?? (verdicts[0] as Seen);
    const summary = this.#context.secrets.blank(verdict.message || check.promise);
    return {
      name: check.name,
      status: verdict.status,
      summary,
      message: this.#context.secrets.blankMessage(describe({ ...verdict, message: summary })),
    };
  }

  async #confirmed(title: string, each: Case, course: ReferenceRun): Promise<Seen> {
    const first = await this.#judge(title, each, course);
    if (!isFinding(first)) return first;
    const second = await this.#judge(`${title}, again`, each, course);
    if (isFinding(second)) return second.status === 'warned' ? second : first;
    return { ...skipped('A fault was seen once, and not in a second run.'), evidence: first.message };
  }

  async #judge(title: string, { condition = {}, judge }: Case, course: ReferenceRun): Promise<Seen> {
    let seen: Seen | undefined;
    const body = async (): Promise<void> => {
      seen = await this.#run(title, condition, course, async (trial) => {
        const verdict = await judge(trial);
        return { ...verdict, screen: isFinding(verdict) ? drawScreen(trial.engine.current()) : undefined };
      });
      // So that the report marks this run.
      if (seen.status === 'failed') throw new Error(seen.message);
    };
    await this.#step(title, body).catch((error: Error) => {
      seen ??= skipped(`It could not be judged: ${error.message.split('\n', 1)[0]}`);
    });
    return seen as Seen;
  }

  #step<T>(title: string, body: () => Promise<T>): Promise<T> {
    const { test, calls, secrets } = this.#context;
    // Tracked, so that no further run starts once the test has ended.
    return test.step(secrets.blank(title), this.#site, () => calls.track({ title, site: this.#site }, body()), true);
  }

  async #run<T>(
    title: string,
    condition: Condition,
    expected: Expectation,
    body: (trial: CheckRun) => Promise<T>,
  ): Promise<T> {
    const context = this.#context;
    const { copy } = this.#options;
    context.test.extendTimeout(3 * expected.limit + 3 * PROMPTLY);
    return context.inWorkspaceCopy(async () => {
      if (copy !== undefined) copyFolder(resolve(context.projectFolder, copy), context.workspace.dir);
      const cwd = copy === undefined ? undefined : context.workspace.dir;
      const engine = context.openEngine(
        { theme: 'dark', ...condition.terminal, cwd, timeout: expected.limit, maxRecordingBytes: MAX_OUTPUT },
        title,
      );
      const trial = new CheckRun(context, this.#site, engine, this.#options, condition, expected);
      return body(trial).finally(() => trial.close());
    });
  }
}
