import type { TestCase, TestError, TestResult, TestStep } from '@playwright/test/reporter';
import {
  Attachment,
  type AttemptData,
  cutDetail,
  type ErrorData,
  MAX_DETAIL,
  type SnapshotData,
  type StepData,
  type Trace,
  type TraceStep,
} from '#emulator';
import { contentOf, snapshotsOf, type TestAttachment, tracesOf } from './attachments.js';
import type { Censor } from './censor.js';
import type { ReportFolder } from './report-folder.js';
import type { Sources } from './sources.js';

/** Playwright's own account of a failure, and ours of the last screen: the page shows both better. */
const REDUNDANT = /^(_|error-context$|final-screen(-\d+)?\.txt$)/;

/** Turns Playwright's results into what the page shows. */
export class Attempts {
  readonly #folder: ReportFolder;
  readonly #sources: Sources;
  readonly #censor: Censor;

  constructor(folder: ReportFolder, sources: Sources, censor: Censor) {
    this.#folder = folder;
    this.#sources = sources;
    this.#censor = censor;
  }

  error({ message, value, location }: TestError): ErrorData {
    const text = this.#censor.clean(message ?? value ?? 'An error with no message').replace(/^Error: /, '');
    return { message: text, source: this.#sources.excerpt(location, 3) };
  }

  attempt(test: TestCase, result: TestResult): AttemptData {
    const traces = tracesOf(result);
    const records = snapshotsOf(result);
    const snapshots = records.map(({ path, kind, status, changes, files }): SnapshotData => {
      const sides = Object.entries(files).flatMap(([side, name]) => {
        const attachment = result.attachments.find((candidate) => candidate.name === name);
        const content = attachment && contentOf(attachment);
        if (!content) return [];
        return [
          [side, kind === 'image' ? this.#folder.writeFile(name, content) : this.#censor.clean(content.toString())],
        ];
      });
      return {
        path,
        kind,
        status,
        changes: changes.map((change) => this.#censor.clean(change)),
        sides: Object.fromEntries(sides),
      };
    });
    const shown = records.flatMap(({ files }) => Object.values(files));
    const others = result.attachments.filter(({ name }) => !REDUNDANT.test(name) && !shown.includes(name));
    const isText = ({ contentType }: TestAttachment): boolean => /^text\/|json$/.test(contentType);
    const notes = [
      ...result.annotations.map(({ type, description = '' }) => ({ name: type, text: description || type })),
      { name: 'test stdout', text: result.stdout.join('') },
      { name: 'test stderr', text: result.stderr.join('') },
      ...others
        .filter(isText)
        .map((attachment) => ({ name: attachment.name, text: contentOf(attachment)?.toString() ?? '' })),
    ];
    const errors = result.errors.map((error) => this.error(error));
    if (result.status === 'passed' && test.expectedStatus === 'failed') {
      errors.push({ message: 'Expected to fail, but passed.', source: this.#sources.excerpt(test.location, 3) });
    }
    return {
      status: result.status,
      failed: result.status !== test.expectedStatus && result.status !== 'skipped',
      duration: result.duration,
      errors,
      steps: this.#steps(result.steps, 0, traceSteps(result, traces)),
      terminals: traces.flatMap((trace) => trace.terminals),
      activities: traces.flatMap((trace) => trace.activities).sort((a, b) => a.from - b.from),
      snapshots,
      notes: notes
        .filter(({ text }) => text)
        .map(({ name, text }) => ({ name: this.#censor.clean(name), text: this.#note(text) })),
      files: others.flatMap((attachment) => {
        const content = !isText(attachment) && contentOf(attachment);
        return content
          ? [
              {
                name: this.#censor.clean(attachment.name),
                url: this.#folder.writeFile(attachment.path ?? attachment.name, content),
              },
            ]
          : [];
      }),
    };
  }

  #note(text: string): string {
    // Cleaned with room to spare, so that the cut cannot leave the start of a secret.
    return cutDetail(this.#censor.clean(text.slice(0, 2 * MAX_DETAIL)));
  }

  #steps(steps: readonly TestStep[], depth: number, traced: ReadonlyMap<TestAttachment, TraceStep>): StepData[] {
    return steps.flatMap((step) => {
      const children = this.#steps(step.steps, depth + 1, traced);
      if (['hook', 'fixture'].includes(step.category) && children.length === 0 && !step.error) return [];
      const trace = step.attachments.map((attachment) => traced.get(attachment)).find(Boolean);
      const title = this.#censor.clean(trace && step.title.startsWith('Expect "') ? trace.title : step.title);
      const source = this.#sources.excerpt(step.location, 0);
      return [
        {
          title,
          depth,
          duration: step.duration,
          failed: Boolean(step.error),
          source,
          trace: trace && { ...trace, title },
        },
        ...children,
      ];
    });
  }
}

/** Each step's marker comes before the trace that it points into. */
function traceSteps({ attachments }: TestResult, traces: readonly Trace[]): Map<TestAttachment, TraceStep> {
  const steps = new Map<TestAttachment, TraceStep>();
  let index = 0;
  let earlierTerminals = 0;
  for (const attachment of attachments) {
    if (attachment.name === Attachment.trace) earlierTerminals += traces[index++]?.terminals.length ?? 0;
    const step = attachment.name === Attachment.step && traces[index]?.steps[Number(attachment.body?.toString())];
    if (step) steps.set(attachment, { ...step, terminal: step.terminal + earlierTerminals });
  }
  return steps;
}
