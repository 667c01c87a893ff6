// The text of a tree snapshot: a line for each entry, and below a file its masked contents.
import type { TreeEntry } from '#sandbox/file-tree';
import { formatStream } from '#screen';

/** A file's text, or what stands for a file that is not text. */
export type Contents = { readonly text: string } | { readonly hash: string };

export interface DescribedEntry extends TreeEntry {
  readonly contents?: Contents | undefined;
}

const EXECUTABLE = ' (executable)';
/** Matches a name that could be read as something else, or that an editor would change. */
const UNUSUAL_NAME = /^[\s"(]|[\s)]$|[\p{C}\u2028\u2029]| -> /u;

const formatName = (name: string): string =>
  UNUSUAL_NAME.test(name) ? JSON.stringify(name).replace(/[\u2028\u2029\ufeff]/g, encodeURI) : name;

function formatEntry({ path, kind, isExecutable, target = '', contents }: DescribedEntry): string[] {
  const name = formatName(path);
  if (kind === 'folder') return [`${name}/`];
  if (kind === 'link') return [`${name} -> ${formatName(target)}`];
  const line = `${name}${kind === 'special' ? ' (special)' : ''}${isExecutable ? EXECUTABLE : ''}`;
  if (!contents) return [line];
  if ('hash' in contents) return [line, `  (not text; SHA-256 ${contents.hash})`];
  if (contents.text === '') return [line, '  (empty)'];
  const rows = formatStream(contents.text).slice(0, -1).split('\n');
  return [line, ...rows.map((row) => (row === '' ? '  │' : `  │ ${row}`))];
}

/** The entries are sorted again, because masks may have changed their names. */
export function formatTree(entries: readonly DescribedEntry[]): string {
  const blocks = entries.map((entry) => formatEntry(entry).join('\n')).sort();
  return `${blocks.join('\n') || '(no files)'}\n`;
}

/** Removes each "(executable)" from a tree's text. Windows has no such permission, so it compares trees without it. */
export const withoutRunBits = (tree: string): string => tree.replace(/^(\S.*) \(executable\)$/gm, '$1');
