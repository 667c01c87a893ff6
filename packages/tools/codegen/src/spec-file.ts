import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** A spec that a command is going to write. It never replaces a file that the user has not agreed to lose. */
export class SpecFile {
  /** Where the spec is written. It changes if another file takes that name first. */
  path: string;
  /** The only content that a write may replace: what the file held when `--force` was given, or our own last write. */
  #replaceable: Buffer | undefined;

  /**
   * Throws if the name is wrong or taken. Call it before the long work that leads to the spec, so that none is lost.
   */
  constructor(path: string, overwrites: boolean | undefined) {
    if (!/\.[cm]?[jt]s$/.test(path)) throw new Error(`${path} is no name for a spec. Use one such as flow.spec.ts.`);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) throw new Error(`${path} is not a file. Choose another name.`);
    if (stats && !overwrites) throw new Error(`${path} exists. Choose another name, or pass --force.`);
    this.path = path;
    this.#replaceable = stats && readFileSync(path);
  }

  /** Writes the spec. If someone has created or edited the file meanwhile, it takes a name like `flow-2.spec.ts`. */
  write(source: string): void {
    const wanted = this.path;
    const isTaken = existsSync(wanted) && !this.#replaceable?.equals(readFileSync(wanted));
    for (let count = 2; isTaken && existsSync(this.path); count++)
      this.path = wanted.replace(/(?:\.spec|\.test)?\.\w+$/, (ending) => `-${count}${ending}`);
    mkdirSync(dirname(this.path), { recursive: true });
    writeFileSync(this.path, source);
    this.#replaceable = Buffer.from(source);
  }
}
