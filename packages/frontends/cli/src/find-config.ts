import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Returns the config file that Playwright would find in a folder. */
export function findConfig(folder = '.'): string | undefined {
  return ['ts', 'js', 'mts', 'mjs', 'cts', 'cjs']
    .map((extension) => join(folder, `playwright.config.${extension}`))
    .find(existsSync);
}

/**
 * Returns the nearest folder, going up, that has a config, a `package.json` or a `.git`. Falls back to the current
 * folder.
 */
export function findProjectFolder(): string {
  for (let folder = process.cwd(); folder !== dirname(folder); folder = dirname(folder))
    if (findConfig(folder) || ['package.json', '.git'].some((name) => existsSync(join(folder, name)))) return folder;
  return process.cwd();
}
