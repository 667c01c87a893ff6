import {
  CommandCancelledError,
  formatCommand,
  killFamilies,
  type LaunchContext,
  place,
  type RunHost,
  type RunOptions,
  type RunResult,
  resolveShutdown,
  runIn,
  stopFamilies,
} from '#driver';
import type { ProcessTree } from '#platform';
import type { Clock } from '#recording';
import type { Secrets } from '#secrets';
import { shorten } from '#values';
import type { StagelightOptions } from './options.js';
import type { Tracer } from './tracer.js';

/** What runs need of their test. */
interface Owner extends LaunchContext {
  readonly clock: Clock;
  readonly secrets: Secrets;
  readonly options: StagelightOptions;
  readonly tracer: Tracer;
  step<T>(title: string, body: () => Promise<T>): Promise<T>;
}

/** The `run` fixture: direct runs that use the test's environment, show in its report and end with it. */
export class Runs {
  readonly #context: Owner;
  readonly #families: ProcessTree[] = [];

  constructor(context: Owner) {
    this.#context = context;
  }

  run(command: string, args: readonly string[] = [], options: RunOptions = {}): Promise<RunResult> {
    const context = this.#context;
    const title = context.secrets.blank(formatCommand(command, args));
    const host: RunHost = {
      place: (placement) => place(context, context.options.terminalOptions, placement),
      started: (processTree) => this.#families.push(processTree),
      spared: () => {},
    };
    return context.step(`Run ${shorten(title, 120)}`, async () => {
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
    await stopFamilies(this.#families, shutdown).finally(() => killFamilies(this.#families));
  }
}
