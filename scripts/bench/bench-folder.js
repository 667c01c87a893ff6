// Sets up the benchmark folder. It is outside the checkout, and has the packed Stagelight and the tools that it is
// compared with, installed as a user would have them.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { require, root } from '../paths.js';
import { npm } from '../setup.js';

const PEERS = ['@microsoft/tui-test@0.0.2', 'tuistory@0.11.0'];

const benchFolder = join(tmpdir(), 'stagelight-bench');
export const STAGELIGHT = join(benchFolder, 'node_modules/stagelight/bin/stagelight.js');
export const PLAYWRIGHT = join(benchFolder, 'node_modules/@playwright/test/cli.js');
export const VITEST = join(benchFolder, 'node_modules/vitest/vitest.mjs');
export const TUI_TEST = join(benchFolder, 'node_modules/@microsoft/tui-test/index.js');

export function prepareBenchFolder() {
  const { version, devDependencies } = require('../package.json');
  mkdirSync(benchFolder, { recursive: true });
  for (const stale of ['node_modules/stagelight', 'package-lock.json'])
    rmSync(join(benchFolder, stale), { recursive: true, force: true });
  writeFileSync(join(benchFolder, 'package.json'), '{ "type": "module" }');
  npm(['pack', '--ignore-scripts', '--silent', '--pack-destination', benchFolder]);
  const runners = ['@playwright/test', 'vitest'].map((name) => `${name}@${devDependencies[name]}`);
  npm(['install', '--silent', '--ignore-scripts', `./stagelight-${version}.tgz`, ...runners, ...PEERS], {
    cwd: benchFolder,
  });
}

/** Creates a fresh project in the benchmark folder, with the given files and the probes' helpers. Returns its path. */
export function project(name, files) {
  const folder = join(benchFolder, name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const helper of ['timing.js', 'keys.js', 'drawings.js', 'bare-echo.js'])
    cpSync(probe(helper), join(folder, helper));
  for (const [file, content] of Object.entries({ 'package.json': '{ "type": "module" }', ...files }))
    writeFileSync(join(folder, file), content);
  return folder;
}

export const probe = (name) => join(root, 'scripts/bench/probes', name);

/** Runs Node with `args`. Returns the figures that the probe reported, and for a test run the number of failures. */
export function execute(cwd, ...args) {
  const file = join(benchFolder, 'figures.json');
  writeFileSync(file, 'null');
  const env = { ...process.env, BENCH_FIGURES: file, NO_COLOR: '1' };
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: Infinity,
    timeout: 900_000,
  });
  const figures = JSON.parse(readFileSync(file, 'utf8'));
  const isTestRun = /\d+ (passed|failed)/.test(stdout);
  if (!figures && !isTestRun) throw new Error(`${args.join(' ')} did not run:\n${stdout}${stderr}`);
  if (!isTestRun) return figures;
  return { failures: Number([...stdout.matchAll(/(\d+) failed/g)].at(-1)?.[1] ?? 0), ...figures };
}
