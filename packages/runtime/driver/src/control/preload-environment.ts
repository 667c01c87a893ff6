// The variables that make Node and Python run our code before the program's.
import { mkdtempSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { existingSpelling } from '../launch/environment.js';
import { type PreloadSettings, requireOption, SETTINGS_VARIABLE } from '../preload/protocol.js';
import { type ListEntry, writeShims } from './interpreter-shims.js';

export type Variables = Readonly<Record<string, string>>;

const PRELOAD_FILE = createRequire(import.meta.url).resolve('#preload');
const NODE_PRELOAD: ListEntry = { variable: 'NODE_OPTIONS', value: requireOption(PRELOAD_FILE), separator: ' ' };
const PYTHON_PRELOAD: ListEntry = {
  variable: 'PYTHONPATH',
  value: join(PRELOAD_FILE, '../python'),
  separator: delimiter,
};

/** Returns the environment with a value at the front of a variable that holds a list. */
export function withFirst(env: Variables, { variable, value, separator }: ListEntry): Variables {
  const name = existingSpelling(env, variable);
  return { ...env, [name]: [value, env[name]].filter(Boolean).join(separator) };
}

/** Returns the environment with the preloads that these settings need. */
export function withPreloads(env: Variables, settings: PreloadSettings, scratchFolder: string): Variables {
  const { seed, link, timelineFile } = settings;
  const withNode = (base: Variables, all: PreloadSettings): Variables => ({
    ...withFirst(base, NODE_PRELOAD),
    [SETTINGS_VARIABLE]: JSON.stringify(all),
  });
  if (seed === undefined && timelineFile === undefined) return link ? withNode(env, settings) : env;
  const withPython = {
    ...withFirst(env, PYTHON_PRELOAD),
    ...(seed !== undefined && { STAGELIGHT_SEED: String(seed) }),
  };
  if (process.platform === 'win32' || !env.PATH) return withNode(withPython, settings);
  const shimFolder = mkdtempSync(join(scratchFolder, 'shims-'));
  writeShims(shimFolder, env.PATH, ['node'], NODE_PRELOAD);
  writeShims(shimFolder, env.PATH, ['python', 'python3'], PYTHON_PRELOAD);
  return withNode(withFirst(withPython, { variable: 'PATH', value: shimFolder, separator: delimiter }), {
    ...settings,
    shimFolder,
  });
}
