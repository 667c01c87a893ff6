import {
  CommandCancelledError,
  formatCommand,
  killProcessTrees,
  type LaunchContext,
  placeLikeTerminal,
  type RunHost,
  type RunOptions,
  type RunResult,
  resolveShutdown,
  runIn,
  stopProcessTrees,
} from '#driver';
import type { ProcessTree } from '#platform';
import type { Clock } from '#recording';
import type { Secrets } from '#secrets';
import { shorten } from '#values';
import type { StagelightOptions } from './options.js';
import type { Tracer } from './tracer.js';

/** The part of `TestContext` that `Runs` uses. */
interface Owner extends LaunchContext {
  readonly clock: Clock;
  readonly secrets: Secrets;
  readonly options: StagelightOptions;
  readonly tracer: Tracer;
  step<T>(title: string, body: () => Promise<T>): Promise<T>;
}

/**
 * Implements the `run` fixture. Its commands have no terminal, use the test's environment, show in the report and end
 * with the test.
 */
export class Runs {
  readonly #context: Owner;
  readonly #processTrees: ProcessTree[] = [];

  constructor(context: Owner) {
    this.#context = context;
  }

  run(command: string, args: readonly string[] = [], options: RunOptions = {}): Promise<RunResult> {
    const context = this.#context;
    const title = context.secrets.blank(formatCommand(command, args));
    return context.step(`Run ${shorten(title, 120)}`, async () => {
      const host: RunHost = {
        place: await placeLikeTerminal(context, context.options.terminalOptions),
        started: (processTree) => this.#processTrees.push(processTree),
        spared: () => {},
      };
      const from = context.clock.date();
      const record = (result: RunResult): RunResult => {
        const texts = Object.entries({ stdin: options?.stdin, stdout: result.stdout, stderr: result.stderr });
        const details = Object.fromEntries(texts.flatMap(([name, text]) => (text ? [[name, String(text)]] : [])));
        context.tracer.activities.push({
          kind: 'run',
          title,
          from,
          to: context.clock.date(),
          outcome: result.error ?? 'exit code 0',
          details,
        });
        return result;
      };
      return runIn(host, command, args, options).then(record, (error: unknown) => {
        if (error instanceof CommandCancelledError) record(error.result);
        throw error;
      });
    });
  }

  async close(): Promise<void> {
    const shutdown = resolveShutdown(this.#context.options.terminalOptions.shutdown);
    await stopProcessTrees(this.#processTrees, shutdown).finally(() => killProcessTrees(this.#processTrees));
  }
}
