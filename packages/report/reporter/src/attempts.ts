import { KEY_VARIABLE } from '#harness/secret-encryption';
import {
  Attachment,
  type AttemptData,
  cutDetail,
  type ErrorData,
  MAX_DETAIL,
  type SnapshotData,
  type SnapshotRecord,
  type StepData,
  type TraceStep,
} from '#recording';
import { contentOf, secretsOf, snapshotsOf, tracesOf } from './attachments.js';
import type { ReportFolder } from './report-folder.js';
import { ReportRedactor } from './report-redactor.js';
import type {
  ReportedAttachment,
  ReportedAttempt,
  ReportedError,
  ReportedStep,
  ReportedTest,
  RunnerConventions,
} from './reported.js';
import type { SourceReader } from './sources.js';
import { timeSteps } from './step-times.js';
import { describeTerminals, failingStep, findByAttachment, listSteps, traceSteps } from './steps.js';

/**
 * Matches the attachments that the report does not list: hidden ones, and screens that the page shows better itself.
 */
const REDUNDANT = new RegExp(String.raw`^(_|${Attachment.picture}$|final-screen(-\d+)?\.txt$)`);

const WITHHELD = `Left out, as it may hold a secret of this test. To see it, give the shards and the merge the same ${KEY_VARIABLE}.`;

const isText = ({ contentType }: ReportedAttachment): boolean => /^text\/|json$/.test(contentType);

/** Converts a runner's attempts and errors into the data that the report's page shows. */
export class AttemptConverter {
  readonly #folder: ReportFolder;
  readonly #sources: SourceReader;
  readonly #redactor: ReportRedactor;
  readonly #runner: RunnerConventions | undefined;

  constructor(
    folder: ReportFolder,
    sources: SourceReader,
    redactor: ReportRedactor,
    runner: RunnerConventions | undefined,
  ) {
    this.#runner = runner;
    this.#folder = folder;
    this.#sources = sources;
    this.#redactor = redactor;
  }

  error({ message, value, location }: ReportedError): ErrorData {
    const text = this.#redactor.clean(message ?? value ?? 'An error with no message').replace(/^Error: /, '');
    return { message: text, source: this.#sources.excerpt(location, 3) };
  }

  attempt(test: ReportedTest, result: ReportedAttempt): AttemptData {
    const traces = tracesOf(result);
    const records = snapshotsOf(result);
    const shown = [...records.flatMap(({ files }) => Object.values(files)), this.#runner?.errorAttachment];
    const others = result.attachments.filter(({ name }) => !REDUNDANT.test(name) && !shown.includes(name));
    const errors = result.errors.map((error) => this.error(error));
    if (result.status === 'passed' && test.expectedStatus === 'failed') {
      errors.push({ message: 'Expected to fail, but passed.', source: this.#sources.excerpt(test.location, 3) });
    }
    const listed = listSteps(result.steps);
    const culprit = result.errors.length > 0 ? failingStep(result.steps, result.errors) : undefined;
    const failing = listed.findIndex(({ step }) => step === culprit);
    const traced = traceSteps(result, traces);
    const { whole, times } = timeSteps(result, (step) => findByAttachment(step, traced));
    const steps = listed.map(({ step, depth }) => {
      const { from, to } = times.get(step) ?? whole;
      return { ...this.#step(step, traced), depth, from: from - whole.from, to: to - whole.from };
    });
    return {
      status: result.status,
      failed: ![test.expectedStatus, 'skipped', 'interrupted'].includes(result.status),
      startedAt: whole.from,
      duration: whole.to - whole.from,
      errors,
      steps,
      failingStep: failing,
      terminals: describeTerminals(traces, steps, failing),
      activities: traces.flatMap((trace) => trace.activities).sort((a, b) => a.from - b.from),
      snapshots: records.map((record) => this.#snapshot(record, result)),
      notes: this.#notes(result, others.filter(isText)),
      files: others.flatMap((attachment) => (isText(attachment) ? [] : this.#file(attachment))),
    };
  }

  #snapshot(
    { path, kind, status, changes, reason, inline, unfit, files }: SnapshotRecord,
    { attachments }: ReportedAttempt,
  ): SnapshotData {
    const sides = Object.entries(files).flatMap(([side, name]) => {
      const attachment = attachments.find((candidate) => candidate.name === name);
      const content = attachment && contentOf(attachment);
      if (!content) return [];
      return [
        [side, kind === 'image' ? this.#folder.writeFile(name, content) : this.#redactor.clean(content.toString())],
      ];
    });
    return {
      path,
      kind,
      status,
      inline,
      changes: changes.map((change) => this.#redactor.clean(change)),
      reason: reason && this.#redactor.clean(reason),
      unfit: unfit && this.#redactor.clean(unfit),
      sides: Object.fromEntries(sides),
    };
  }

  #notes(result: ReportedAttempt, attachments: readonly ReportedAttachment[]): AttemptData['notes'] {
    const { annotations, stdout, stderr } = result;
    const written = [
      { name: 'test stdout', text: stdout.join('') },
      { name: 'test stderr', text: stderr.join('') },
      ...attachments.map((attachment) => ({ name: attachment.name, text: contentOf(attachment)?.toString() ?? '' })),
    ];
    const isSafe = secretsOf(result).every(ReportRedactor.canRedact);
    const notes = [
      ...annotations.map(({ type, description = '' }) => ({ name: type, text: description || type })),
      ...written.map(({ name, text }) => ({ name, text: isSafe ? text : text && WITHHELD })),
    ];
    // Secrets are blanked in a longer stretch than is kept, so that the cut cannot leave the start of a secret behind.
    const cut = (text: string): string => cutDetail(this.#redactor.clean(text.slice(0, 2 * MAX_DETAIL)));
    return notes.flatMap(({ name, text }) => (text ? [{ name: this.#redactor.clean(name), text: cut(text) }] : []));
  }

  #file(attachment: ReportedAttachment): AttemptData['files'] {
    const { name, path = name } = attachment;
    const content = contentOf(attachment);
    return content ? [{ name: this.#redactor.clean(name), url: this.#folder.writeFile(path, content) }] : [];
  }

  #step(
    step: ReportedStep,
    traced: ReadonlyMap<ReportedAttachment, TraceStep>,
  ): Omit<StepData, 'depth' | 'from' | 'to'> {
    const trace = findByAttachment(step, traced);
    const title = this.#redactor.clean(trace && this.#runner?.hasDefaultTitle(step) ? trace.title : step.title);
    const source = this.#sources.excerpt(step.location, 0);
    return {
      title,
      finished: step.duration >= 0,
      failed: Boolean(step.error),
      source,
      trace: trace && { ...trace, title },
    };
  }
}
