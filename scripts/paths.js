import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const dist = (...parts) => join(root, 'dist', ...parts);
export const installed = (...parts) => join(root, 'node_modules', ...parts);
/** The folder for recent builds of programs that some examples test, and that Debian lacks. */
export const recentPrograms = installed('.cache', 'programs', 'commands');
export const require = createRequire(import.meta.url);

/** Returns each package's name, such as `core/screen`, with its path and its parsed tsconfig.json. */
export function listPackages() {
  const packages = join(root, 'packages');
  const configOf = (name) => join(packages, name, 'tsconfig.json');
  const foldersIn = (path) =>
    readdirSync(path, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));
  return foldersIn(packages)
    .flatMap((group) => foldersIn(join(packages, group)).map((name) => `${group}/${name}`))
    .filter((name) => existsSync(configOf(name)))
    .map((name) => ({ name, path: join(packages, name), tsconfig: require(configOf(name)) }));
}
