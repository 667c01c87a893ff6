// Follows the README's install lines with the current package managers, and installs beside runners that are too old.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { findToolchain } from '../../scripts/setup.js';
import { expect, root, test } from '../support/index.ts';
import { outputOfSuccess, packInto, runAsUser, succeed } from '../support/packing.ts';

test.describe.configure({ timeout: 600_000 });

const README = readFileSync(join(root, 'README.md'), 'utf8');
const lineThatStarts = (start) => README.split('\n').find((line) => line.startsWith(start));

for (const [manager, installLine, exec] of [
  ['npm@latest', 'npm install', 'npx'],
  ['pnpm@latest', 'pnpm add', 'npx'],
  ['@yarnpkg/cli-dist@latest', 'yarn add', 'yarn'],
  ['yarn@1', 'yarn add', 'yarn'],
]) {
  const name = manager.replace(/^@/, '').replace('@', ' ');
  test(`the README's lines and the workflow's commands work with ${name} @full`, async ({ workspace }) => {
    const node = findToolchain('node');
    test.skip(!node, 'A Node that the current npm runs on is not installed.');
    const [tools, clone] = [workspace.path('~/tools'), workspace.path('~/stagelight')];
    const PATH = [join(tools, 'node_modules/.bin'), dirname(node), process.env.PATH].join(delimiter);
    const shell = async (line, env = {}) =>
      outputOfSuccess(
        await runAsUser(workspace.dir, ['sh', '-c', line.replaceAll('/path/to/stagelight', clone)], { PATH, ...env }),
      );
    await workspace.write({ 'package.json': '{ "name": "app", "scripts": { "build": "touch built" } }' });
    await shell(`npm install --prefix ${tools} --no-audit ${manager}`);
    if (installLine === 'npm install') {
      const files = await succeed(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
      for (const file of files.split('\0').filter((path) => path && existsSync(join(root, path))))
        cpSync(join(root, file), join(clone, file));
      await shell(lineThatStarts('npm run --prefix'));
    } else {
      mkdirSync(clone);
      await packInto(clone);
    }

    await shell(lineThatStarts(installLine));
    await shell(lineThatStarts('npx stagelight init').replace('npx', exec));
    expect(await shell(lineThatStarts('npx stagelight test --update').replace('npx', exec))).toContain('1 passed');

    expect(await shell(`${exec} stagelight init --gha`)).toContain('is outside this project');
    for (const made of ['node_modules', '.pnp.cjs', 'stagelight-report'])
      rmSync(workspace.path(made), { recursive: true, force: true });
    const commands = (await workspace.read('.github/workflows/stagelight.yml')).match(/(?<=- run: ).*/g);
    for (const command of commands.filter((line) => !line.includes('--global'))) await shell(command, { CI: 'true' });
    expect(['built', 'stagelight-report/index.html'].filter((file) => !existsSync(workspace.path(file)))).toEqual([]);
  });
}

test('beside old runners, Stagelight installs and checks, and its tests name the version that they need @full', async ({
  workspace,
}) => {
  const inProject = (...words) => runAsUser(workspace.dir, words);
  const npmInstall = (...packages) =>
    succeed(workspace.dir, 'npm', 'install', '--save-dev', '--save-exact', '--no-audit', ...packages);
  await workspace.write({
    'package.json': '{}',
    'playwright.spec.ts': "import { test } from 'stagelight'; test('a', () => {});",
    'vitest.spec.ts': "import { test } from 'stagelight/vitest'; test('a', () => {});",
  });
  await npmInstall('vitest@3', '@playwright/test@1.50.0');
  await npmInstall(await packInto(workspace.home));

  expect(outputOfSuccess(await inProject('npx', 'stagelight', 'check', '--only', 'restores', '--', 'echo'))).toContain(
    '1 passed',
  );
  const needsPlaywright = /need @playwright\/test 1\.64\.0 or later, and this project has 1\.50\.0/;
  const needsVitest = /need vitest 4\.1\.0 or later, and this project has 3\./;
  for (const [command, message] of [
    ['stagelight test', needsPlaywright],
    ['stagelight init', needsPlaywright],
    ['playwright test playwright.spec', needsPlaywright],
    ['stagelight init --vitest', needsVitest],
    ['vitest run vitest.spec', needsVitest],
  ] as const) {
    const { exitCode, stdout, stderr } = await inProject('npx', ...command.split(' '));
    expect([exitCode, stdout + stderr], command).toEqual([1, expect.stringMatching(message)]);
  }
});
