import { createRequire } from 'node:module';
import { expect, test } from 'stagelight';

const createVite = createRequire(import.meta.url).resolve('create-vite/index.js');

test('scaffolds a project', async ({ terminal, workspace }) => {
  await terminal.spawn('node', [createVite, '--interactive', '--no-immediate'], { cwd: workspace.dir });
  await expect(terminal).toContainText('Project name');
  await terminal.submit('shop');
  await terminal.choose('Vanilla');
  await terminal.choose('TypeScript');
  await terminal.choose('No');
  await expect(terminal).toHaveExited({ exitCode: 0 });

  await expect(workspace).toHaveFile('shop/index.html', /<title>shop<\/title>/);
  await expect(workspace).toMatchTreeSnapshot('shop.txt', {
    contents: ['package.json'],
    mask: [{ match: /(?<=[~^])\d+\.\d+\.\d+/, replace: '<version>' }],
  });
});
