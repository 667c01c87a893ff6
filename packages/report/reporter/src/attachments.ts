import { existsSync, readFileSync } from 'node:fs';
import { Attachment, type SecretsRecord, type SnapshotRecord, TRACE_VERSION, type Trace } from '#recording';
import type { ReportedAttachment, ReportedAttempt } from './reported.js';

/**
 * Returns an attachment's bytes, or undefined if its file is gone. Playwright's `preserveOutput` option can delete it.
 */
export function contentOf({ body, path }: ReportedAttachment): Buffer | undefined {
  return body ?? (path && existsSync(path) ? readFileSync(path) : undefined);
}

/**
 * Parses the JSON attachments that have a name. They are found by name because merging shards turns their paths into
 * hashes.
 */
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

/**
 * Returns an attempt's traces: one for the test, and one for each `beforeAll` or `afterAll` hook that used a fixture.
 */
export const tracesOf = (result: ReportedAttempt): Trace[] => readAll(result, Attachment.trace);
export const snapshotsOf = (result: ReportedAttempt): SnapshotRecord[] => readAll(result, Attachment.snapshot);
export const secretsOf = (result: ReportedAttempt): SecretsRecord[] => readAll(result, Attachment.secrets);
