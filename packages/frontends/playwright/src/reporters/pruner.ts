import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import type { FullConfig, FullResult, Reporter, Suite, TestCase, TestStep } from '@playwright/test/reporter';
import { Attachment } from '#recording';
import { snapshotsOf } from '#reporter';
import { matcherOf } from '../internals.js';
import { projectFolder } from './project-folder.js';

const SCRIPT = /\.[cm]?[jt]sx?$/;

/** Lists the regular files under a folder. Symbolic links are skipped, since they could lead out of it. */
function filesUnder(folder: string, skip = (_: string): boolean => false): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return skip(path) ? [] : filesUnder(path, skip);
    return entry.isFile() ? [path] : [];
  });
}

/** Normalizes a path's case and Unicode form, so that paths compare as they do on macOS and Windows. */
const caseFolded = (path: string): string => path.normalize().toLowerCase();

/**
 * Returns the spec's part of a baseline's path: `a/b.spec.ts` for `a/b.spec.ts/menus/main.txt`. Returns an empty string
 * if no folder is named like a script.
 */
function specFolderOf(baseline: string): string {
  const folders = baseline.split(sep).slice(0, -1);
  return folders.slice(0, folders.findLastIndex((folder) => SCRIPT.test(folder)) + 1).join(sep);
}

/**
 * True if a step may have called Playwright's `toMatchSnapshot`. Its text baselines share our folder and look like
 * ours, and Playwright does not report which ones it read.
 */
function mayUsePlaywrightSnapshots(steps: readonly TestStep[]): boolean {
  return steps.some((step) => {
    const isOurs = step.attachments.some(({ name }) => name === Attachment.step);
    const mayBe = step.category === 'expect' && !isOurs && (matcherOf(step) ?? 'toMatchSnapshot') === 'toMatchSnapshot';
    return mayBe || mayUsePlaywrightSnapshots(step.steps);
  });
}

/** True for a screenshot that Stagelight wrote. Those keep their cells in a PNG chunk called `stGL`. */
const isOurPicture = (file: string): boolean => file.endsWith('.png') && readFileSync(file).includes('stGL');

function specOf(test: TestCase): string {
  let suite = test.parent;
  while (suite.type !== 'file' && suite.parent) suite = suite.parent;
  return suite.location?.file ?? test.location.file;
}

function reasonNotToPrune(config: FullConfig, { status }: FullResult): string | undefined {
  if (status !== 'passed') return 'the run did not pass';
  if (!config.configFile) return 'the folder given to --config has no config file';
  if (config.shard) return 'the run was one shard';
  const filtered = [config, ...config.projects].some(({ grep, grepInvert }) => grepInvert || String(grep) !== '/.*/');
  if (filtered) return 'the config filters tests with grep';
  return config.projects.some((project) => project.ignoreSnapshots) ? 'snapshots were ignored' : undefined;
}

/**
 * A reporter that removes the baselines that no test used. Only `stagelight test --prune` adds it, after checking that
 * no argument filters the tests.
 */
export class Pruner implements Reporter {
  #config: FullConfig | undefined;
  #tests: TestCase[] = [];

  printsToStdio(): boolean {
    return false;
  }

  onBegin(config: FullConfig, suite: Suite): void {
    this.#config = config;
    this.#tests = suite.allTests();
  }

  onEnd(result: FullResult): void {
    if (!this.#config) return;
    const reason = reasonNotToPrune(this.#config, result);
    if (reason) {
      console.error(`\n  Nothing was pruned, because ${reason}.`);
      return;
    }
    const project = projectFolder(this.#config);
    const root = join(project, 'snapshots');
    const unused = existsSync(root) ? this.#unused(project, root) : [];
    for (const file of unused) {
      rmSync(file);
      for (let folder = dirname(file); folder !== root && readdirSync(folder).length === 0; folder = dirname(folder))
        rmdirSync(folder);
    }
    const listed = unused.map((file) => `\n    ${relative(process.cwd(), file)}`).join('');
    console.error(
      `\n  Pruned ${unused.length} unused ${unused.length === 1 ? 'baseline' : 'baselines'}${listed && ':'}${listed}`,
    );
  }

  #unused(project: string, root: string): string[] {
    const used = new Set<string>();
    // These sets name each spec by its folder under `root`.
    const specs = new Set<string>();
    const withPlaywrightSnapshots = new Set<string>();
    const unfinished = new Set<string>();
    for (const test of this.#tests) {
      for (const { path } of test.results.flatMap(snapshotsOf)) used.add(caseFolded(join(project, path)));
      const name = relative(test.parent.project()?.testDir ?? project, specOf(test));
      specs.add(name);
      if (test.results.some(({ steps }) => mayUsePlaywrightSnapshots(steps))) withPlaywrightSnapshots.add(name);
      if (test.results.at(-1)?.status !== 'passed') unfinished.add(name);
    }
    for (const name of [...unfinished].filter((folder) => existsSync(join(root, folder))))
      console.error(`\n  Not pruning for ${name}: it has tests that did not run to their end.`);
    const folders = [...specs].map((name) => caseFolded(join(root, name, sep)));
    if ([...used].some((file) => !folders.some((folder) => file.startsWith(folder)))) {
      console.error('\n  Not pruning: snapshotPathTemplate does not put each baseline under snapshots/<spec path>/.');
      return [];
    }
    let files: string[] | undefined;
    const belongsToAnotherConfig = (name: string): boolean => {
      files ??= filesUnder(project, (folder) => folder === root || ['node_modules', '.git'].includes(basename(folder)));
      return files.some((file) => file.endsWith(sep + name));
    };
    return filesUnder(root).filter((file) => {
      const name = specFolderOf(relative(root, file));
      if (name === '' || unfinished.has(name) || used.has(caseFolded(file))) return false;
      if (!specs.has(name) && belongsToAnotherConfig(name)) return false;
      if (!file.endsWith('.txt')) return isOurPicture(file);
      if (withPlaywrightSnapshots.has(name))
        console.error(
          `\n  Not pruning ${relative(process.cwd(), file)}: Playwright's toMatchSnapshot may have used it.`,
        );
      return !withPlaywrightSnapshots.has(name);
    });
  }
}

// Playwright loads a reporter by its default export.
export default Pruner;
