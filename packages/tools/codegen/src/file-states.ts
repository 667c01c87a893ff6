// Reads a workspace, so that a recording can tell which files its program changed.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { comparableText, hashOfFile, readTree, textOfFile, unlessGone } from '#sandbox/file-tree';

export interface FileState {
  readonly hash: string;
  /** Absent for a file that is large or is not text, and for a folder. */
  readonly text?: string | undefined;
}

/** The files by path. The path of a folder ends in a slash. */
export type FileStates = Map<string, FileState>;

/** A spec asserts that these folders exist, and not what other tools keep in them. */
const TOOL_FOLDER = /(?:^|\/)(?:node_modules|\.git|\.venv|__pycache__|target)\/$/;
const MAX_KEPT_TEXT = 64 * 1024;
const FOLDER: FileState = { hash: '' };

export const stateOfText = (text: string): FileState => ({
  hash: createHash('sha256').update(text).digest('hex'),
  text: text.length <= MAX_KEPT_TEXT ? comparableText(text) : undefined,
});

function readFileState(file: string): FileState | undefined {
  return unlessGone(() => {
    const text = textOfFile(file);
    return text === undefined ? { hash: hashOfFile(file) } : stateOfText(text);
  });
}

export function readFileStates(folder: string): FileStates {
  const states: FileStates = new Map();
  const isToolFolder = (path: string): boolean => TOOL_FOLDER.test(path) && Boolean(states.set(path, FOLDER));
  for (const { path, kind } of readTree(folder, isToolFolder)) {
    const state = kind === 'file' ? readFileState(join(folder, path)) : undefined;
    if (state) states.set(path, state);
    if (kind === 'folder') states.set(`${path}/`, FOLDER);
  }
  return states;
}
