import { expect, test } from 'stagelight';

test("npm's completions in bash", async ({ terminal, workspace }) => {
  await workspace.write({
    'package.json': JSON.stringify({ scripts: { test: '', 'test:full': '', build: '' } }),
    '.bashrc': 'eval "$(npm completion)"',
  });
  await terminal.shell('bash', { cwd: workspace.dir, rc: '.bashrc' });

  expect(await terminal.complete('npm outd')).toEqual(['outdated']);
  expect(await terminal.complete('npm run b')).toEqual(['build']);
  await expect(terminal).toHaveText('$');
});

for (const shell of ['zsh', 'fish'] as const) {
  test(`git's branches in ${shell}`, async ({ terminal, workspace }) => {
    await terminal.shell(shell, { cwd: workspace.dir });
    await terminal.exec(`
      git init --quiet --initial-branch main
      git -c user.name=Test -c user.email=test@example.com commit --quiet --allow-empty --message first
      git branch fix-menu; git branch fix-title
    `);

    expect(await terminal.complete('git switch fix')).toEqual(['fix-menu', 'fix-title']);
  });
}
