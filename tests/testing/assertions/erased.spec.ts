import { expect, test } from '../../support/index.ts';

for (const [keys, typed, line] of [
  [['Control+U'], 'alice', 'Name: alice'],
  [['Backspace', 'Backspace', 'Backspace'], '', 'Name: rob'],
  [['Backspace', 'Backspace', 'Backspace'], 'Roy', 'Name: robRoy'],
]) {
  test(`toHaveErased passes for a line that readline edits into "${line}"`, async ({ terminal }) => {
    await terminal.spawn('bash', ['-c', 'read -e -p "Name: " name']);
    await expect(terminal).toHaveText('Name:');
    await terminal.type('robert');
    await expect(terminal).toHaveText('Name: robert');
    for (const key of keys) await terminal.press(key);
    if (typed) await terminal.type(typed);
    await expect(terminal).toHaveText(line);
    await expect(terminal).toHaveErased('Name: robert');
  });
}
