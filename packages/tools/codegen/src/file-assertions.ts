// Chooses what a recorded spec asserts of the files that its program changed.
import { escapeRegExp, VARYING } from '#screen';
import type { Action } from './action.js';
import type { FileState, FileStates } from './file-states.js';

export type FileAssertion = Extract<Action, { kind: 'expectFile' }>;

/** What a file's text is judged by. */
export interface TextRules {
  /** What the user typed or gave as an argument. A line that has it shows that the program used it. */
  readonly inputs: readonly string[];
  /** True for a text that is particular to the machine, or has a secret. */
  isPrivate(text: string): boolean;
}

export const MAX_FILE_ASSERTIONS = 20;
const MAX_WHOLE_TEXT = 160;
const MAX_LINE = 80;
/** Matches a time, an id, a hash or a long number. */
const VARIES = new RegExp(
  [VARYING.dateTime, VARYING.elapsed, VARYING.uuid, /\b(?=[a-f]*\d)[\da-f]{7,}\b|\d{5}/]
    .map(({ source }) => source)
    .join('|'),
  'u',
);

const linesOf = (state: FileState | undefined): string[] => state?.text?.split('\n').map((line) => line.trim()) ?? [];

function assertionFor(path: string, before: FileState | undefined, after: FileState, rules: TextRules): FileAssertion {
  const isSteady = (text: string): boolean => !VARIES.test(text) && !rules.isPrivate(text);
  const base = { kind: 'expectFile', path } as const;
  if (after.text === undefined) return base;
  // The matcher drops one final line break from what it is given.
  if (after.text.length <= MAX_WHOLE_TEXT && isSteady(after.text))
    return { ...base, text: after.text.replace(/\n$/, '\n\n') };
  /** Returns the lines of one version that are nowhere in the other. */
  const onlyIn = (own: FileState | undefined, other: FileState | undefined): string[] =>
    linesOf(own).filter(
      (line) => /\p{L}/u.test(line) && line.length <= MAX_LINE && !other?.text?.includes(line) && isSteady(line),
    );
  const added = onlyIn(after, before);
  const hasInput = (line: string): boolean =>
    rules.inputs.some(
      (input) => input.length > 1 && new RegExp(`(?<![\\w./-])${escapeRegExp(input)}(?![\\w./-])`).test(line),
    );
  const line = added.find(hasInput) ?? (before && added[0]);
  if (line) return { ...base, text: new RegExp(escapeRegExp(line)) };
  const [removed] = onlyIn(before, after);
  return removed ? { ...base, text: new RegExp(escapeRegExp(removed)), absent: true } : base;
}

/** Returns an assertion for each changed file whose name is repeatable, with those that say the most first. */
export function fileAssertions(before: FileStates, after: FileStates, rules: TextRules): FileAssertion[] {
  const remains = (path: string): boolean =>
    after.has(path) || (path.endsWith('/') && [...after.keys()].some((other) => other.startsWith(path)));
  const gone = [...before.keys()].filter((path) => !remains(path));
  const changed = [...after].filter(([path, { hash }]) => before.get(path)?.hash !== hash);
  const rank = ({ path, text, absent }: FileAssertion): number => (text || absent ? 0 : path.split('/').length);
  return [
    ...gone.map((path): FileAssertion => ({ kind: 'expectFile', path, absent: true })),
    ...changed.map(([path, state]) => assertionFor(path, before.get(path), state, rules)),
  ]
    .filter(({ path }) => before.has(path) || !VARIES.test(path))
    .sort((a, b) => rank(a) - rank(b));
}
