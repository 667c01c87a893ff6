import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { CHANGES_FILE } from '#recording';

/**
 * The paths that are not watched: hidden files and folders, dependencies, caches, a run's output, and editors'
 * temporary files.
 */
const IGNORED =
  /(^|\/)(\.(?!env)[^/]*|node_modules|__pycache__|snapshots|test-results|(stagelight|playwright|blob)-report|coverage|target\/[^/]+\/(deps|incremental|build))(\/|$)|(~|\/4913|\.log)$/;

/** Calls `onChange` for each file that changes under the paths. The promise resolves once the watcher is ready. */
export async function watchFiles(paths: readonly string[], onChange: (file: string) => void): Promise<FSWatcher> {
  const roots = paths.map((path) => resolve(path));
  const missing = roots.find((root) => !existsSync(root));
  if (missing) throw new Error(`--watch-path is ${missing}, which does not exist.`);
  const isIgnored = (path: string): boolean =>
    roots.every((root) => IGNORED.test(relative(root, path).replaceAll(sep, '/')));
  const isOutput = (path: string): boolean => {
    const parent = resolve(path, '..');
    return parent !== path && !roots.includes(path) && (existsSync(join(parent, CHANGES_FILE)) || isOutput(parent));
  };
  const watcher = watch(roots, {
    ignored: isIgnored,
    ignoreInitial: true,
    followSymlinks: false,
    ignorePermissionErrors: true,
  });
  watcher.on('all', (event, file) => event.endsWith('Dir') || isOutput(file) || onChange(file));
  await once(watcher, 'ready').catch(async (error: Error) => {
    await watcher.close();
    throw new Error(`The files cannot be watched: ${error.message}. Name fewer with --watch-path.`);
  });
  return watcher.on('error', (error) => console.error(`A file cannot be watched: ${(error as Error).message}`));
}
