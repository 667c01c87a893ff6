import { expect, test } from '../../support/index.ts';

const CALLS = {
  assertion: `expect(terminal).toContainText('never')`,
  soft: `expect.soft(terminal).toContainText('never')`,
  negation: `expect(terminal).not.toHaveShown('never')`,
  snapshot: `expect(terminal).toMatchTextSnapshot('unwritten.txt', { settle: 60_000 })`,
  action: `terminal.getByText('never').click()`,
  wait: 'terminal.waitForExit()',
  run: `run('sleep', ['77'])`,
  sweep: `sweepInterrupts({ start: (other) => sh(other, 'sleep 77'), stages: ['a', 'b'], check() {} })`,
  race: `Promise.race([expect(terminal).toContainText('never'), terminal.waitForExit()])`,
  any: `Promise.any([terminal.waitForExit()])`,
  chained: `terminal.waitForExit().then(() => {})`,
  helper: `(async () => { await expect(terminal).toContainText('never'); await terminal.press('q'); })()`,
  cleanUp: `(async () => { try { await expect(terminal).toContainText('never'); } finally { await new Promise((done) => setTimeout(done, 100)); await fs.access('.'); } })()`,
};

test('a call without await fails its own test at its line, and no other', async ({ project, workspace }) => {
  const tests = Object.entries(CALLS).map(
    ([name, call]) => `
test('${name}', async ({ terminal, run, sweepInterrupts }) => {
  await sh(terminal, 'echo up; read');
  await expect(terminal).toContainText('up');
  ${call};
});
test('after ${name}', async ({ terminal }) => {
  await sh(terminal, 'echo fine');
  await expect(terminal).toHaveExited({ exitCode: 0 });
});`,
  );
  await project.spec(`import fs from 'node:fs/promises';${tests.join('')}`);
  const { stdout, exitCode } = await project.test(['--reporter=json', '--workers=1', '--update']);
  const report = JSON.parse(stdout);
  const lines = (await workspace.read('a.spec.ts')).split('\n');
  const errors = report.suites[0].specs.map(({ title, tests }) => [
    title,
    tests[0].results[0].errors.map(({ message, location }) => [
      /was still running when the test ended\. Is an await missing\?\n\n(?!So were)/.test(message),
      lines[location.line - 1].trim(),
    ]),
  ]);
  expect(errors).toEqual(
    Object.entries(CALLS).flatMap(([name, call]) => [
      [name, [[true, `${call};`]]],
      [`after ${name}`, []],
    ]),
  );
  expect([exitCode, report.errors, project.snapshots()]).toEqual([1, [], []]);
});

test('each is named, on a terminal of the driver too', async ({ project }) => {
  await project.spec(`import { createTerminal } from 'stagelight/driver';
    const terminal = createTerminal();
    test.afterAll(() => terminal.close());
    test('two', async () => {
      await sh(terminal, 'read');
      expect(terminal).toContainText('one');
      expect(terminal).toContainText('two');
    });`);
  const { output, exitCode } = await project.test();
  expect(output).toContain("expect(terminal).toContainText('one') was still running");
  expect(output).toMatch(/So were:\s+expect\(terminal\).toContainText\('two'\), on line 9 of a.spec.ts/);
  expect(exitCode).toBe(1);
});

test('so does one whose verdict is in at once, one in a sweep, and a second spawn', async ({ project }) => {
  const after = (name, lines) => `test('${name}', async ({ terminal, sweepInterrupts }) => {
    await sh(terminal, 'echo up');
    await expect(terminal).toHaveExited({ exitCode: 0 });
    ${lines};
  });`;
  const sweep = `start: (other) => sh(other, 'echo a; read'), stages: ['a']`;
  const LINES = {
    decided: `expect(terminal).toContainText('never')`,
    soft: `expect.soft(terminal).toContainText('never')`,
    handledElsewhere: `terminal.waitForExit().catch(() => {}); expect(terminal).toContainText('never')`,
    refused: `terminal.press('NoSuchKey')`,
    sweep: `await sweepInterrupts({ ${sweep}, check(other) { expect(other).toContainText('never'); } })`,
    spawn: `sh(terminal, 'exit 3'); await expect(terminal).toHaveExited({ exitCode: 0 })`,
  };
  await project.spec(
    Object.entries(LINES)
      .map(([name, lines]) => after(name, lines) + after(`after ${name}`, ''))
      .join('\n'),
  );
  const { suites, errors } = JSON.parse((await project.test(['--reporter=json', '--workers=1'])).stdout);
  expect(suites[0].specs.flatMap(({ title, ok }) => (ok ? [] : title))).toEqual(Object.keys(LINES));
  expect(errors).toEqual([]);
});
