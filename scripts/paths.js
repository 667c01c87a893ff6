import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const dist = (...parts) => join(root, 'dist', ...parts);
export const installed = (...parts) => join(root, 'node_modules', ...parts);
/** The folder for recent builds of programs that some examples test, and that Debian lacks. */
export const recentPrograms = installed('.cache', 'programs', 'commands');
export const require = createRequire(import.meta.url);
