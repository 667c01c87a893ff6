import { stripVTControlCharacters } from 'node:util';
import { masks } from '#assertions';
import { explainAbsence, failure, MaskSet, Terminal, type TerminalState, waitFailure } from '#driver';
import { findText, TextPattern, wholeScreen } from '#screen';
import { checkPattern, listSome, quote, shorten } from '#values';
import type { CallSite } from '../call-site.js';
import { LineTracker, type Whereabouts } from '../program-runner/line-tracker.js';
import type { TestContext } from '../test-context.js';
import { checkSweepOptions, type SweepOptions, type SweepResult, type SweepRun } from './options.js';

/** A stage, and how to tell in a new run where it stands. */
interface Checkpoint {
  readonly name: string;
  /** What to say if it never comes. */
  explain(state: TerminalState): string;
  watch(state: TerminalState): () => Whereabouts;
}

function namedCheckpoint(text: string | RegExp): Checkpoint {
  const pattern = new TextPattern(checkPattern('A stage', text));
  return {
    name: String(text),
    explain: (state) => `\nHistory: ${explainAbsence(state, pattern)}`,
    watch: (state) => () => {
      const screen = state.display.screen(true);
      if (state.past.search([pattern], state.past.startOf(undefined)).chain().sightings.length === 0) return 'ahead';
      return findText(screen, wholeScreen(screen, true), pattern).length > 0 ? 'here' : 'gone';
    },
  };
}

class Sweep {
  readonly #context: TestContext;
  readonly #options: SweepOptions;
  readonly #site: CallSite;
  /** Each run gets as long as the whole test had. */
  readonly #timeout: number;

  constructor(context: TestContext, options: SweepOptions, site: CallSite) {
    checkSweepOptions(options);
    this.#context = context;
    this.#options = options;
    this.#site = site;
    this.#timeout = context.test.timeout;
  }

  async run(): Promise<SweepResult> {
    const { stages, maxStages = 30, allowMissed } = this.#options;
    const { checkpoints, closing } = stages
      ? { checkpoints: stages.map(namedCheckpoint), closing: [] }
      : await this.#learn();
    const list = (names: readonly string[]): string => `\n${listSome(names, 10, (name) => `  ${quote(name)}`)}`;
    if (checkpoints.length === 0) {
      throw new Error(
        `sweepInterrupts found no stage to interrupt${closing.length > 0 ? `, only closing output:${list(closing)}` : '.'}`,
      );
    }
    if (checkpoints.length > maxStages) {
      const names = list(checkpoints.map(({ name }) => name));
      throw new Error(
        `sweepInterrupts found ${checkpoints.length} stages, over maxStages (${maxStages}). Mask what varies, name the stages, or raise it. They start:${names}`,
      );
    }
    const passed: string[] = [];
    const missed: string[] = [];
    const failures: string[] = [];
    for (const [index, checkpoint] of checkpoints.entries()) {
      try {
        ((await this.#interruptAt(checkpoint, checkpoints[index + 1])) ? passed : missed).push(checkpoint.name);
      } catch (error) {
        const message = stripVTControlCharacters(error instanceof Error ? error.message : String(error));
        const isLast = !stages && index === checkpoints.length - 1;
        const hint = isLast ? ' (if the program was already on its way out, raise closingTime)' : '';
        failures.push(`Failed at ${quote(checkpoint.name)}${hint}:\n${message.replace(/^(?=.)/gm, '  ')}`);
      }
    }
    if (failures.length === 0 && (missed.length === 0 || (allowMissed && passed.length > 0)))
      return { passed, missed, closing };
    const summary = `sweepInterrupts failed: of ${checkpoints.length} stages, ${failures.length} failed and ${missed.length} went by too fast to hit.`;
    const advice = `Missed:${list(missed)}\nHold the program at those stages with a stub or the server, name the stages, or pass allowMissed.`;
    throw new Error([summary, ...failures, ...(missed.length > 0 ? [advice] : [])].join('\n\n'));
  }

  #tracker(state: TerminalState): LineTracker {
    return new LineTracker(
      state,
      new MaskSet(
        state,
        { scratchFolders: this.#context.scratchFolders, snapshotDefaults: this.#context.options.snapshotOptions },
        [...(this.#options.mask ?? []), masks.spinner, masks.duration],
      ),
    );
  }

  #learn(): Promise<{ checkpoints: Checkpoint[]; closing: string[] }> {
    return this.#inFreshRun('Learn the stages', null, async (_, state) => {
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
      const { stages, closing } = this.#tracker(state).learn(this.#options.closingTime ?? 250);
      const checkpoints = stages.map((stage) => ({
        name: stage.occurrence > 1 ? `${stage.text} (${stage.occurrence})` : stage.text,
        explain: () => ' If its text varies from run to run, mask it.',
        watch: (watched: TerminalState) => {
          const tracker = this.#tracker(watched);
          return () => tracker.find(stage);
        },
      }));
      return { checkpoints, closing };
    });
  }

  /** Gives whether the stage was hit. */
  #interruptAt({ name, watch, explain }: Checkpoint, next: Checkpoint | undefined): Promise<boolean> {
    const { signal, check } = this.#options;
    const { test } = this.#context;
    return this.#inFreshRun(
      `${signal ?? 'Ctrl-C'} at ${quote(shorten(name, 80))}`,
      name,
      async (terminal, state, run) => {
        const position = watch(state);
        if (!(await state.until(() => position() !== 'ahead', { timeout: this.#timeout }))) {
          throw waitFailure(state, 'this stage', this.#timeout, explain(state));
        }
        // More may have come since the wait ended.
        await state.until(() => true, { timeout: this.#timeout });
        const overtaken = next !== undefined && next.watch(state)() !== 'ahead';
        if (position() === 'gone' || overtaken || state.ended) return false;
        const { events } = state.log;
        const before = events.length;
        try {
          await (signal ? terminal.kill(signal) : terminal.press('Control+C'));
        } catch (error) {
          if (state.ended) return false;
          throw error;
        }
        // Neither is sent to a program that has only just exited.
        if (!events.slice(before).some(({ type }) => type === 'signal' || type === 'input')) return false;
        const softErrors = test.errorCount;
        await this.#context.calls.within('check', () => check(terminal, run));
        if (test.errorCount > softErrors) throw new Error('A soft assertion failed.');
        return true;
      },
    );
  }

  #inFreshRun<T>(
    title: string,
    name: string | null,
    body: (terminal: Terminal, state: TerminalState, run: SweepRun) => Promise<T>,
  ): Promise<T> {
    const context = this.#context;
    context.test.extendTimeout(this.#timeout);
    const run = async (): Promise<T> => {
      const engine = context.openEngine({}, title);
      const terminal = new Terminal(engine);
      const { state } = engine;
      const info = { workspace: context.workspace, stage: name };
      try {
        await this.#options.start(terminal, info);
        if (!state.program)
          throw new Error(
            'start spawned nothing. It must spawn the program in the terminal that it is given, with await.',
          );
        return await body(terminal, state, info);
      } finally {
        await engine.close('its run of the sweep ended first (is an await missing?)');
      }
    };
    // Tracked, so that no further run starts once the test has ended.
    const tracked = (): Promise<T> => context.calls.track({ title, site: this.#site }, context.inWorkspaceCopy(run));
    return context.test.step(title, this.#site, tracked, true);
  }
}

export function sweepInterrupts(context: TestContext, options: SweepOptions): Promise<SweepResult> {
  return context.composite('sweepInterrupts', (site) => {
    const sweep = new Sweep(context, options, site);
    return () => sweep.run();
  });
}
