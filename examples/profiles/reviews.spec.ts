// playwright.config.ts runs this spec once for each terminal profile.
import { expect, test } from 'stagelight';

const APP = ['node', 'examples/profiles/reviews.js'];

test.use({ terminalOptions: { cols: 30, rows: 12 } });

test('the box is redrawn in place only where 👍🏽 takes two columns', async ({ terminal }, { project }) => {
  await terminal.spawn('node', APP.slice(1));
  await expect(terminal).toHaveExited({ exitCode: 0 });

  // With four columns for 👍🏽, its row wraps. Ink then erases one row too few, and each redraw leaves a border behind.
  const countsCodePoints = ['old-tmux', 'screen', 'vscode', 'neovim'].includes(project.name);
  await expect(terminal.getByText('╭')).toHaveCount(countsCodePoints ? 4 : 1);
});

test('the real tmux shows what its profile shows', async ({ terminal, openTerminal, run, workspace }, { project }) => {
  const { stdout: version } = await run('tmux', ['-V']);
  const isOld = Number.parseFloat(version.slice('tmux '.length)) < 3.4;
  test.skip(project.name !== (isOld ? 'old-tmux' : 'tmux'), `The tmux here is ${version.trim()}.`);
  await terminal.spawn('node', APP.slice(1));
  await expect(terminal).toHaveExited({ exitCode: 0 });

  await workspace.write({ 'tmux.conf': 'set -g status off' });
  const tmux = ['-u', '-S', workspace.path('socket'), '-f', workspace.path('tmux.conf')];
  const outer = await openTerminal({ profile: 'xterm' });
  await outer.spawn('tmux', [...tmux, 'new-session', `${APP.join(' ')}; printf end; read line`]);
  await expect(outer).toContainText('end');
  const { stdout: real } = await run('tmux', [...tmux, 'capture-pane', '-p']);

  expect(real.trimEnd()).toBe(`${terminal.screen().text()}\nend`);
});
