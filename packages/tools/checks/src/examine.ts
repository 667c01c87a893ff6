import { resolve } from 'node:path';
import { drawScreen, MIB } from '#driver';
import type { CallSite, CheckResult, ConventionOptions, Stage } from '#harness';
import { type Case, type Check, skipped, type Verdict } from './check.js';
import type { Condition } from './conditioned-terminal.js';
import { copyFolder } from './copy.js';
import { type Course, learnCourse } from './course.js';
import { DEFAULT_TIMEOUT } from './options.js';
import { type Expectation, PROMPTLY, Trial } from './trial.js';

export interface Examined extends CheckResult {
  /** The first line of `message`. */
  readonly summary: string;
}

type Seen = Verdict & { readonly screen?: string };

const MAX_OUTPUT = 16 * MIB;
const isFinding = ({ status }: Verdict): boolean => status === 'failed' || status === 'warned';

function describe({ message, evidence, screen, mend }: Seen): string {
  return [[message, evidence].filter(Boolean).join('\n'), screen, mend && `Usual mend: ${mend}`]
    .filter(Boolean)
    .join('\n\n');
}

/** Runs a program on a stage, again and again. */
export class Examiner {
  readonly #stage: Stage;
  readonly #options: ConventionOptions;
  readonly #site: CallSite;

  constructor(stage: Stage, options: ConventionOptions, site: CallSite) {
    this.#stage = stage;
    this.#options = options;
    this.#site = site;
  }

  learn(): Promise<Course> {
    const { timeout = DEFAULT_TIMEOUT, quit } = this.#options;
    const title = 'Learn its course';
    const expected = { limit: timeout, ends: true, inputs: 0 };
    return this.#step(title, () =>
      this.#run(title, {}, expected, (trial) => learnCourse(trial, timeout, quit !== undefined)),
    );
  }

  async examine(check: Check, course: Course): Promise<Examined> {
    const cases = check.needsUnix && process.platform === 'win32' ? 'Windows has no such thing.' : check.cases(course);
    const verdicts: Seen[] = typeof cases === 'string' ? [skipped(cases)] : [];
    for (const each of typeof cases === 'string' ? [] : cases) {
      verdicts.push(await this.#confirmed(`${check.name}: ${each.title}`, each, course));
      if (verdicts.at(-1)?.status === 'failed') break;
    }
    const firstThat = (wanted: Verdict['status']): Seen | undefined => verdicts.find(({ status }) => status === wanted);
    // What was seen and not held against it is no pass.
    const doubt = verdicts.find(({ status, evidence }) => status === 'skipped' && evidence);
    const verdict = firstThat('failed') ?? firstThat('warned') ?? doubt ?? firstThat('passed') ?? (verdicts[0] as Seen);
    const summary = this.#stage.secrets.blank(verdict.message || check.promise);
    return {
      name: check.name,
      status: verdict.status,
      summary,
      message: this.#stage.secrets.blankMessage(describe({ ...verdict, message: summary })),
    };
  }

  async #confirmed(title: string, each: Case, course: Course): Promise<Seen> {
    const first = await this.#judge(title, each, course);
    if (!isFinding(first)) return first;
    const second = await this.#judge(`${title}, again`, each, course);
    if (isFinding(second)) return second.status === 'warned' ? second : first;
    return { ...skipped('A fault was seen once, and not in a second run.'), evidence: first.message };
  }

  async #judge(title: string, { condition = {}, judge }: Case, course: Course): Promise<Seen> {
    let seen: Seen | undefined;
    const body = async (): Promise<void> => {
      seen = await this.#run(title, condition, course, async (trial) => {
        const verdict = await judge(trial);
        return { ...verdict, screen: isFinding(verdict) ? drawScreen(trial.session.current()) : undefined };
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
    const { test, calls, secrets } = this.#stage;
    // Tracked, so that no further run starts once the test has ended.
    return test.step(secrets.blank(title), this.#site, () => calls.track({ title, site: this.#site }, body()), true);
  }

  async #run<T>(
    title: string,
    condition: Condition,
    expected: Expectation,
    body: (trial: Trial) => Promise<T>,
  ): Promise<T> {
    const stage = this.#stage;
    const { copy } = this.#options;
    stage.test.extendTimeout(3 * expected.limit + 3 * PROMPTLY);
    return stage.inWorkspaceCopy(async () => {
      if (copy !== undefined) copyFolder(resolve(stage.projectFolder, copy), stage.workspace.dir);
      const cwd = copy === undefined ? undefined : stage.workspace.dir;
      const session = stage.openSession(
        { theme: 'dark', ...condition.terminal, cwd, timeout: expected.limit, maxRecordingBytes: MAX_OUTPUT },
        title,
      );
      const trial = new Trial(stage, this.#site, session, this.#options, condition, expected);
      return body(trial).finally(() => trial.close());
    });
  }
}
