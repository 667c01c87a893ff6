import { expect, test } from '../support/index.ts';
import { addVitest } from '../support/scratch-project.js';

const BODY = `
  await terminal.spawn('printf', ['\\\\033[32m%s', process.env.WORD]);
  await terminal.waitForExit();
  await expect(terminal).toMatchTextSnapshot('my_näme v1.2.txt', { styles: true });
  await expect(terminal).toMatchFramesSnapshot(['a_folder', 'a_film']);
  await expect(terminal).toHaveScreenshot('picture.png');`;

test('one baseline serves Playwright, Vitest and node:test', async ({ project, workspace }) => {
  const inRunner = (entry) => `import { expect, test } from '${entry}';
    test.describe('a_group', () => { test('it: works', async ({ terminal }) => { ${BODY} await expect(terminal).toMatchTextSnapshot(); }); });`;
  const RUNNERS = [
    [inRunner('stagelight/vitest'), [addVitest(workspace.dir), 'run']],
    [
      `import { test } from 'node:test'; import { createTerminal, expect } from 'stagelight/driver';
      test('t', async (context) => { const terminal = createTerminal(); context.after(() => terminal.close()); ${BODY} });`,
      ['--test', 'a.spec.js'],
    ],
  ];
  await workspace.write({
    'a.spec.js': inRunner('stagelight'),
    'vitest.config.js': 'export default { test: { server: { deps: { external: [/dist/] } } } };',
  });
  expect((await project.test(['--update'], { WORD: 'same' })).exitCode).toBe(0);

  for (const [spec, command] of RUNNERS) {
    await workspace.write({ 'a.spec.js': spec });
    const same = await project.node(command, { WORD: 'same', CI: '1' });
    expect(same.exitCode, same.output).toBe(0);
    const other = await project.node(command, { WORD: 'other', CI: '1' });
    expect([other.exitCode, other.output]).toEqual([1, expect.stringContaining('it differs from the baseline')]);
  }
  expect((await project.node(['a.spec.js'], { WORD: 'other', STAGELIGHT_UPDATE: '1' })).exitCode).toBe(0);
  expect(await workspace.read('snapshots/a.spec.js/a_folder/a_film.txt')).toContain('other');
});
