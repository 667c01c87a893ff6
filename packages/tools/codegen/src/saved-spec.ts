import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Screen } from '#screen';
import { runsInWorkspace } from './action.js';
import { printSpec, type SpecOptions } from './print-spec.js';
import type { FlowRecorder } from './recorder.js';
import { replay } from './replay.js';
import type { SpecFile } from './spec-file.js';
import { buildSpecBody, type SpecBody } from './statements.js';

/**
 * Warns of a `testMatch` or `testDir` that may exclude the new spec. The runner would only say that it found no tests.
 */
function configAdvice(project: string): string[] {
  const config = readdirSync(project).find((name) => /^playwright\.config\.[cm]?[jt]s$/.test(name));
  const [setting] =
    /test(Match|Dir): *(['"]).*?\2/.exec(config ? readFileSync(join(project, config), 'utf8') : '') ?? [];
  return setting ? [`${config} has ${setting}. The spec runs only if its path fits that.`] : [];
}

/** The spec for all that a recorder has recorded so far. The constructor writes it to its file. */
export class SavedSpec {
  source = '';
  readonly #recorder: FlowRecorder;
  readonly #file: SpecFile;
  readonly #options: SpecOptions;
  readonly #body: SpecBody;

  constructor(recorder: FlowRecorder, file: SpecFile, options: SpecOptions) {
    this.#recorder = recorder;
    this.#file = file;
    this.#options = options;
    this.#body = buildSpecBody(recorder.flow(), (secrets) => {
      const { state } = recorder;
      for (const secret of secrets) state.secrets.add(secret, { typed: true });
      const blanked = new WeakMap<Screen, Screen>();
      return (screen) => {
        if (!blanked.has(screen)) blanked.set(screen, state.redactor.screen(screen));
        return blanked.get(screen) as Screen;
      };
    });
    this.#write(this.#body);
  }

  /** Lines for the user: what the spec does not check, and the command that runs it. */
  get advice(): string[] {
    const { exit, leaks, files } = this.#recorder.flow();
    const { unassertedFiles } = this.#body;
    const variables = this.#body.variables.all.map(({ environmentName }) => `${environmentName}=… `).join('');
    const file = relative(this.#recorder.start.projectFolder, this.#file.path);
    return [
      ...(exit && leaks.length > 0
        ? [`The program left the terminal changed, which the spec ignores: ${leaks.join(', ')}.`]
        : []),
      ...(exit ? [] : ['The program was still running, so the spec does not check how it ends.']),
      ...(unassertedFiles > 0
        ? [`${unassertedFiles} more files changed. To check them all, add toMatchTreeSnapshot.`]
        : []),
      ...(runsInWorkspace(this.#recorder.start) && !files
        ? ['The spec does not check the files, because there are too many or some cannot be read.']
        : []),
      ...(this.#options.vitest ? [] : configAdvice(this.#recorder.start.projectFolder)),
      `Run it with: ${variables}npx ${this.#options.vitest ? 'vitest run' : 'stagelight test'} ${file}`,
    ];
  }

  /** Replays the spec, and writes it again without what varied between the runs. */
  async replay(signal?: AbortSignal): Promise<{ passed: boolean; message: string }> {
    const { start, formatSnapshot } = this.#recorder;
    const { body, changes, failure } = await replay(start, this.#body, formatSnapshot, signal);
    this.#write(body);
    const hint = runsInWorkspace(start)
      ? ''
      : '\n\nIf the program changes files, put them back, or record with --copy <folder> or --empty.';
    const message = failure
      ? `The replay failed, and the spec is as it was.\n\n${failure}${hint}`
      : [...changes, 'The replay passed.'].join('\n');
    return { passed: !failure, message };
  }

  #write(body: SpecBody): void {
    this.source = printSpec(this.#recorder.start, body, this.#recorder.formatSnapshot, this.#options);
    this.#file.write(this.source);
  }
}
