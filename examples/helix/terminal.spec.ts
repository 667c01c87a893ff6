import { expect, type ProfileName, test } from 'stagelight';

const CONFIG = `
[keys.normal]
ret = ":echo plain Enter"
S-ret = ":echo shifted Enter"`;

for (const [profile, heard] of [
  ['modern', 'shifted Enter'],
  ['xterm', 'plain Enter'],
] satisfies [ProfileName, string][]) {
  test(`in the ${profile} profile, Helix takes Shift+Enter for a ${heard}`, async ({ openTerminal, workspace }) => {
    await workspace.write({ '~/.config/helix/config.toml': CONFIG });
    const terminal = await openTerminal({ profile });
    await terminal.spawn('hx', [], { cwd: workspace.dir });
    await expect(terminal.getByText('NOR')).toBeVisible();

    await terminal.press('Shift+Enter');
    await expect(terminal.getByText(heard)).toBeVisible();

    await terminal.submit(':q');
    await expect(terminal).toBeRestored();
  });
}
