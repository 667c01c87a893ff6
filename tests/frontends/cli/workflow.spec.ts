import { whyTooOld } from '#harness/runner-version';
import { whyNotInstallable, workflowFor } from '../../../dist/cli/init/workflow.js';
import { cli, expect, filesIn, test } from '../../support/index.ts';

const BUILD = { scripts: { build: 'tsc' } };

for (const [files, manifest, usesVitest, commands] of [
  [[], {}, false, 'npm install; npx stagelight test'],
  [['package-lock.json', 'Makefile'], BUILD, true, 'npm ci; npm run build; npx vitest run'],
  [
    ['pnpm-lock.yaml'],
    BUILD,
    false,
    'npm install --global pnpm; pnpm install; pnpm run build; pnpm exec stagelight test',
  ],
  [
    ['yarn.lock'],
    { packageManager: 'yarn@4.0.0' },
    false,
    'npm install --global --force corepack; yarn install; yarn stagelight test',
  ],
  [['Cargo.toml', 'Makefile'], {}, false, 'npm install; cargo build; npx stagelight test'],
  [['go.mod'], {}, false, 'npm install; go build -o . ./...; npx stagelight test'],
  [['pyproject.toml'], {}, false, 'npm install; pip install .; npx stagelight test'],
] as const) {
  test(`the workflow of a project with [${files}] runs: ${commands}`, () => {
    const workflow = workflowFor({ files, manifest }, usesVitest);
    expect(workflow.match(/(?<=^ {6}- run: ).*/gm).join('; ')).toBe(commands);
    expect(workflow).toMatch(
      /failure\(\)\n {8}uses: actions\/upload-artifact.*\n {8}with:\n.*\n {10}path: stagelight-report\n/,
    );
  });
}

test('a workflow cannot install Stagelight from outside the project', () => {
  const isRefused = (stagelight) =>
    Boolean(whyNotInstallable({ files: [], manifest: { devDependencies: { stagelight } } }));
  expect(['file:../s.tgz', 'file:/s.tgz', '/s.tgz', 'git+file:///s'].filter(isRefused)).toHaveLength(4);
  expect(['file:vendor/s.tgz', './s.tgz', '^1.0.0', 'github:a/s'].filter(isRefused)).toEqual([]);
});

test('only a runner before the oldest supported one is too old', () => {
  const versions = ['3.2.4', '4.0.18', '4.1.0-beta.1', '4.1.0', '4.10.0', '10.0.0', undefined];
  expect(versions.filter((version) => whyTooOld('vitest', version))).toEqual(['3.2.4', '4.0.18']);
});

test("in a package that has its tests, init --gha adds only a workflow, at the repository's root", async ({
  workspace,
  run,
}) => {
  await workspace.write({
    '.git/HEAD': '',
    'pnpm-lock.yaml': '',
    'packages/cli/vitest.config.mts': "export default { test: { reporters: ['stagelight/vitest/reporter'] } };",
  });
  await run('node', [cli, 'init', '--gha'], { cwd: workspace.path('packages/cli') });
  expect(filesIn(workspace.path('packages'))).toEqual(['cli/vitest.config.mts']);
  expect(await workspace.read('.github/workflows/stagelight.yml')).toMatch(
    /working-directory: "packages\/cli".*pnpm exec vitest run.*path: "packages\/cli\/stagelight-report"/s,
  );
});
