import { createRequire } from 'node:module';
import { listSome, showInvisible } from '#values';

const MAX_LINES = 80;
/** With more changed lines than this, a diff is slow to compute and too long to read. */
const MAX_EDITS = 2000;

const require = createRequire(import.meta.url);

/** Returns a unified diff, with invisible characters made visible. */
export function diffText(expected: string, actual: string): string {
  const { structuredPatch } = require('diff') as typeof import('diff');
  const patch = structuredPatch('', '', expected, actual, '', '', { context: 3, maxEditLength: MAX_EDITS });
  if (!patch) return `More than ${MAX_EDITS} lines differ.`;
  const lines = patch.hunks.flatMap(({ oldStart, lines }) => [
    `@@ line ${oldStart}`,
    ...lines.map((line) => `${line[0]} ${showInvisible(line.slice(1).replace(/^ (?=No newline)/, ''))}`.trimEnd()),
  ]);
  return `- expected\n+ received\n${listSome(lines, MAX_LINES)}`;
}
