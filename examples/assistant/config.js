import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

const DEFAULTS = { url: 'http://127.0.0.1:8080', model: 'small', windowLines: 3 };

export class UsageError extends Error {}

/** Reads a config file. Its settings override those of the file that it extends. */
function readLayer(file, seen = []) {
  if (seen.includes(file)) throw new UsageError(`${file} extends itself`);
  let layer;
  try {
    layer = JSON.parse(readFileSync(file, 'utf8'));
  } catch (error) {
    throw new UsageError(`cannot read ${file}: ${error.message}`);
  }
  const { extends: base, ...settings } = layer;
  return { ...(base && readLayer(resolve(dirname(file), base), [...seen, file])), ...settings };
}

/** Returns a folder and all its ancestors, starting from the root. */
function foldersDownTo(folder) {
  return dirname(folder) === folder ? [folder] : [...foldersDownTo(dirname(folder)), folder];
}

function parseOverride(override) {
  const [, name, value] = /^(\w+)=(.*)$/.exec(override) ?? [];
  if (!Object.hasOwn(DEFAULTS, name))
    throw new UsageError(`--cfg takes one of ${Object.keys(DEFAULTS).join(', ')} as name=value, not ${override}`);
  return { [name]: value };
}

/** Later layers win: the defaults, the user's file, each .assistant.json down to the current folder, then --cfg. */
export function loadConfig(overrides) {
  const userFile = join(process.env.XDG_CONFIG_HOME ?? join(homedir(), '.config'), 'assistant', 'config.json');
  const projectFiles = foldersDownTo(process.cwd()).map((folder) => join(folder, '.assistant.json'));
  const layers = [userFile, ...projectFiles].filter(existsSync).map((file) => readLayer(file));
  return Object.assign({}, DEFAULTS, ...layers, ...overrides.map(parseOverride));
}
