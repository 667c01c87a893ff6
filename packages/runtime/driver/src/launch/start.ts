import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, resolve } from 'node:path';
import type { Child, ChildEvents, Launch } from '#platform';
import { platform, readShebang } from '#platform';
import { checkString, quote, show } from '#values';
import { existingSpelling } from './environment.js';

export function checkCommand(command: string, args: readonly string[]): void {
  if (checkString('The command', command) === '') throw new TypeError('The command is empty. Name a program to start.');
  if (!Array.isArray(args)) {
    throw new TypeError(
      `The arguments are ${show(args)}; they must be an array of strings, and options come after it.`,
    );
  }
  for (const [index, word] of [command, ...args].entries()) {
    const name = index === 0 ? 'The command' : `args[${index - 1}]`;
    if (checkString(name, word).includes('\0')) {
      throw new TypeError(
        `${name}, ${show(word)}, holds a NUL, which no program can receive. Send such data on stdin.`,
      );
    }
  }
}

/**
 * Formats a command line as a person would type it. The result is only for display, so the arguments need not have been
 * validated.
 */
export function formatCommand(command: string, args: readonly string[]): string {
  const word = (text: string): string => {
    if (/^[\p{L}\p{N}_@%+=:,./-]+$/u.test(text)) return text;
    return /['\p{Cc}]/u.test(text) ? quote(text) : `'${text}'`;
  };
  return [command, ...(Array.isArray(args) ? args : [])].map(String).map(word).join(' ');
}

/** The errors after which a shell goes on to the next folder of PATH. */
const SKIPPED_ERRORS = ['EACCES', 'EPERM', 'ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG', 'ESTALE', 'ENODEV', 'EINVAL'];

function kindOf(path: string): 'missing' | 'folder' | 'file' | 'executable' {
  let kind: 'missing' | 'file' = 'missing';
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return kind;
    if (stats.isDirectory()) return 'folder';
    kind = 'file';
    accessSync(path, constants.X_OK);
    return 'executable';
  } catch (error) {
    if (!SKIPPED_ERRORS.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    return kind;
  }
}

/** Finds the executable as the child would, with the child's own PATH and working folder. Throws if there is none. */
function findExecutable({ command, cwd, env }: Pick<Launch, 'command' | 'cwd' | 'env'>): string {
  const refuse = (cause: string): Error => new Error(`Cannot start ${quote(command)}: ${cause}`);
  if (kindOf(cwd) !== 'folder')
    throw refuse(`its working folder ${cwd} is missing or is not a folder. Create it or change cwd.`);
  const searched = basename(command) === command;
  const path = env[existingSpelling(env, 'PATH')] ?? '';
  const names = platform.executableNames(command, env);
  const candidates = (searched ? path.split(delimiter).filter(Boolean) : ['']).flatMap((folder) =>
    names.map((name) => resolve(cwd, folder, name)),
  );
  const found = candidates.find((candidate) => kindOf(candidate) === 'executable');
  if (found) return found;
  const unrunnable = candidates.find((candidate) => kindOf(candidate) === 'file');
  if (unrunnable)
    throw refuse(`${unrunnable} is not executable. Run chmod +x on it, or start it through its interpreter.`);
  const hint = /\s/.test(command) ? " There is no shell: give arguments apart, as in ('git', ['status'])." : '';
  if (searched) throw refuse(`it is not in any folder of PATH.${hint}\nPATH: ${path}`);
  const [only = command] = candidates;
  throw refuse(`${only} ${kindOf(only) === 'folder' ? 'is a folder' : 'does not exist'}.${hint}`);
}

/**
 * Returns the file to execute for a command, and the arguments to pass. A shim is replaced by the command line that it
 * would run.
 */
export function resolveCommand(
  request: Pick<Launch, 'command' | 'args' | 'cwd' | 'env'>,
): Pick<Launch, 'file' | 'args'> {
  const found = findExecutable(request);
  const [file = found, ...leading] = platform.unwrap(found) ?? [];
  return { file, args: [...leading, ...request.args] };
}

function explain(error: NodeJS.ErrnoException, file: string): string {
  if (error.code === 'EMFILE')
    return 'this process has no file descriptor left. Raise ulimit -n, or keep fewer terminals open.';
  if (error.path && error.syscall === 'open') return `${error.path} could not be opened for a stream (${error.code}).`;
  if (error.code === 'E2BIG')
    return 'its arguments and environment are larger than the system allows. Use stdin or a file.';
  if (error.code === 'ENOEXEC') return `${file} is not a program for this machine, and does not start with #!.`;
  if (error.code !== 'ENOENT') return error.message;
  const shebang = readShebang(file);
  if (shebang?.endsWith('\r')) return `the #! line of ${file} ends in a carriage return. Save it with LF line ends.`;
  if (shebang) return `the interpreter ${quote(shebang.trim())} on the #! line of ${file} does not exist.`;
  return `the loader that ${file} was built for is missing on this machine.`;
}

export async function startChild(launch: Launch, events: ChildEvents): Promise<Child> {
  try {
    return await platform.start(launch, events);
  } catch (error) {
    const cause = explain(error as NodeJS.ErrnoException, launch.file);
    throw new Error(`Cannot start ${quote(launch.command)}: ${cause}`);
  }
}
