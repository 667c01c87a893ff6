import { CHANGES_VERSION, type SnapshotChange, type SnapshotChanges } from '#recording';
import { contentOf, snapshotsOf } from './attachments.js';
import type { ReportRedactor } from './report-redactor.js';
import type { ReportedTest } from './reported.js';

const HOLDS_SECRET = "it holds another test's secret, so the report does not keep it";

function changesOfTest({ attempts, outcome, titles }: ReportedTest): SnapshotChange[] {
  const last = attempts.at(-1);
  if (!last || outcome !== 'failed') return [];
  const read = (name: string | undefined): string | undefined => {
    const attachment = last.attachments.find((candidate) => candidate.name === name);
    return attachment && contentOf(attachment)?.toString('base64');
  };
  return snapshotsOf(last).flatMap(({ path, kind, status, changes, inline, unfit, files }) => {
    const after = status === 'failed' ? read(files.actual) : undefined;
    if (after === undefined) return [];
    return [{ path, kind, changes, inline, unfit, test: titles.join(' › '), before: read(files.expected), after }];
  });
}

/**
 * Blanks the secrets in a change's descriptions. If the snapshot's text holds a secret, drops the text, so that
 * `accept` refuses the change.
 */
export function redactChange(change: SnapshotChange, redactor: ReportRedactor): SnapshotChange {
  const texts = change.kind === 'image' ? [] : [change.before ?? '', change.after];
  const isClean = texts
    .map((text) => Buffer.from(text, 'base64').toString())
    .every((text) => redactor.clean(text) === text);
  return {
    ...change,
    test: redactor.clean(change.test),
    changes: change.changes.map((line) => redactor.clean(line)),
    unfit: change.unfit && redactor.clean(change.unfit),
    ...(!isClean && { before: undefined, after: '', unfit: HOLDS_SECRET }),
  };
}

/** Lists the snapshots that failed in the last attempt of each failed test, for `accept`. */
export function snapshotChanges(tests: readonly ReportedTest[], startedAt: number): SnapshotChanges {
  const changes = tests.flatMap(changesOfTest);
  return { version: CHANGES_VERSION, startedAt, changes };
}
