// Tests the adapter for Vitest with both major versions that we support, and with no Playwright installed.
import { join } from 'node:path';
import { test as base, expect, filesIn, root } from '../../support/index.ts';
import { installWith, readReport } from '../../support/installed.ts';

const HEAD = `import { expect, test } from 'stagelight/vitest'; import { describe, vi } from 'vitest';
const sh = (terminal, script) => terminal.spawn('bash', ['-c', script]);\n`;
/** Adds `Map.groupBy`, which is all that Vitest 5 needs to run these tests on Node 20. */
const GROUP_BY = `Map.groupBy ??= (items, keyOf) => items.reduce((map, item) => map.set(keyOf(item), [...(map.get(keyOf(item)) ?? []), item]), new Map());`;

for (const [major, home] of [
  [4, root],
  [5, join(root, 'tests/frontends/vitest/newest-vitest')],
]) {
  const test = base.extend({
    vitest: async ({ project, workspace }, use) => {
      const installed = installWith(workspace, 'vitest', home);
      await use(async (body, { args = [], env = {}, settings = '' } = {}) => {
        await workspace.write({
          'a.spec.ts': HEAD + body,
          'vitest.config.ts': `${GROUP_BY} export default { test: { reporters: ['default', 'stagelight/vitest/reporter'], ${settings} } };`,
        });
        const result = await project.node([installed('vitest/vitest.mjs'), 'run', ...args], env);
        expect(result.output).toContain(`v${major}.`);
        expect(result.output).toContain('Report: ');
        const tests = readReport(workspace);
        const outcomes = Object.fromEntries(Object.values(tests).map(({ title, outcome }) => [title, outcome]));
        return { ...result, tests, outcomes };
      });
    },
  });

  test.describe(`Vitest ${major}${home === root ? '' : ' @full'}`, () => {
    test('a test that was never reached is reported as not run, and not as skipped', async ({ vitest }) => {
      const { outcomes } = await vitest(
        `test.skip('left out', () => {}); test('skips', ({ skip }) => skip());
        test('fails', () => expect(1).toBe(2)); test('never reached', () => {});`,
        { args: ['--bail', '1'] },
      );
      expect(outcomes).toEqual({
        'left out': 'skipped',
        skips: 'skipped',
        fails: 'failed',
        'never reached': 'not run',
      });
    });

    test('a baseline is written, fails, is updated, and is not written in CI', async ({ vitest, project }) => {
      // The program keeps running, so that the update takes longer than the test's own timeout.
      const spec = `test('t', { timeout: 4000 }, async ({ terminal }) => {
        await sh(terminal, 'echo $WORD; read');
        await expect(terminal).toMatchTextSnapshot('s.txt', { timeout: Number(process.env.WAIT) });
      });`;
      const run = (WORD, args, more) => vitest(spec, { args, env: { WORD, WAIT: '1000', ...more } });
      const inCi = await run('old', [], { CI: '1' });
      expect([inCi.exitCode, project.snapshots()]).toEqual([1, []]);
      expect(inCi.output).toContain('none was written because CI is set');

      expect([(await run('old')).exitCode, project.snapshots()]).toEqual([0, ['a.spec.ts/s.txt']]);
      const failed = await run('new');
      expect(failed.output).toMatch(/- old\n\+ new\n\nIf this is right, accept it with: npx vitest run -u/);
      expect(failed.tests.t.attempts[0].snapshots).toMatchObject([{ sides: { expected: 'old\n', actual: 'new\n' } }]);
      const updated = await run('new', ['-u'], { WAIT: '4500' });
      expect([updated.exitCode, updated.output]).toEqual([0, expect.stringContaining('1 updated')]);
    });

    test('the report has steps, lines, attempts, output and no secret', async ({ vitest, workspace }) => {
      const { tests, outcomes, output } = await vitest(`interface Stripped {
        a: string;
      }
      test('fails', async ({ terminal }) => {
        await sh(terminal, 'read -s; echo hi');
        await terminal.submit(['hun', 'ter2'].join(''), { secret: true });
        console.log('logged');
        await expect.soft(terminal, 'it parts').toContainText('bye');
        expect(['hun', 'ter2'].join('')).toBe('');
      });
      let tries = 0;
      describe('group', { retry: 1 }, () => test('flaky', async ({ run }) => expect(await run('true') && tries++).toBe(1)));
      test.skip('skipped', () => {});
      test.fails('known', async ({ terminal }) => { await expect.soft(terminal).toHaveExited({ timeout: 1 }); });`);

      expect(outcomes).toEqual({ fails: 'failed', 'group › flaky': 'flaky', skipped: 'skipped', known: 'passed' });
      const [{ steps, failingStep, errors, terminals, notes }] = tests.fails.attempts;
      expect(steps.map(({ title, source, trace }) => [title, source.line, trace.terminal])).toEqual([
        ["Spawn bash -c 'read -s; echo hi'", 2, 0],
        ['Submit "•••••••"', 8, 0],
        ["expect(terminal).toContainText('bye')", 10, 0],
      ]);
      expect([tests.fails.line, failingStep, errors.map(({ source }) => source.line)]).toEqual([6, 2, [10, 11]]);
      expect(errors[0].message).toMatch(/^it parts\n\nexpect\(terminal\).toContainText\(\) failed/);
      expect([terminals[0].cast, notes]).toEqual([
        expect.stringContaining('hi'),
        expect.arrayContaining([{ name: 'test stdout', text: 'logged\n' }]),
      ]);
      expect(tests['group › flaky'].attempts.map(({ status, errors }) => [status, errors.length])).toEqual([
        ['failed', 1],
        ['passed', 0],
      ]);
      const files = filesIn(workspace.path('stagelight-report'));
      const written = await Promise.all(files.map((file) => workspace.read(`stagelight-report/${file}`)));
      expect(output + written.join('')).not.toContain('hunter2');
    });

    for (const pool of ['forks', 'threads']) {
      test(`in the ${pool} pool, concurrent tests keep their own failures and baselines`, async ({
        vitest,
        project,
      }) => {
        const { outcomes } = await vitest(
          `let begun = 0, begin; const allBegun = new Promise((resolve) => { begin = resolve; });
          test.concurrent.for(['a', 'b', 'c'])('%s', async (word, { terminal }) => {
            if (++begun === 3) begin();
            await allBegun;
            await sh(terminal, 'echo ' + word);
            await expect(terminal).toHaveExited({ exitCode: 0 });
            await expect.soft(terminal).not.toHaveShown('a');
            await expect(terminal).toMatchTextSnapshot();
            await expect(terminal).toHaveScreenshot();
          });`,
          { args: [`--pool=${pool}`] },
        );
        expect(outcomes).toEqual({ a: 'failed', b: 'passed', c: 'passed' });
        expect(project.snapshots().join(' ').replaceAll('a.spec.ts/', '')).toBe(
          'a-1.txt a-2.png b-1.txt b-2.png c-1.txt c-2.png',
        );
      });
    }

    test('time-outs, forgotten awaits and teardowns fail their own test alone', async ({ vitest }) => {
      const { tests, output } = await vitest(`
        const failing = (name, body) => { test(name, body); test('after ' + name, () => {}); };
        failing('forgotten', async ({ terminal }) => { await sh(terminal, 'read'); expect(terminal).toContainText('never'); });
        failing('soft', async ({ terminal }) => { await sh(terminal, 'read'); expect.soft(terminal).toContainText('never'); });
        failing('unused', ({ stubs }) => { stubs.add('git', () => {}); });
        failing('default', async ({ terminal }) => { await sh(terminal, 'read'); await expect(terminal).toContainText('never'); });
        describe('slow', { timeout: 300 }, () => test('hangs', async ({ terminal }) => {
          await sh(terminal, 'read');
          await terminal.waitForExit();
        }));`);

      const errors = Object.values(tests).map(({ title, attempts }) => [
        title,
        attempts[0].errors.map(({ message }) => message),
      ]);
      const forgotten = [expect.stringContaining('was still running when the test ended. Is an await missing?')];
      expect(Object.fromEntries(errors.filter(([, messages]) => messages.length > 0))).toEqual({
        forgotten,
        soft: forgotten,
        unused: [expect.stringContaining('git')],
        default: [expect.stringContaining('Timeout:  5000 ms')],
        'slow › hangs': [expect.stringContaining('Test timed out in 300ms')],
      });
      expect(output).not.toContain('Unhandled');
    });

    test('options come from the config or a file, and the rest of Vitest still works', async ({
      vitest,
      workspace,
    }) => {
      await workspace.write({
        'setup.ts': `import { expect } from 'vitest'; expect.extend({ toBeVisible: (value) => ({ pass: value === 'seen', message: () => 'theirs' }) });`,
      });
      const { exitCode, output, outcomes } = await vitest(
        `test('provided', ({ terminal }) => expect(terminal.screen().cols).toBe(50));
        describe('overridden', () => {
          test.override({ terminalOptions: { cols: 30 } });
          test.beforeEach(({ terminal }) => sh(terminal, 'echo up; read'));
          test('hook', async ({ terminal }) => {
            expect(terminal.screen().cols).toBe(30);
            await expect(terminal.getByText('up')).toBeVisible();
          });
        });
        test.extend({ word: 'own' })('extended', ({ word, workspace }) => expect([word, !workspace]).toEqual(['own', false]));
        test.each([1])('each', (one) => expect(one).toBe(1));
        test.todo('todo');
        test('fake timers', async ({ terminal, onTestFinished }) => {
          vi.useFakeTimers();
          onTestFinished(() => vi.useRealTimers());
          await sh(terminal, 'printf "a\\\\rb"; read');
          await expect(terminal.getByText('a')).toBeHidden({ timeout: 0 });
          await expect(expect(terminal).toContainText('never', { timeout: 20 })).rejects.toThrow('20 ms');
        });
        test('another library', () => {
          expect('seen').toBeVisible();
          expect('unseen').not.toBeVisible();
          expect(() => expect('unseen').toBeVisible()).toThrow('theirs');
        });
        test('not text', ({ terminal }) => {
          expect(() => expect(terminal.screen()).not.toContain('x')).toThrow('A screen is not a string');
          expect(() => expect(terminal).toMatchSnapshot()).toThrow('A terminal is not a string');
        });`,
        { settings: `provide: { terminalOptions: { cols: 50 } }, setupFiles: 'setup.ts'` },
      );
      expect([exitCode, Object.keys(outcomes).length], output).toEqual([0, 8]);
    });
  });
}
