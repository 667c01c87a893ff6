import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { takeKeyboard, whyNotInteractive } from '#headed/console';
import type { WatchedRun } from '#playwright';
import type { SnapshotChange } from '#recording';
import { listSome, showInvisible } from '#values';
import { readChanges } from '../accept/read-changes.js';
import { findProjectFolder } from '../find-config.js';
import { styleIfColored } from '../style-if-colored.js';
import { watchFiles } from './files.js';
import { ChangedFiles, EVERYTHING, type Plan, planFor } from './plan.js';

/**
 * How long to wait for more changes before a run starts, in milliseconds. A save or a build touches several files in a
 * row.
 */
const DEBOUNCE = 100;

const names = (files: readonly string[]): string =>
  listSome(files, 3, (file) => showInvisible(relative('.', file))).replaceAll('\n', ', ');

class Watch {
  readonly #args: readonly string[];
  readonly #folder = mkdtempSync(join(tmpdir(), 'stagelight-watch-'));
  readonly #changes = new ChangedFiles();
  /**
   * The content of each file after snapshots were accepted into it. That write must not count as an edit by the user.
   */
  readonly #accepted = new Map<string, Buffer>();
  #last: WatchedRun | undefined;
  #child: ChildProcess | undefined;
  #signal: NodeJS.Signals | undefined;
  #onChange = (): void => {};

  constructor(args: readonly string[]) {
    this.#args = args;
    process.on('exit', () => rmSync(this.#folder, { recursive: true, force: true }));
  }

  async run(paths: readonly string[]): Promise<void> {
    const watcher = await watchFiles(paths, (file) => {
      if (existsSync(file) && this.#accepted.get(file)?.equals(readFileSync(file))) return;
      this.#accepted.delete(file);
      this.#changes.add(file, this.#child !== undefined);
      this.#onChange();
    });
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => this.#stop(signal));
    for (let plan: Plan | undefined = EVERYTHING; plan && !this.#signal; plan = await this.#nextPlan()) {
      const passed = plan.first.length === 0 || (await this.#test(plan.first));
      if (passed && plan.thenAll && !this.#signal) await this.#test([]);
    }
    await watcher.close();
    if (!this.#signal) return;
    rmSync(this.#folder, { recursive: true, force: true });
    process.removeAllListeners(this.#signal).kill(process.pid, this.#signal);
  }

  /**
   * Ends watch mode. SIGINT is not forwarded: Ctrl-C has already reached the running tests, and a second one would make
   * them skip their teardown.
   */
  #stop(signal: NodeJS.Signals): void {
    this.#signal = signal;
    if (signal !== 'SIGINT') this.#child?.kill('SIGINT');
    this.#onChange();
  }

  async #test(list: readonly string[]): Promise<boolean> {
    const listFile = join(this.#folder, 'list');
    const resultFile = join(this.#folder, 'result');
    writeFileSync(listFile, list.join('\n'));
    rmSync(resultFile, { force: true });
    const only = list.length > 0 ? ['--test-list', listFile, '--pass-with-no-tests'] : [];
    this.#child = spawn(process.execPath, [process.argv[1] as string, 'test', ...only, ...this.#args], {
      stdio: 'inherit',
      env: { ...process.env, STAGELIGHT_WATCH: resultFile },
    });
    const [code] = await once(this.#child, 'exit');
    this.#child = undefined;
    if (existsSync(resultFile)) {
      const run: WatchedRun = JSON.parse(readFileSync(resultFile, 'utf8'));
      this.#last = { ...run, specs: [...new Set([...run.specs, ...(this.#last?.specs ?? [])])] };
    }
    return code === 0;
  }

  async #nextPlan(): Promise<Plan | undefined> {
    let { changed, ignored } = this.#changes.afterRun(this.#last?.specs ?? []);
    if (ignored.length > 0) console.log(`\nTaken for the tests' own output: ${names(ignored)}`);
    while (changed.length === 0 && !this.#signal) {
      const snapshots = this.#failedSnapshots();
      const key = await this.#waitForKey(snapshots.length);
      if (key === 'q') return undefined;
      if (key === '\r') return EVERYTHING;
      if (key === 'f') return { first: this.#last?.failures ?? [], thenAll: false };
      if (key && (await this.#accept(snapshots, key === 'u'))) return planFor([], this.#last);
      changed = this.#changes.take();
    }
    if (!this.#signal) console.log(`\n${styleIfColored('bold', 'Changed:')} ${names(changed)}`);
    return planFor(changed, this.#last);
  }

  async #accept(snapshots: readonly SnapshotChange[], all: boolean): Promise<boolean> {
    const project = this.#last?.projectFolder ?? '.';
    const { accepted } = await (await import('../accept/accept.js')).acceptChanges(project, snapshots, all);
    for (const file of snapshots.map(({ path }) => join(project, path)).filter(existsSync))
      this.#accepted.set(file, readFileSync(file));
    return accepted > 0;
  }

  #failedSnapshots(): readonly SnapshotChange[] {
    const { failures = [], outputFolders: [folder] = [] } = this.#last ?? {};
    return failures.length > 0 && folder && existsSync(folder) ? readChanges('.', folder).changes : [];
  }

  /** Shows the menu and waits for one of its keys. Resolves to undefined if files change first. */
  #waitForKey(snapshots: number): Promise<string | undefined> {
    const keys = [
      ['\r', 'Enter run all'],
      ...(this.#last?.failures.length ? [['f', 'f run the failed']] : []),
      ...(snapshots > 0
        ? [
            ['u', `u accept ${snapshots === 1 ? 'the snapshot' : `${snapshots} snapshots`}`],
            ['i', 'i review'],
          ]
        : []),
      ['q', 'q quit'],
    ];
    const hasKeys = whyNotInteractive() === undefined;
    return new Promise((resolve) => {
      let timer: NodeJS.Timeout | undefined;
      const finish = (key?: string): void => {
        clearTimeout(timer);
        this.#onChange = () => {};
        release?.();
        resolve(key);
      };
      const onKey = ([key]: string): void => {
        if (key === '\x03') this.#signal = 'SIGINT';
        if (key === '\x03' || key === '\x04') finish('q');
        else if (keys.some(([known]) => known === key)) finish(key);
      };
      const release = hasKeys ? takeKeyboard(onKey) : undefined;
      this.#onChange = () => {
        clearTimeout(timer);
        timer = setTimeout(() => finish(), DEBOUNCE);
      };
      console.log(
        `\n${styleIfColored('bold', 'Waiting for changes.')} ${hasKeys ? keys.map(([, does]) => does).join(', ') : ''}`,
      );
    });
  }
}

export function watch(args: readonly string[], paths: readonly string[]): Promise<void> {
  if (process.env.CI) throw new Error('--watch never ends by itself, and CI is set. Remove it.');
  return new Watch(args).run(paths.length > 0 ? paths : [findProjectFolder()]);
}
