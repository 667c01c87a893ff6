import {
  chmodSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { copyFolder } from './copy-folder.js';

/**
 * Creates a private temporary folder with `home` in it. The folder is outside the project, so that programs find no
 * `.git` above it.
 */
export function makeScratchFolder(): string {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'stagelight-')));
  mkdirSync(join(root, 'home'));
  return root;
}

export function copyScratchFolder(from: string, to: string): void {
  const options = { recursive: true, verbatimSymlinks: true, preserveTimestamps: true };
  for (const name of ['work', 'home'])
    if (existsSync(join(from, name))) cpSync(join(from, name), join(to, name), options);
}

/**
 * Returns the real path that a write to this path would reach, or undefined if the path goes through a dangling link.
 */
function destinationOf(path: string): string | undefined {
  let existing = path;
  while (!lstatSync(existing, { throwIfNoEntry: false })) existing = dirname(existing);
  if (!statSync(existing, { throwIfNoEntry: false })) return undefined;
  return realpathSync.native(existing) + path.slice(existing.length);
}

/** A test's own working folder and home folder. Paths are relative to `dir`, or to `home` when they start with `~/`. */
export class Workspace {
  /** @internal The test or the recording that the workspace belongs to. Only the matchers know its type. */
  readonly owner: unknown;
  readonly #root: () => string;
  readonly #projectFolder: string;

  /** @internal */
  constructor(root: () => string, projectFolder: string, owner: unknown) {
    this.owner = owner;
    // Printing a workspace must not print its whole test.
    Object.defineProperty(this, 'owner', { enumerable: false });
    this.#root = root;
    this.#projectFolder = projectFolder;
  }

  /** The path of the working folder, which starts empty. Pass it as `cwd` to run a program there. */
  get dir(): string {
    const dir = join(this.#root(), 'work');
    mkdirSync(dir, { recursive: true });
    return dir;
  }

  /** The path of the folder that the test's programs see as `HOME`. */
  get home(): string {
    return join(this.#root(), 'home');
  }

  /** Returns the absolute path of a file or folder in the workspace. */
  path(...segments: string[]): string {
    const [first = '', ...rest] = segments;
    return /^~(\/|$)/.test(first) ? resolve(this.home, first.slice(2), ...rest) : resolve(this.dir, ...segments);
  }

  /**
   * Writes files, and creates the folders that they need. If any path leads outside the workspace, it throws and writes
   * nothing.
   */
  async write(files: Readonly<Record<string, string | Uint8Array>>): Promise<void> {
    if (typeof files !== 'object' || files === null) {
      throw new TypeError(
        `write takes an object of paths and contents, as in { 'a.txt': 'text' }, but got ${JSON.stringify(files)}.`,
      );
    }
    const writes = Object.entries(files).map(([name, content]) => {
      if (typeof content !== 'string' && !(content instanceof Uint8Array)) {
        throw new TypeError(
          `The content of "${name}" is of type ${typeof content}. Pass a string or bytes, such as JSON.stringify(value).`,
        );
      }
      return [this.#writable(name), content] as const;
    });
    for (const [path, content] of writes) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    }
  }

  /** Reads a file as UTF-8 text. */
  async read(path: string): Promise<string> {
    return readFileSync(this.path(path), 'utf8');
  }

  /** Copies a folder's contents into the workspace. `folder` is relative to the config's folder. */
  async copy(folder: string | URL, to = '.'): Promise<void> {
    const source = realpathSync(folder instanceof URL ? folder : resolve(this.#projectFolder, folder));
    const filter = (_: string, destination: string): boolean => Boolean(this.#writable(destination));
    cpSync(source, this.#writable(to), { recursive: true, verbatimSymlinks: true, filter });
  }

  /**
   * Copies a project into the empty working folder, as `check --copy` and `explore` do. Its `node_modules` is only
   * linked, and its test reports are left out. `folder` is relative to the config's folder.
   */
  async copyProject(folder = '.'): Promise<void> {
    if (readdirSync(this.dir).length > 0) throw new Error('copyProject needs an empty workspace. Call it first.');
    copyFolder(resolve(this.#projectFolder, folder), this.dir);
  }

  #writable(name: string): string {
    const path = this.path(name);
    const destination = destinationOf(path);
    if ([this.dir, this.home].some((folder) => `${destination}${sep}`.startsWith(folder + sep))) return path;
    throw new Error(
      `Refusing to write "${name}": it leads to ${destination ?? 'a dangling link'}, outside the workspace. ` +
        "Use a path relative to the workspace, or '~/' for its home.",
    );
  }
}

/**
 * Removes a scratch folder. Most tests leave it with only an empty `home`, and two `rmdir` calls are much faster than a
 * recursive removal.
 */
export function removeScratchFolder(root: string): void {
  try {
    rmdirSync(join(root, 'home'));
    rmdirSync(root);
  } catch {
    removeFolder(root);
  }
}

/** Removes a folder recursively, even if it has read-only folders in it, as Go's module cache does. */
export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    makeWritable(folder);
    rmSync(folder, { recursive: true, force: true });
  }
}

function makeWritable(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) makeWritable(join(folder, entry.name));
  }
}
