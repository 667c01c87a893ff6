import { writeFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import type { SnapshotSides } from '#assertions';
import { Attachment, type SnapshotRecord, TRACE_VERSION } from '#recording';
import type { RunningTest } from './running-test.js';

type Outcome = Omit<SnapshotRecord, 'version' | 'files'>;

/** Attaches a snapshot's result to the test. `sides` holds its expected, actual and diff files, if it has any. */
export function attachEvidence(test: RunningTest, record: Outcome, sides: SnapshotSides): void {
  const files = Object.values(sides).some(Boolean) ? attachSides(test, record, sides) : {};
  const body = Buffer.from(JSON.stringify({ version: TRACE_VERSION, ...record, files } satisfies SnapshotRecord));
  test.attach({ name: Attachment.snapshot, contentType: 'application/json', body });
}

/**
 * Writes and attaches the expected, actual and diff files, and returns their names. A name such as `menu-actual.png`
 * makes Playwright's own report show the pictures in its comparison slider.
 */
function attachSides(test: RunningTest, record: Outcome, sides: SnapshotSides): Record<string, string> {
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
  return files;
}
