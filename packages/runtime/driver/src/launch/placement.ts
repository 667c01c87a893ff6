import type { TerminalOptions } from '../options.js';
import { type FolderAndEnvironment, type LaunchContext, resolveCwdAndEnv } from './launch-context.js';
import { repeatableEnvironment, resolveRepeatable } from './repeatable.js';

type Place = (own: FolderAndEnvironment) => ReturnType<typeof resolveCwdAndEnv>;

/** Returns the function that gives a command with no terminal the folder, environment and seed of a terminal's programs. */
export async function placeLikeTerminal(context: LaunchContext, options: TerminalOptions): Promise<Place> {
  const repeatable = resolveRepeatable(options);
  const { seed } = repeatable;
  const preloads = seed === undefined ? undefined : await import('../control/preload-environment.js');
  return (own) => {
    const { cwd, env } = resolveCwdAndEnv(context, repeatableEnvironment(repeatable), options, own);
    return { cwd, env: preloads?.withPreloads(env, { seed }, context.scratchFolder()) ?? env };
  };
}
