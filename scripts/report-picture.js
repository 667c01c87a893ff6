// Retakes docs/images/report.png: the report of the assistant's Ctrl-C test, with the assistant broken on purpose.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../tests/support/chromium.js';
import { cli, scratchProject } from '../tests/support/scratch-project.js';
import { root } from './paths.js';

const SPEC = `import { expect, test } from 'stagelight';

test.use({ terminalOptions: { cols: 80, rows: 8 } });

test('Ctrl-C during a tool leaves the terminal clean', async ({ terminal, server, stubs }) => {
  server.route('POST /chat', async (_, response) => {
    await response.event({ text: 'I will run the tests and the linter.\\n' });
    for (const command of ['npm test', 'npm run lint']) await response.event({ command });
  });
  stubs.add('sh', async ({ args, stdout, killed }) => {
    if (args[1] === 'npm test') await stdout('PASS parser\\nPASS printer\\n').then(() => killed);
  });
  await terminal.spawn('node', ['cli.js', '--cfg', \`url=\${server.url}\`, 'check my work']);
  await expect(terminal.getByText('PASS printer')).toBeVisible();
  await expect(terminal.getByText('✓ [2]')).toBeVisible();

  await terminal.press('Control+C');

  await expect(terminal).toHaveExited({ exitCode: 130 });
  await expect(terminal).toBeRestored();
});
`;

const folder = scratchProject();
cpSync(join(root, 'examples/assistant'), folder, { recursive: true });
writeFileSync(join(folder, 'terminal.spec.ts'), SPEC);
writeFileSync(
  join(folder, 'cli.js'),
  readFileSync(join(folder, 'cli.js'), 'utf8').replace(/await stopTools\(\);\s+region\.show\(\[\]\);/, ''),
);
spawnSync(process.execPath, [cli, 'test'], { cwd: folder, env: { ...process.env, TMPDIR: folder } });

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, colorScheme: 'dark' });
await page.goto(pathToFileURL(join(folder, 'stagelight-report/index.html')).href);
await page.getByRole('link', { name: 'Ctrl-C' }).click();
// This text appears only if the test failed in the intended way, with a terminal setting left on.
await page.getByText('left on').waitFor();
await page.screenshot({ path: join(root, 'docs/images/report.png') });
await browser.close();
