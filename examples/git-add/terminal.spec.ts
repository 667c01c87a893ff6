import { expect, test } from 'stagelight';

test.use({ terminalOptions: { cols: 70, rows: 26, env: { GIT_CONFIG_NOSYSTEM: '1' } } });

// The prompt's list of letters is masked, because it differs between versions of Git.
const choices = { match: /\[y,n,.*\]/, replace: '[y,n,…]' };

test('stages one hunk of two', async ({ terminal, workspace, run }) => {
  const git = async (...args: string[]) => (await run('git', args, { cwd: workspace.dir })).stdout;
  const lines = (first: string, last: string) => `${[first, ...'23456789', last].join('\n')}\n`;
  await workspace.write({ 'count.txt': lines('1', '10') });
  await git('init');
  await git('add', '.');
  await workspace.write({ 'count.txt': lines('one', 'ten') });

  await terminal.spawn('git', ['add', '-p'], { cwd: workspace.dir });
  await expect(terminal.getByText('(1/2) Stage this hunk')).toBeVisible();
  await expect(terminal.getByText('+one')).toHaveStyle({ fg: 'green' });
  await terminal.submit('y');
  await expect(terminal.getByText('(2/2) Stage this hunk')).toBeVisible();
  await expect(terminal).toMatchTextSnapshot('second-hunk.txt', { mask: [choices] });
  await expect(terminal).toHaveScreenshot('second-hunk.png', { mask: [choices] });
  await terminal.submit('n');

  await expect(terminal).toHaveExited({ exitCode: 0 });
  expect(await git('show', ':count.txt')).toBe(lines('one', '10'));
});
