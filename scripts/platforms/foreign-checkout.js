import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { root } from '../paths.js';
import { findProgram, npm, step } from '../setup.js';

/**
 * Returns a path in the folder that keeps downloads between runs. The folder is outside the checkout, so that Node
 * cannot resolve the checkout's packages from it.
 */
export const cache = (...parts) => join(tmpdir(), 'stagelight-platforms', ...parts);

const COPIED = [
  'bin',
  'dist',
  'docs',
  'examples',
  'scripts',
  'snapshots',
  'tests',
  'playwright.config.ts',
  'README.md',
];
const LEFT_OUT = ['node_modules', 'package.json', 'test-results', 'stagelight-report'];

const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));

/**
 * Copies the built checkout, and installs another system's npm packages in the copy. Returns its folder. The copy has
 * no symbolic links, which Wine would not follow.
 */
export function foreignCheckout(name, npmFlags) {
  const folder = cache(name);
  for (const part of COPIED) {
    rmSync(join(folder, part), { recursive: true, force: true });
    cpSync(join(root, part), join(folder, part), {
      recursive: true,
      filter: (file) => !LEFT_OUT.includes(basename(file)),
    });
  }
  const { name: own, type, exports, imports, dependencies, devDependencies } = manifestOf('.');
  const { [own]: _, ...ofExamples } = manifestOf('examples').dependencies;
  const manifest = {
    name: own,
    type,
    exports,
    imports,
    dependencies: { ...dependencies, ...ofExamples, ...devDependencies },
  };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  npm(['install', '--ignore-scripts', '--no-audit', '--no-fund', '--no-bin-links', ...npmFlags], { cwd: folder });
  return folder;
}

/** Installs a conda-forge package for a platform, unless it is already cached, and returns its folder. */
export function fromCondaForge(spec, platform) {
  const folder = cache(`${spec}-${platform}`.replace(/\W/g, '-'));
  if (existsSync(join(folder, 'conda-meta'))) return folder;
  if (!findProgram('micromamba')) throw new Error(`${spec} comes from conda-forge. Install micromamba to get it.`);
  mkdirSync(cache(), { recursive: true });
  step('micromamba', [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    folder,
    '--channel',
    'conda-forge',
    '--platform',
    platform,
    spec,
  ]);
  return folder;
}
