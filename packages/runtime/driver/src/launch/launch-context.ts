import { join, resolve } from 'node:path';
import { checkString } from '#values';
import { deterministicEnvironment, type Environment, overlay, prependPath } from './environment.js';
import { projectPath } from './project-path.js';

/** The folders that a test's programs live among. */
export interface LaunchContext {
  /** The default working folder, and where the project's `package.json` is looked for. */
  readonly projectFolder: string;
  /** A private folder that holds `home`. It need not exist before it is asked for. */
  scratchFolder(): string;
  /** Folders that come first on PATH, whatever `env` says. */
  firstOnPath(): readonly string[];
}

export interface FolderAndEnvironment {
  readonly cwd?: string | undefined;
  readonly env?: Environment | undefined;
}

/** The working folder and environment of a child; later placements override earlier ones. */
export function place(
  around: LaunchContext,
  ...placements: FolderAndEnvironment[]
): { cwd: string; env: Record<string, string> } {
  const cwd = resolve(around.projectFolder, ...placements.map(({ cwd = '.' }) => checkString('cwd', cwd)));
  const scratch = around.scratchFolder();
  const inherited = deterministicEnvironment(scratch, around.projectFolder, cwd);
  const base = prependPath(inherited, projectPath(around.projectFolder, join(scratch, 'bin')));
  const env = overlay(base, ...placements.map(({ env = {} }) => env));
  return { cwd, env: prependPath(env, around.firstOnPath()) };
}
