import { join, resolve } from 'node:path';
import { checkString } from '#values';
import { deterministicEnvironment, type Environment, mergeEnvironments, prependPath } from './environment.js';
import { projectPath } from './project-path.js';

/** The folders that decide the working folder, home and PATH of a test's programs. */
export interface LaunchContext {
  /** The default working folder, and where the project's `package.json` is looked for. */
  readonly projectFolder: string;
  /** Returns the private temporary folder that contains `home`. The folder may be created at the first call. */
  scratchFolder(): string;
  /** Returns the folders that come first on PATH, even if `env` sets PATH. */
  firstOnPath(): readonly string[];
}

export interface FolderAndEnvironment {
  readonly cwd?: string | undefined;
  readonly env?: Environment | undefined;
}

/** Returns the working folder and environment for a child. Later settings override earlier ones. */
export function resolveCwdAndEnv(
  context: LaunchContext,
  ...settings: FolderAndEnvironment[]
): { cwd: string; env: Record<string, string> } {
  const cwd = resolve(context.projectFolder, ...settings.map(({ cwd = '.' }) => checkString('cwd', cwd)));
  const scratch = context.scratchFolder();
  const inherited = deterministicEnvironment(scratch, context.projectFolder, cwd);
  const base = prependPath(inherited, projectPath(context.projectFolder, join(scratch, 'bin')));
  const env = mergeEnvironments(base, ...settings.map(({ env = {} }) => env));
  return { cwd, env: prependPath(env, context.firstOnPath()) };
}
