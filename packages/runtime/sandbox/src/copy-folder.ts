import { constants, cpSync, existsSync, lstatSync, realpathSync, symlinkSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

const MAX_FILES = 50_000;
const MAX_BYTES = 2 ** 30;
const LEFT_OUT = ['node_modules', 'stagelight-report', 'test-results'];

/**
 * Copies a project for one run. Its `node_modules` is only linked, because copying that would take longer than the run.
 */
export function copyFolder(folder: string, to: string): void {
  const from = realpathSync(folder);
  if ((to + sep).startsWith(from.endsWith(sep) ? from : from + sep))
    throw new Error(`${from} holds the temporary folder, so it cannot be copied there. Work in a folder of its own.`);
  let files = 0;
  let bytes = 0;
  const filter = (source: string): boolean => {
    const stats = lstatSync(source);
    if (LEFT_OUT.includes(relative(from, source)) || stats.isSocket() || stats.isFIFO()) return false;
    files = files + 1;
    bytes = bytes + stats.size;
    if (files <= MAX_FILES && bytes <= MAX_BYTES) return true;
    throw new Error(
      `${from} has over ${MAX_FILES} files or 1 GiB, too much to copy for each run. Name a smaller folder.`,
    );
  };
  cpSync(from, to, {
    recursive: true,
    verbatimSymlinks: true,
    preserveTimestamps: true,
    mode: constants.COPYFILE_FICLONE,
    filter,
  });
  if (existsSync(join(from, 'node_modules')))
    symlinkSync(join(from, 'node_modules'), join(to, 'node_modules'), 'junction');
}
