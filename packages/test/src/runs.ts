import {
  CommandCancelledError,
  type Family,
  formatCommand,
  killFamilies,
  place,
  type RunHost,
  type RunOptions,
  type RunResult,
  runIn,
} from '#driver';
import { shorten } from '#values';
import type { Stage } from './stage.js';

/** The `run` fixture: direct runs that use the test's environment, show in its report and end with it. */
export class Runs {
  readonly #stage: Stage;
  readonly #families: Family[] = [];

  constructor(stage: Stage) {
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
    await killFamilies(this.#families);
  }
}
