import { writeFileSync } from 'node:fs';
import { basename, extname, join, posix, relative, sep } from 'node:path';
import type { TestInfo } from '@playwright/test';
import type { SnapshotHost, SnapshotPath, SnapshotSides } from '#assertions';
import { attach } from '#playwright';
import { Attachment, type SnapshotRecord, TRACE_VERSION } from '#trace';
import { configFolder } from './config-folder.js';

export const SNAPSHOT_TEMPLATE = 'snapshots/{testFilePath}/{arg}{-projectName}{ext}';

/** Playwright's `snapshotPath` does not advance its own counter. */
const unnamedCounts = new WeakMap<TestInfo, number>();

export function snapshotHostOf(testInfo: TestInfo): SnapshotHost {
  return {
    updateMode: testInfo.config.updateSnapshots,
    ignoresSnapshots: testInfo.project.ignoreSnapshots,
    titlePath: testInfo.titlePath,
    attempt: `${testInfo.testId} ${testInfo.repeatEachIndex} ${testInfo.retry}`,
    outputFolder: testInfo.project.outputDir,
    nextNumber() {
      const number = (unnamedCounts.get(testInfo) ?? 0) + 1;
      unnamedCounts.set(testInfo, number);
      return number;
    },
    pathOf: (segments) => snapshotPath(testInfo, segments),
    attach: (record, sides) => attachEvidence(testInfo, record, sides),
    extendTimeout(milliseconds) {
      if (testInfo.timeout > 0) testInfo.setTimeout(testInfo.timeout + milliseconds);
    },
  };
}

function snapshotPath(testInfo: TestInfo, segments: readonly string[]): SnapshotPath {
  const folder = configFolder(testInfo.config);
  let absolute = testInfo.snapshotPath(...segments);
  // With no template in the config, Playwright's default would add the platform to the name.
  if (absolute.startsWith(testInfo.snapshotDir + sep)) {
    const file = relative(testInfo.snapshotDir, absolute).replace(new RegExp(`-${process.platform}(?=\\.\\w+$)`), '');
    absolute = join(folder, 'snapshots', relative(testInfo.project.testDir, testInfo.file), file);
  }
  return { absolute, shown: relative(folder, absolute).replaceAll(sep, posix.sep) };
}

/** Attaches a snapshot's outcome, with files named so that Playwright's own report shows its image slider. */
function attachEvidence(
  testInfo: TestInfo,
  record: Omit<SnapshotRecord, 'version' | 'files'>,
  sides: SnapshotSides,
): void {
  const extension = extname(record.path);
  const taken = (stem: string): boolean =>
    testInfo.attachments.some(({ name }) => name === `${stem}-actual${extension}`);
  // Playwright groups by stem, and would pair a text with the picture of the same name.
  const plainStem = basename(record.path, extension) + (record.kind === 'image' ? '' : '-text');
  let stem = plainStem;
  for (let count = 2; taken(stem); count++) stem = `${plainStem}-${count}`;
  const files: Record<string, string> = {};
  for (const [side, content] of Object.entries(sides)) {
    if (!content) continue;
    const name = `${stem}-${side}${extension}`;
    const path = testInfo.outputPath(name);
    writeFileSync(path, content);
    attach(testInfo, { name, contentType: record.kind === 'image' ? 'image/png' : 'text/plain', path });
    files[side] = name;
  }
  const body = Buffer.from(JSON.stringify({ version: TRACE_VERSION, ...record, files } satisfies SnapshotRecord));
  attach(testInfo, { name: Attachment.snapshot, contentType: 'application/json', body });
}
