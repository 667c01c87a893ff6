// Passes the preload on to a child or a worker that is given an environment of its own.
import childProcess from 'node:child_process';
import { delimiter } from 'node:path';
import workerThreads from 'node:worker_threads';
import { requireOption, SETTINGS_VARIABLE } from './protocol.js';

type Variables = Record<string, string | undefined>;

/** Node has no public hook for the start of a child. Every asynchronous way goes through this method. */
interface SpawningPrototype {
  spawn(options: { envPairs?: string[] }): unknown;
}

export function passPreloadOn(preloadFile: string, shimFolder: string | undefined): void {
  const option = requireOption(preloadFile);
  const settings = process.env[SETTINGS_VARIABLE];
  const withPreload = (env: Variables): Variables => ({
    ...env,
    NODE_OPTIONS: env.NODE_OPTIONS?.includes(option) ? env.NODE_OPTIONS : `${option} ${env.NODE_OPTIONS ?? ''}`.trim(),
    [SETTINGS_VARIABLE]: env[SETTINGS_VARIABLE] ?? settings,
  });
  const inOptions = (args: unknown[]): unknown[] =>
    args.map((arg) => {
      const env = (arg as { env?: unknown } | null | undefined)?.env;
      return env && typeof env === 'object' ? { ...(arg as object), env: withPreload(env as Variables) } : arg;
    });

  const prototype = childProcess.ChildProcess.prototype as unknown as SpawningPrototype;
  const { spawn } = prototype;
  prototype.spawn = function (options) {
    const pairs = options.envPairs?.map((pair) => [
      pair.slice(0, pair.indexOf('=', 1)),
      pair.slice(pair.indexOf('=', 1) + 1),
    ]);
    if (pairs) options.envPairs = Object.entries(withPreload(Object.fromEntries(pairs))).map((pair) => pair.join('='));
    return spawn.call(this, options);
  };
  for (const name of ['spawnSync', 'execSync', 'execFileSync'] as const) {
    const call = new Proxy(childProcess[name], {
      apply: (real, self, args) => Reflect.apply(real, self, inOptions(args)),
    });
    Object.assign(childProcess, { [name]: call });
  }
  workerThreads.Worker = new Proxy(workerThreads.Worker, {
    construct: (real, args, subclass) => Reflect.construct(real, inOptions(args), subclass),
  });
  const { PATH } = process.env;
  if (shimFolder && PATH && !PATH.includes(shimFolder)) process.env.PATH = shimFolder + delimiter + PATH;
}
