// Installs Stagelight as users do, into an empty folder outside the checkout.
import { cpSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { run } from 'stagelight/driver';
import { expect, root, test } from '../support/index.ts';
import { packInto, succeed } from '../support/packing.ts';

test.describe.configure({ timeout: 600_000 });

const TYPED = `import { expect, masks, type Screen, test } from 'stagelight';
import { createTerminal } from 'stagelight/driver';
import { renderPng } from 'stagelight/renderer';
import Reporter from 'stagelight/reporter';

test('typed', async ({ terminal }) => {
  await terminal.spawn('echo', ['hi']);
  const screen: Screen = await terminal.waitFor((now) => now.text() === 'hi');
  await expect(terminal).toHaveShown(['hi']);
  await expect(terminal.row(0)).toHaveScreenshot({ mask: [masks.uuid] });
  expect([renderPng(screen).length > 0, typeof createTerminal, typeof Reporter]).toEqual([true, 'function', 'function']);
});

export async function mistakes(terminal: ReturnType<typeof createTerminal>) {
  // @ts-expect-error a terminal is not a locator
  await expect(terminal).toBeVisible();
  // @ts-expect-error no such colour
  await expect(terminal.row(0)).toHaveStyle({ fg: 'gren' });
}
`;

const SOURCES = {
  // Install scripts are turned off, which proves that the package needs no compiler.
  tarball: async (folder) => [await packInto(folder), '--ignore-scripts'],
  async 'git URL'(folder) {
    const files = (await succeed(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split(
      '\0',
    );
    for (const file of files.filter((name) => name && existsSync(join(root, name)))) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      cpSync(join(root, file), join(folder, file));
    }
    await succeed(folder, 'git', 'init');
    await succeed(folder, 'git', 'add', '.');
    await succeed(
      folder,
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.com',
      '-c',
      'commit.gpgsign=false',
      'commit',
      '-m',
      'All',
    );
    return [`git+file://${folder}`];
  },
};

for (const [name, prepare] of Object.entries(SOURCES)) {
  test(`installed from a ${name}, Stagelight works with types in ESM and CommonJS projects @full`, async ({
    workspace,
  }) => {
    const inProject = (...command) => succeed(workspace.dir, ...command);
    await workspace.write({ 'package.json': '{}', 'typed.spec.ts': TYPED });
    await inProject('npm', 'install', '--save-dev', '--no-audit', ...(await prepare(workspace.home)), '@types/node@20');

    for (const type of ['module', 'commonjs']) {
      await inProject('npm', 'pkg', 'set', `type=${type}`);
      for (const made of ['snapshots', 'playwright.config.ts', 'stagelight-report'])
        rmSync(workspace.path(made), { recursive: true, force: true });
      expect(await inProject('npx', 'stagelight', 'test', 'typed', '--update')).toContain('1 passed');
      expect(
        ['snapshots/typed.spec.ts/typed-1.png', 'stagelight-report/index.html'].filter(
          (file) => !existsSync(workspace.path(file)),
        ),
      ).toEqual([]);

      await inProject('npx', 'stagelight', 'init');
      await inProject('npx', 'stagelight', 'test', '--update');
      expect(await inProject('npx', 'playwright', 'test')).toContain('2 passed');
      const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--types', 'node'];
      await inProject(
        'node',
        join(root, 'node_modules/typescript/bin/tsc'),
        ...flags,
        'typed.spec.ts',
        'terminal.spec.ts',
        'playwright.config.ts',
      );
    }
  });
}

test('installed from a tarball, Stagelight writes, fails, updates and reports under Vitest @full', async ({
  workspace,
}) => {
  const inProject = (...command) => succeed(workspace.dir, ...command);
  const typed = TYPED.replace("'stagelight';", "'stagelight/vitest';").replace('/reporter', '/vitest/reporter');
  await workspace.write({ 'package.json': '{ "type": "module" }', 'typed.spec.ts': typed });
  const source = await SOURCES.tarball(workspace.home);
  await inProject('npm', 'install', '--save-dev', '--no-audit', ...source, 'vitest@4', '@types/node@20');
  for (const name of ['@playwright', 'playwright', 'playwright-core'])
    rmSync(workspace.path('node_modules', name), { recursive: true });
  const vitest = (...args) =>
    run('npx', ['vitest', 'run', ...args], { cwd: workspace.dir, timeout: 0, env: { CI: undefined } });

  await inProject('npx', 'stagelight', 'init', '--vitest');
  expect(await vitest()).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('3 written') });
  await workspace.write({ 'terminal.spec.ts': (await workspace.read('terminal.spec.ts')).replace('Hello', 'Howdy') });
  expect(await vitest()).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('1 failed') });
  expect(existsSync(workspace.path('stagelight-report/failures'))).toBe(true);
  expect(await vitest('-u')).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('2 updated') });
  const flags = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', '--types', 'node'];
  await inProject('node', join(root, 'node_modules/typescript/bin/tsc'), ...flags, 'typed.spec.ts', 'terminal.spec.ts');
});
