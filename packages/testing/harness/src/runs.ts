import {
  CommandCancelledError,
  formatCommand,
  killFamilies,
  place,
  type RunHost,
  type RunOptions,
  type RunResult,
  resolveShutdown,
  runIn,
  type Surroundings,
  stopFamilies,
} from '#driver';
import type { Family } from '#platform';
import type { Clock } from '#recording';
import type { Secrets } from '#secrets';
import { shorten } from '#values';
import type { StagelightOptions } from './options.js';
import type { Tracer } from './tracer.js';

/** What runs need of their test. */
interface Owner extends Surroundings {
  readonly clock: Clock;
  readonly secrets: Secrets;
  readonly options: StagelightOptions;
  readonly tracer: Tracer;
  step<T>(title: string, body: () => Promise<T>): Promise<T>;
}

/** The `run` fixture: direct runs that use the test's environment, show in its report and end with it. */
export class Runs {
  readonly #stage: Owner;
  readonly #families: Family[] = [];

  constructor(stage: Owner) {
    this.#stage = stage;
  }

  run(command: string, args: readonly string[] = [], options: RunOptions = {}): Promise<RunResult> {
    const stage = this.#stage;
    const title = stage.secrets.blank(formatCommand(command, args));
    const host: RunHost = {
      place: (placement) => place(stage, stage.options.terminalOptions, placement),
      started: (family) => this.#families.push(family),
      spared: () => {},
    };
    return stage.step(`Run ${shorten(title, 120)}`, async () => {
      const from = stage.clock.date();
      const record = (result: RunResult): RunResult => {
        const texts = Object.entries({ stdin: options?.stdin, stdout: result.stdout, stderr: result.stderr });
        const details = Object.fromEntries(texts.flatMap(([name, text]) => (text ? [[name, String(text)]] : [])));
        stage.tracer.activities.push({
          kind: 'run',
          title,
          from,
          to: stage.clock.date(),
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
    const shutdown = resolveShutdown(this.#stage.options.terminalOptions.shutdown);
    await stopFamilies(this.#families, shutdown).finally(() => killFamilies(this.#families));
  }
}
