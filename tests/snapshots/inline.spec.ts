import { addVitest } from '../../scripts/scratch-project.js';
import { briefly, expect, failure, test } from '../support/index.ts';

const NUMBERS = [1, 2, 3, 4, 5, 6];
const specFor = (entry) => `import { expect, test } from '${entry}';
type Unused = { movesLines: true };
${NUMBERS.map(
  (number) => `test('t${number}', async ({ terminal }) => {
  await terminal.spawn('printf', [' %s\\\\n  row ${number}', process.env.WORD!]);
  await terminal.waitForExit();
  await expect(terminal).toMatchInlineTextSnapshot();
  await expect(terminal.row(1)).toMatchInlineTextSnapshot({ mask: ['row'] });
});`,
).join('\n')}`;

for (const runner of ['Playwright', 'Vitest']) {
  test(`${runner} writes each text into its own call`, async ({ project, workspace }) => {
    const vitest = runner === 'Vitest' && addVitest(workspace.dir);
    const run = (WORD, ...flags) =>
      vitest
        ? project.node([vitest, 'run', ...flags], { WORD, CI: '1' })
        : project.test(['--workers=3', '--fully-parallel', ...flags], { WORD, CI: '1' });
    const blank = specFor(vitest ? 'stagelight/vitest' : 'stagelight');
    await workspace.write({
      'a.spec.ts': blank,
      'vitest.config.js': 'export default { test: { server: { deps: { external: [/dist/] } } } };',
    });
    expect((await run('old')).output).toContain('there is no baseline');
    expect(await workspace.read('a.spec.ts')).toBe(blank);

    for (const word of ['old', 'new']) {
      const { exitCode, output } = await run(word, '--update');
      expect(exitCode, output).toBe(0);
      for (const number of NUMBERS) {
        expect(await workspace.read('a.spec.ts')).toContain(`row ${number}', process.env.WORD!]);
  await terminal.waitForExit();
  await expect(terminal).toMatchInlineTextSnapshot(\`
     ${word}
      row ${number}
  \`);
  await expect(terminal.row(1)).toMatchInlineTextSnapshot(\`  ▒▒▒ ${number}\`, { mask: ['row'] });`);
      }
    }
    expect((await run('new')).exitCode).toBe(0);
    expect(await run('other')).toMatchObject({ exitCode: 1, output: expect.stringContaining('+  other') });
  });
}

test('a call that gets two texts, or whose text is a variable, is not written', async ({ project, workspace }) => {
  await project.spec(`for (const word of ['a', 'b']) test(word, async ({ terminal }) => {
    await sh(terminal, 'echo ' + word);
    await expect(terminal).toMatchInlineTextSnapshot();
  });
  test('variable', async ({ terminal }) => {
    const text = 'old';
    await sh(terminal, 'echo new');
    await expect(terminal).toMatchInlineTextSnapshot(text);
  });`);
  const { output } = await project.test(['--update']);
  expect(output).toContain('a.spec.ts:5 was already given different content');
  expect(output).toContain('cannot be written into a.spec.ts:10. Its text must be a plain string');
  expect(await workspace.read('a.spec.ts')).toContain('toMatchInlineTextSnapshot(text)');
});

test('an indent counts, and so does a blank screen or the end of a stream', async ({ terminal, sh }) => {
  await sh('echo "  a"; printf b >&2; read', { stderr: 'pipe' });
  await expect(terminal).toMatchInlineTextSnapshot('  a');
  expect(await failure(expect(terminal).toMatchInlineTextSnapshot('a', briefly))).toContain('+   a');
  expect(await failure(expect(terminal).toMatchInlineTextSnapshot('', briefly))).toContain('it differs');
  expect(await failure(expect(terminal).not.toMatchInlineTextSnapshot('  a', briefly))).toContain('no difference');
  await terminal.submit();
  await expect(terminal.stderr).toMatchInlineTextSnapshot('b␄');
  expect(await failure(expect(terminal.stderr).toMatchInlineTextSnapshot('b'))).toContain('it differs');
});
