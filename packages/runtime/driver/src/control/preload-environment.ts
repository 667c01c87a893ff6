// The variables that make Node and Python run our code before the program's.
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { existingSpelling } from '../launch/environment.js';
import { type PreloadSettings, SETTINGS_VARIABLE } from '../preload/protocol.js';

export type Variables = Readonly<Record<string, string>>;

const NODE_PRELOAD = createRequire(import.meta.url).resolve('#preload');

/** Returns the environment with a value at the front of a variable that holds a list. */
export function withFirst(env: Variables, variable: string, value: string, separator: string): Variables {
  const name = existingSpelling(env, variable);
  return { ...env, [name]: [value, env[name]].filter(Boolean).join(separator) };
}

function withNodePreload(env: Variables, settings: PreloadSettings): Variables {
  const option = `--require "${NODE_PRELOAD.replace(/["\\]/g, '\\$&')}"`;
  return { ...withFirst(env, 'NODE_OPTIONS', option, ' '), [SETTINGS_VARIABLE]: JSON.stringify(settings) };
}

export function withPythonPreload(env: Variables): Variables {
  const folder = join(NODE_PRELOAD, '../python');
  return env.PYTHONPATH?.startsWith(folder) ? env : withFirst(env, 'PYTHONPATH', folder, delimiter);
}

/** Returns the environment with the preloads that these settings need. */
export function withPreloads(env: Variables, settings: PreloadSettings): Variables {
  const { seed, link } = settings;
  if (seed === undefined) return link ? withNodePreload(env, settings) : env;
  return { ...withPythonPreload(withNodePreload(env, settings)), STAGELIGHT_SEED: String(seed) };
}
