// A script such as `NODE_OPTIONS=--no-warnings node cli.js` would drop our preload. These commands come first on PATH, put
// it back, and start the real interpreter.
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { quoteForShell } from '#platform';

/** A value that must be in a variable which holds a list. */
export interface ListEntry {
  readonly variable: string;
  readonly value: string;
  readonly separator: string;
}

/** The shim leaves PATH first, so that a version manager's own shim, which also searches PATH, cannot come back to it. */
function shimText(folder: string, name: string, { variable, value, separator }: ListEntry): string {
  return `#!/bin/sh
case $${variable} in *${quoteForShell(value)}*) ;; *) export ${variable}=${quoteForShell(value)}"\${${variable}:+${separator}$${variable}}" ;; esac
own=${quoteForShell(folder)}:
PATH=$PATH:
while case $PATH in *"$own"*) true ;; *) false ;; esac; do PATH=\${PATH%%"$own"*}\${PATH#*"$own"}; done
PATH=\${PATH%:}
exec ${name} "$@"
`;
}

/** Writes a shim for each of the names that is a command on `path`. */
export function writeShims(folder: string, path: string, names: readonly string[], entry: ListEntry): void {
  for (const name of names.filter((each) => path.split(delimiter).some((other) => existsSync(join(other, each)))))
    writeFileSync(join(folder, name), shimText(folder, name, entry), { mode: 0o755 });
}
