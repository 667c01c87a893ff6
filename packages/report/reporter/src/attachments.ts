import { existsSync, readFileSync } from 'node:fs';
import { Attachment, type SecretsRecord, type SnapshotRecord, TRACE_VERSION, type Trace } from '#recording';
import type { ReportedAttachment, ReportedAttempt } from './reported.js';

/** Undefined if its file is gone, as `preserveOutput` can arrange. */
export function contentOf({ body, path }: ReportedAttachment): Buffer | undefined {
  return body ?? (path && existsSync(path) ? readFileSync(path) : undefined);
}

/** By name, since a merge of shards turns paths into hashes. */
function readAll<T extends { version: number }>({ attachments }: ReportedAttempt, name: string): T[] {
  return attachments.flatMap((attachment) => {
    const content = attachment.name === name && contentOf(attachment);
    if (!content) return [];
    const data: T = JSON.parse(content.toString());
    if (data.version === TRACE_VERSION) return [data];
    throw new Error(
      `A test was recorded in version ${data.version} of Stagelight's trace format. Upgrade Stagelight to report it.`,
    );
  });
}

/** A test has one, and one more for each `beforeAll` or `afterAll` hook that used a fixture. */
export const tracesOf = (result: ReportedAttempt): Trace[] => readAll(result, Attachment.trace);
export const snapshotsOf = (result: ReportedAttempt): SnapshotRecord[] => readAll(result, Attachment.snapshot);
export const secretsOf = (result: ReportedAttempt): SecretsRecord[] => readAll(result, Attachment.secrets);
