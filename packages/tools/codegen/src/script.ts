import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';

export const SCRIPT_NAME = /^[^-].*\.(\w?js|\w?ts|py|sh|rb)$/;
const INTERPRETER = /^(node|npx|tsx|bun|deno|python[\d.]*|uv|ruby|\w*sh)(\.exe)?$/;

/** Returns the word that names the program's own file in a folder, as in `./app` or `node cli.js`. */
export function scriptIn(command: string, args: readonly string[], folder = '.'): string | undefined {
  const isFile = (path: string): boolean =>
    Boolean(statSync(resolve(folder, path), { throwIfNoEntry: false })?.isFile());
  if (/^\.\.?[\\/]|^\w[^:]*[\\/]/.test(command) && isFile(command)) return command;
  const first = args.find((word) => !word.startsWith('-') && !['run', 'tsx'].includes(word));
  return first && SCRIPT_NAME.test(first) && isFile(first) && INTERPRETER.test(basename(command)) ? first : undefined;
}
