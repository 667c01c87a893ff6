import { expect, test } from 'stagelight';

const SIZES = [
  { cols: 80, rows: 30 },
  { cols: 120, rows: 40 },
  { cols: 200, rows: 60 },
];
const FILES = ['notes.md', 'notes.md.bak', 'plan.txt'];

test.beforeEach(async ({ workspace, run }) => {
  await workspace.write({
    ...Object.fromEntries(FILES.map((name) => [name, `This is ${name}\n`])),
    '~/.config/lazygit/config.yml': 'disableStartupPopups: true\ngit:\n  autoFetch: false\nupdate:\n  method: never\n',
  });
  expect((await run('git', ['init', '--initial-branch=main'], { cwd: workspace.dir })).exitCode).toBe(0);
});

for (const size of SIZES) {
  for (const theme of ['dark', 'light'] as const) {
    test(`stages a file at ${size.cols}×${size.rows} in the ${theme} theme`, async ({
      openTerminal,
      workspace,
      run,
    }) => {
      const terminal = await openTerminal({ ...size, theme, timeout: 30_000 });
      await terminal.spawn('lazygit', [], { cwd: workspace.dir });
      const files = terminal.getByBox('Files');
      await expect(files).toContainText('plan.txt');

      await files.choose('notes.md', { press: 'Space' });

      await expect(terminal.getByBox('Staged changes')).toContainText('This is notes.md');
      await expect(terminal).toHaveIntactBorders();
      await expect(terminal.getByBox('Staged changes').getByText('This is notes.md')).toBeLegible();
      const staged = await run('git', ['diff', '--cached', '--name-only'], { cwd: workspace.dir });
      expect(staged.stdout).toBe('notes.md\n');

      await terminal.press('q');
      await expect(terminal).toHaveExited({ exitCode: 0 });
    });
  }
}
