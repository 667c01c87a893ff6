import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './index.ts';

export const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/**
 * Installs a copy of Stagelight in a project, with the `runner` from the `node_modules` of `home`. A link to the checkout
 * would not do, because it would find the checkout's own runners.
 */
export function installWith(workspace, runner, home) {
  const installed = (...parts) => workspace.path('node_modules', ...parts);
  const { dependencies } = manifestOf(root);
  for (const name of ['stagelight', '@playwright']) rmSync(installed(name));
  for (const part of ['package.json', 'bin', 'dist/entries', 'dist/viewer', 'dist/fonts', 'dist/types'])
    cpSync(join(root, part), installed('stagelight', part), { recursive: true });
  for (const name of [...Object.keys(dependencies), runner]) {
    mkdirSync(dirname(installed(name)), { recursive: true });
    symlinkSync(join(name in dependencies ? root : home, 'node_modules', name), installed(name));
  }
  return installed;
}

/** Returns the report's data on each test, by the test's title. */
export function readReport(workspace) {
  const read = (file) => readFileSync(workspace.path('stagelight-report', file), 'utf8');
  const run = JSON.parse(/\{"startedAt".*"changedSnapshots":\d+\}/.exec(read('index.html'))[0]);
  const entries = run.tests.map((summary) => {
    const script = read(`data/${summary.id}.js`);
    return [summary.title, { ...summary, ...JSON.parse(script.slice(script.indexOf(',') + 1, -1)) }];
  });
  return Object.fromEntries(entries);
}
