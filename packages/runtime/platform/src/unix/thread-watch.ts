import { closeSync, openSync, readSync } from 'node:fs';
import type { ProcessTree } from '../platform.js';
import { actsAsMac } from './libc.js';
import { listProc } from './proc-files.js';

/** A thread's state follows its id and its name, which has at most 15 characters. */
const STAT_START = 48;
/** Some containers fake /proc/loadavg, so the threads are listed again after this many looks in any case. */
const MAX_LOOKS = 200;
const MAX_OPEN_FILES = 200;

/**
 * Answers `ProcessTree.isBusy` for a caller that asks a thousand times a second. It keeps each thread's file in /proc
 * open, and lists the threads again only when the machine has started one. It must be closed.
 */
export class ThreadWatch {
  readonly #tree: ProcessTree;
  readonly #buffer = Buffer.alloc(128);
  readonly #loadFile = process.platform === 'linux' && !actsAsMac ? openSync('/proc/loadavg', 'r') : undefined;
  /** Undefined if there are too many threads to keep their files open. */
  #files: number[] | undefined = [];
  #newestPid = '';
  #looks = 0;

  constructor(tree: ProcessTree) {
    this.#tree = tree;
  }

  /** A tree that has no thread left counts as busy, since its exit is then about to be reported. */
  isBusy(): boolean {
    if (this.#loadFile === undefined || !this.#files) return this.#tree.isBusy();
    const load = this.#buffer.toString('latin1', 0, readSync(this.#loadFile, this.#buffer, 0, this.#buffer.length, 0));
    const [, , , running, newestPid = ''] = load.split(' ');
    // The only thread that runs on the whole machine is then this one.
    if (running?.startsWith('1/')) return false;
    if (newestPid !== this.#newestPid || ++this.#looks % MAX_LOOKS === 0) this.#listThreads();
    this.#newestPid = newestPid;
    if (!this.#files) return this.#tree.isBusy();
    let hasThread = false;
    for (const file of this.#files) {
      const state = this.#stateOf(file);
      if (state === 'R' || state === 'D') return true;
      hasThread ||= state !== 'Z' && state !== 'X';
    }
    return !hasThread;
  }

  close(): void {
    this.#closeThreadFiles();
    if (this.#loadFile !== undefined) closeSync(this.#loadFile);
  }

  #stateOf(file: number): string {
    try {
      const length = readSync(file, this.#buffer, 0, STAT_START, 0);
      return String.fromCharCode(this.#buffer[this.#buffer.lastIndexOf(')', length - 1) + 2] as number);
    } catch {
      // The thread has ended.
      return 'X';
    }
  }

  #listThreads(): void {
    this.#closeThreadFiles();
    const paths = this.#tree
      .leftovers()
      .flatMap(({ pid }) => listProc(`${pid}/task`).map((thread) => `/proc/${pid}/task/${thread}/stat`));
    if (paths.length > MAX_OPEN_FILES) return;
    this.#files = paths.flatMap((path) => {
      try {
        return openSync(path, 'r');
      } catch {
        return [];
      }
    });
  }

  #closeThreadFiles(): void {
    for (const file of this.#files ?? []) closeSync(file);
    this.#files = undefined;
  }
}
