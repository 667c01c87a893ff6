import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SETTING_NAMES } from '#emulator';
import { apiReport } from '../../scripts/api-report.js';
import { expect, filesIn, root, test } from '../support/index.ts';
import { addVitest } from '../support/scratch-project.js';

const PAGES = ['README.md', 'CONTRIBUTING.md', ...filesIn(join(root, 'docs')).map((file) => `docs/${file}`)].filter(
  (file) => file.endsWith('.md'),
);
const read = (page) => readFileSync(join(root, page), 'utf8');
const TSC_FLAGS = [
  '--noEmit',
  '--strict',
  '--skipLibCheck',
  '--module',
  'nodenext',
  '--types',
  'node',
  '--typeRoots',
  join(root, 'node_modules/@types'),
];

test('the code in the manual type-checks and runs @full', async ({ project, workspace }) => {
  const blocks = PAGES.flatMap((page) => [...read(page).matchAll(/^```[jt]s\n(?:\/\/ (\S+)\n)?([\s\S]*?)^```/gm)]);
  const files = Object.fromEntries(blocks.map(([, name, code]) => [name, code]));
  const named = (pattern) => Object.keys(files).filter((name) => pattern.test(name));
  expect(named(/\.(spec\.ts|vitest\.ts|config\.ts|mjs)$|^matchers\.ts$/)).toHaveLength(blocks.length);
  await workspace.copy(join(root, 'examples/deploy'));
  // Here Stagelight is a link to the checkout, which Playwright would compile again.
  for (const name of named(/^(?!vitest).*config/))
    files[name] = files[name].replace('defineConfig({', "$& build: { external: ['**/dist/**'] },");
  await workspace.write(files);

  const succeeds = async (result) => expect((await result).exitCode, (await result).output).toBe(0);
  await succeeds(project.test(['--update']));
  await succeeds(project.test(['--config', 'report.config.ts', 'first', 'spinner']));
  expect(existsSync(workspace.path('reports/terminal/index.html'))).toBe(true);
  // Vitest leaves a package alone only if it really is in node_modules.
  const config = files['vitest.config.ts'].replace(
    'test: {',
    "$& include: ['*.vitest.ts'], server: { deps: { external: [/dist/] } },",
  );
  await workspace.write({ 'vitest.config.ts': config });
  await succeeds(project.node([addVitest(workspace.dir), 'run']));
  for (const script of named(/\.mjs$/)) await succeeds(project.node([script]));
  await succeeds(project.node([join(root, 'node_modules/typescript/bin/tsc'), ...TSC_FLAGS, ...named(/\.ts$/)]));
});

test('every link in the manual leads somewhere', () => {
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)#]+)(?:#([^)]+))?\)/g)].flatMap(([link, path, anchor]) => {
      const target = join(dirname(page), path);
      const found =
        existsSync(join(root, target)) &&
        (!anchor ||
          read(target)
            .toLowerCase()
            .includes(`# ${anchor.replaceAll('-', ' ')}\n`));
      return found ? [] : [`${page}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
  expect(SETTING_NAMES.filter((name) => !read('docs/reference.md').includes(`\`${name}\``))).toEqual([]);
});

test('the published types have no internals', () => {
  const types = filesIn(join(root, 'dist/types')).map((file) => read(`dist/types/${file}`));
  const classes = types.join('').match(/(?<=declare class )\w+/g);
  expect(classes.sort()).toEqual(['CommandCancelledError', 'StagelightReporter', 'StagelightVitestReporter']);
  expect(
    types.join('').match(/@internal|#private|from '#|import\(|\b(TerminalEngine|Emulator|Row|Query|TARGET)\b/g),
  ).toBeNull();
  const forRunners = ['index', 'reporter', 'vitest', 'vitest-reporter'].map((entry) => `${entry}.d.ts`);
  const needingRunners = filesIn(join(root, 'dist/types')).filter((file) =>
    /from '[^.]/.test(read(`dist/types/${file}`)),
  );
  expect(needingRunners).toEqual(forRunners.sort());
});

test('the API report is that of this build, and has no any', () => {
  expect(read('docs/api.md'), 'run npm run api, and review the change').toBe(apiReport());
  expect(
    apiReport()
      .replace(/\/\*\*[\s\S]*?\*\//g, '')
      .match(/[:<|] ?any\b/),
  ).toBeNull();
});

test('the API report declares every type that it uses', async ({ project, workspace }) => {
  const blocks = [...read('docs/api.md').matchAll(/^```typescript\n([\s\S]*?)^```/gm)].map(([, code]) => code);
  const imports = `
    import type { Expect, PlaywrightTestArgs, PlaywrightTestConfig, PlaywrightTestOptions } from '@playwright/test';
    import type { PlaywrightWorkerArgs, PlaywrightWorkerOptions, TestType } from '@playwright/test';
    import type { Reporter } from '@playwright/test/reporter';
    type ExpectStatic = object;
    type TestAPI<Fixtures> = Fixtures;`;
  await workspace.write({ 'api.ts': `${imports}\ndeclare namespace api {\n${blocks.join('')}}` });
  const { output } = await project.node([join(root, 'node_modules/typescript/bin/tsc'), ...TSC_FLAGS, 'api.ts']);
  // Two entries each have an `expect` and a `test`, which is an error only in this one file.
  expect(
    output.split('\n').filter((line) => line && !/redeclare block-scoped variable '(expect|test)'/.test(line)),
  ).toEqual([]);
});
