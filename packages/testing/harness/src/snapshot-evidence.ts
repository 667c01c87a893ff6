import { writeFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import type { SnapshotSides } from '#assertions';
import { Attachment, type SnapshotRecord, TRACE_VERSION } from '#recording';
import type { RunningTest } from './running-test.js';

/** Attaches a snapshot's outcome, with files named so that Playwright's own report shows its image slider. */
export function attachEvidence(
  test: RunningTest,
  record: Omit<SnapshotRecord, 'version' | 'files'>,
  sides: SnapshotSides,
): void {
  const extension = record.inline ? '.txt' : extname(record.path);
  const taken = (stem: string): boolean => test.attachments.some(({ name }) => name === `${stem}-actual${extension}`);
  // Playwright groups attachments by their name without its extension, and would pair a text with the picture of the
  // same name.
  const plainStem = basename(record.path, extension) + (record.kind === 'image' ? '' : '-text');
  let stem = plainStem;
  for (let count = 2; taken(stem); count++) stem = `${plainStem}-${count}`;
  const files: Record<string, string> = {};
  for (const [side, content] of Object.entries(sides)) {
    if (!content) continue;
    const name = `${stem}-${side}${extension}`;
    const path = test.outputPath(name);
    writeFileSync(path, content);
    test.attach({ name, contentType: record.kind === 'image' ? 'image/png' : 'text/plain', path });
    files[side] = name;
  }
  const body = Buffer.from(JSON.stringify({ version: TRACE_VERSION, ...record, files } satisfies SnapshotRecord));
  test.attach({ name: Attachment.snapshot, contentType: 'application/json', body });
}
