import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { FullConfig, FullResult, Reporter, Suite, TestCase } from '@playwright/test/reporter';
import { snapshotsOf } from './attachments.js';
import { projectFolder } from './project-folder.js';

const SCRIPT = /\.[cm]?[jt]sx?$/;

/** Regular files only, so that a link never leads out of the folder. */
function filesUnder(folder: string, skipped: readonly string[] = []): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return skipped.includes(entry.name) ? [] : filesUnder(path, skipped);
    return entry.isFile() ? [path] : [];
  });
}

function specOf(test: TestCase): string {
  let suite = test.parent;
  while (suite.type !== 'file' && suite.parent) suite = suite.parent;
  return suite.location?.file ?? test.location.file;
}

function whyNotWhole(config: FullConfig, { status }: FullResult): string | undefined {
  if (status !== 'passed') return 'the run did not pass';
  if (!config.configFile) return 'the folder given to --config has no config file';
  if (config.shard) return 'the run was one shard';
  const filtered = [config, ...config.projects].some(({ grep, grepInvert }) => grepInvert || String(grep) !== '/.*/');
  if (filtered) return 'the config filters tests with grep';
  return config.projects.some((project) => project.ignoreSnapshots) ? 'snapshots were ignored' : undefined;
}

/** Removes baselines that no test used. Only `stagelight test --prune` adds it, having checked that nothing is filtered. */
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
    const reason = whyNotWhole(this.#config, result);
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
    /** For each spec's folder under `snapshots/`, its file if all of its tests ran to their end. */
    const specs = new Map<string, string | null>();
    for (const test of this.#tests) {
      for (const { path } of test.results.flatMap(snapshotsOf)) used.add(join(project, path).normalize().toLowerCase());
      const name = relative(test.parent.project()?.testDir ?? project, specOf(test));
      specs.set(name, specs.get(name) !== null && test.results.at(-1)?.status === 'passed' ? specOf(test) : null);
    }
    for (const [name, spec] of specs) {
      if (!spec && existsSync(join(root, name)))
        console.error(`\n  Not pruning for ${name}: it has tests that did not run to their end.`);
    }
    const folders = [...specs.keys()].map((name) => join(root, name, sep).normalize().toLowerCase());
    if ([...used].some((file) => !folders.some((folder) => file.startsWith(folder)))) {
      console.error('\n  Not pruning: snapshotPathTemplate does not put each baseline under snapshots/<spec path>/.');
      return [];
    }
    let scripts: string[] | undefined;
    return filesUnder(root).filter((file) => {
      const parts = relative(root, file).split(sep);
      const name = parts.slice(0, parts.slice(0, -1).findLastIndex((part) => SCRIPT.test(part)) + 1).join(sep);
      const spec = specs.get(name);
      if (name === '' || spec === null || used.has(file.normalize().toLowerCase())) return false;
      // A spec that exists but did not run belongs to another config.
      scripts ??= filesUnder(project, ['node_modules', '.git', 'snapshots']);
      if (!spec && scripts.some((script) => script.endsWith(sep + name))) return false;
      if (file.endsWith('.png')) return readFileSync(file).includes('stGL');
      // Playwright's own text snapshots land in the same folder, and look the same.
      return file.endsWith('.txt') && !(spec && readFileSync(spec, 'utf8').includes('toMatchSnapshot('));
    });
  }
}
