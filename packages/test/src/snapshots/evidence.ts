import { writeFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import type { TestInfo } from '@playwright/test';
import { Attachment, type SnapshotRecord, TRACE_VERSION } from '#trace';

type Side = keyof SnapshotRecord['files'];

/** Attaches a snapshot's outcome, with files named so that Playwright's own report shows its image slider. */
export function attachEvidence(
  testInfo: TestInfo,
  record: Omit<SnapshotRecord, 'version' | 'files'>,
  sides: Partial<Record<Side, Buffer | undefined>>,
): void {
  const extension = extname(record.path);
  const taken = (stem: string): boolean =>
    testInfo.attachments.some(({ name }) => name === `${stem}-actual${extension}`);
  // Playwright groups by stem, and would pair a text with the picture of the same name.
  const plainStem = basename(record.path, extension) + (record.kind === 'image' ? '' : '-text');
  let stem = plainStem;
  for (let count = 2; taken(stem); count++) stem = `${plainStem}-${count}`;
  const files: Partial<Record<Side, string>> = {};
  for (const [side, content] of Object.entries(sides)) {
    if (!content) continue;
    const name = `${stem}-${side}${extension}`;
    const path = testInfo.outputPath(name);
    writeFileSync(path, content);
    testInfo.attachments.push({ name, contentType: record.kind === 'image' ? 'image/png' : 'text/plain', path });
    files[side as Side] = name;
  }
  const body = Buffer.from(JSON.stringify({ version: TRACE_VERSION, ...record, files } satisfies SnapshotRecord));
  testInfo.attachments.push({ name: Attachment.snapshot, contentType: 'application/json', body });
}
