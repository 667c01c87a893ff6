import { fileURLToPath } from 'node:url';
import { expect, test } from 'stagelight';

const picture = fileURLToPath(new URL('picture.png', import.meta.url));

test.use({ terminalOptions: { profile: 'modern', cols: 30, rows: 9 } });

for (const [format, protocol] of [
  ['sixels', 'sixel'],
  ['kitty', 'kitty'],
  ['iterm', 'iterm2'],
]) {
  test(`chafa shows a picture as ${format}`, async ({ terminal }) => {
    await terminal.spawn('chafa', ['--format', format, '--size', '20x6', picture]);
    await expect(terminal).toHaveExited({ exitCode: 0 });

    expect(terminal.images()).toMatchObject([{ protocol, row: 0, col: 0, rows: 6, cols: 20 }]);
    await expect(terminal).toHaveScreenshot(`${protocol}.png`);
  });
}
