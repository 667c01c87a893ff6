import { stripVTControlCharacters } from 'node:util';
import { masks } from '#assertions';
import { explainAbsence, failure, waitFailure } from '#driver';
import { TextPattern } from '#screen';
import { checkPattern, listSome, quote, shorten } from '#values';
import type { CallSite } from '../call-site.js';
import type { LineStage } from '../program-runner/line-tracker.js';
import type { OutputStage, ProgramRun } from '../program-runner/program-run.js';
import { ProgramRunner } from '../program-runner/program-runner.js';
import type { TestContext } from '../test-context.js';
import { checkSweepOptions, type SweepOptions, type SweepResult, type SweepRun } from './options.js';

/** A stage, with the name that it has in results and messages. */
interface SweepStage {
  readonly name: string;
  readonly output: OutputStage;
}

function stageOfText(text: string | RegExp): SweepStage {
  return { name: String(text), output: new TextPattern(checkPattern('A stage', text)) };
}

function stageOfLine(line: LineStage): SweepStage {
  return { name: line.occurrence > 1 ? `${line.text} (${line.occurrence})` : line.text, output: line };
}

/** One call of `sweepInterrupts`: it runs the program once for each stage, and interrupts it there. */
class Sweep {
  readonly #context: TestContext;
  readonly #options: SweepOptions;
  readonly #runner: ProgramRunner;
  /** The timeout of each run, which is the timeout that the whole test had when the sweep began. */
  readonly #timeout: number;

  constructor(context: TestContext, options: SweepOptions, site: CallSite) {
    checkSweepOptions(options);
    this.#context = context;
    this.#options = options;
    this.#runner = new ProgramRunner(context, site, {
      masks: [...(options.mask ?? []), masks.spinner, masks.duration],
      closeReason: 'its run of the sweep ended first (is an await missing?)',
    });
    this.#timeout = context.test.timeout;
  }

  async run(): Promise<SweepResult> {
    const { stages: texts, maxStages = 30, allowMissed } = this.#options;
    const { stages, closing } = texts ? { stages: texts.map(stageOfText), closing: [] } : await this.#learn();
    const list = (names: readonly string[]): string => `\n${listSome(names, 10, (name) => `  ${quote(name)}`)}`;
    if (stages.length === 0) {
      throw new Error(
        `sweepInterrupts found no stage to interrupt${closing.length > 0 ? `, only closing output:${list(closing)}` : '.'}`,
      );
    }
    if (stages.length > maxStages) {
      const names = list(stages.map(({ name }) => name));
      throw new Error(
        `sweepInterrupts found ${stages.length} stages, over maxStages (${maxStages}). Mask what varies, name the stages, or raise it. They start:${names}`,
      );
    }
    const passed: string[] = [];
    const missed: string[] = [];
    const failures: string[] = [];
    for (const [index, stage] of stages.entries()) {
      try {
        ((await this.#interruptAt(stage, stages[index + 1])) ? passed : missed).push(stage.name);
      } catch (error) {
        const message = stripVTControlCharacters(error instanceof Error ? error.message : String(error));
        const isLast = !texts && index === stages.length - 1;
        const hint = isLast ? ' (if the program was already on its way out, raise closingTime)' : '';
        failures.push(`Failed at ${quote(stage.name)}${hint}:\n${message.replace(/^(?=.)/gm, '  ')}`);
      }
    }
    if (failures.length === 0 && (missed.length === 0 || (allowMissed && passed.length > 0)))
      return { passed, missed, closing };
    const summary = `sweepInterrupts failed: of ${stages.length} stages, ${failures.length} failed and ${missed.length} went by too fast to hit.`;
    const advice = `Missed:${list(missed)}\nHold the program at those stages with a stub or the server, name the stages, or pass allowMissed.`;
    throw new Error([summary, ...failures, ...(missed.length > 0 ? [advice] : [])].join('\n\n'));
  }

  #learn(): Promise<{ stages: SweepStage[]; closing: string[] }> {
    return this.#startRun('Learn the stages', null, async (run) => {
      const { state } = run.engine;
      if (!(await state.until(() => state.ended, { timeout: this.#timeout }))) {
        throw waitFailure(
          state,
          'the exit',
          this.#timeout,
          ' To learn its stages, a program must end by itself; otherwise name them in stages.',
        );
      }
      if (state.program?.exit?.exitCode !== 0) {
        throw failure(
          state,
          `Left alone, ${state.programStatus}, so these may not be the stages meant. If that is right, name them in stages.`,
        );
      }
      const { stages, closing } = run.learnStages(this.#options.closingTime ?? 250);
      return { stages: stages.map(stageOfLine), closing };
    });
  }

  /** Interrupts a new run at the stage, and calls the user's `check`. Returns false if the stage went by too fast. */
  #interruptAt({ name, output }: SweepStage, next: SweepStage | undefined): Promise<boolean> {
    const { signal, check } = this.#options;
    const { test, calls } = this.#context;
    return this.#startRun(`${signal ?? 'Ctrl-C'} at ${quote(shorten(name, 80))}`, name, async (run, info) => {
      const { state } = run.engine;
      if (!(await run.waitForStage(output, this.#timeout))) {
        const hint =
          output instanceof TextPattern
            ? `\nHistory: ${explainAbsence(state, output)}`
            : ' If its text varies from run to run, mask it.';
        throw waitFailure(state, 'this stage', this.#timeout, hint);
      }
      // This wait only reads the output that has come since the last one ended.
      await state.until(() => true, { timeout: this.#timeout });
      const isOvertaken = next !== undefined && run.positionOf(next.output) !== 'ahead';
      if (run.positionOf(output) === 'gone' || isOvertaken || state.ended) return false;
      const { events } = state.log;
      const before = events.length;
      try {
        await (signal ? run.terminal.kill(signal) : run.terminal.press('Control+C'));
      } catch (error) {
        if (state.ended) return false;
        throw error;
      }
      // If the program has only just exited, `kill` and `press` succeed without sending anything.
      if (!events.slice(before).some(({ type }) => type === 'signal' || type === 'input')) return false;
      const softErrors = test.errorCount;
      await calls.within('check', () => check(run.terminal, info));
      if (test.errorCount > softErrors) throw new Error('A soft assertion failed.');
      return true;
    });
  }

  /** Makes a new run, and calls `body` once the user's `start` has returned. */
  #startRun<T>(title: string, stage: string | null, body: (run: ProgramRun, info: SweepRun) => Promise<T>): Promise<T> {
    return this.#runner.run({ title, extraTime: this.#timeout }, async (run) => {
      const info = { workspace: run.workspace, stage };
      await run.start(() => this.#options.start(run.terminal, info));
      return body(run, info);
    });
  }
}

export function sweepInterrupts(context: TestContext, options: SweepOptions): Promise<SweepResult> {
  return context.composite('sweepInterrupts', (site) => {
    const sweep = new Sweep(context, options, site);
    return () => sweep.run();
  });
}
