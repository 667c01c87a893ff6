import { join } from 'node:path';
import { expect, root, test } from '../support/index.ts';
import { addVitest } from '../support/scratch-project.js';

const usage = (entry) => `
import { defineMatcher, expect as base, type Terminal } from '${entry}';
declare const terminal: Terminal;
const toBeAt = defineMatcher({
  name: 'toBeAt',
  receivers: ['locator'],
  match: (context, col: number) =>
    context.waitUntil(({ region }) => ({ pass: region.col === col, expected: col, received: region.col })),
});
const expect = base.extend({ toBeAt });
await expect(terminal.row(0)).not.toBeAt(1, { timeout: 1 });
await expect(terminal.row(0)).toBeVisible();
// @ts-expect-error The argument has the wrong type.
await expect(terminal.row(0)).toBeAt('1');
// @ts-expect-error The matcher does not work on a terminal.
await expect(terminal).toBeAt(1);
`;

const PLAIN_MATCHER = `base.extend({ toBeOdd(value) { return { pass: value % 2 === 1, message: () => String(this.isNot) }; } });`;

test("a custom matcher has its types under each runner, and Vitest's own form keeps its types", async ({
  project,
  workspace,
}) => {
  addVitest(workspace.dir);
  const files = {
    'playwright.mts': usage('stagelight'),
    'driver.mts': usage('stagelight/driver'),
    'vitest.mts': usage('stagelight/vitest') + PLAIN_MATCHER,
  };
  await workspace.write(files);
  const flags = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext'];
  const { output, exitCode } = await project.node([
    join(root, 'node_modules/typescript/bin/tsc'),
    ...flags,
    ...Object.keys(files),
  ]);
  expect([output, exitCode]).toEqual(['', 0]);
});
