import { accessSync, chmodSync, constants } from 'node:fs';

const checked = new Set<string>();

/**
 * Restores the execute permission of one of our binaries. Some package managers drop it from files that are not listed
 * in a package's `bin`.
 */
export function makeExecutable(path: string): void {
  try {
    if (!checked.has(path)) accessSync(path, constants.X_OK);
  } catch {
    chmodSync(path, 0o755);
  }
  checked.add(path);
}
