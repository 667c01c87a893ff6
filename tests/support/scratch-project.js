import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../scripts/paths.js';

export const cli = join(root, 'bin/stagelight.js');

export const config = (settings = '') => `
  import { defineConfig } from 'stagelight';
  export default defineConfig({ workers: 1, build: { external: ['**/dist/**'] }, ${settings} });`;

/** Makes a folder into a project in which `stagelight` is this checkout. */
export function makeProject(folder, settings) {
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  symlinkSync(root, join(folder, 'node_modules/stagelight'), 'junction');
  symlinkSync(join(root, 'node_modules/@playwright'), join(folder, 'node_modules/@playwright'), 'junction');
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'playwright.config.ts'), config(settings));
}

/** Makes a project in a temporary folder, which is removed when this process ends. Returns the folder. */
export function scratchProject(settings) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'project-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  makeProject(folder, settings);
  return folder;
}

/** Links Vitest into a project, and returns the path of the `vitest` script. */
export function addVitest(folder) {
  symlinkSync(join(root, 'node_modules/vitest'), join(folder, 'node_modules/vitest'));
  return join(root, 'node_modules/vitest/vitest.mjs');
}
