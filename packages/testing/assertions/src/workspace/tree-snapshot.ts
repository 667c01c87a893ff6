import { join, sep } from 'node:path';
import ignoreRules from 'ignore';
import { type Mask, maskerOfText, QUIET, type WaitOptions } from '#driver';
import { hashOfFile, readTree, textOfFile, unlessGone } from '#sandbox/file-tree';
import { normalizeStream } from '#screen';
import { checkPattern, formatValue, quote } from '#values';
import type { Verdict } from '../host.js';
import { type SnapshotArguments, splitSnapshotArguments } from '../snapshots/arguments.js';
import { fileBaselineLocation } from '../snapshots/baseline-location.js';
import { settleTime } from '../snapshots/options.js';
import { textFormat } from '../snapshots/text-format.js';
import { UpdateCycle } from '../snapshots/update-cycle.js';
import { type Contents, formatTree, withoutRunBits } from './tree-format.js';
import type { WorkspaceAssertion } from './workspace-assertion.js';

/** Paths as in `.gitignore`, such as `node_modules` or `*.log`, or RegExps that find a match in a path. */
export type PathPatterns = string | RegExp | readonly (string | RegExp)[];

/** The options of `toMatchTreeSnapshot`. */
export interface TreeSnapshotOptions extends WaitOptions {
  /** The files and folders to leave out. */
  readonly ignore?: PathPatterns;
  /** Whether the snapshot has the files' contents too, or which files it has them of. The default is false. */
  readonly contents?: boolean | PathPatterns;
  /** The parts of names and contents to hide, because they vary between runs. */
  readonly mask?: readonly Mask[];
  /** How long the tree must stay the same before a new baseline is taken while a program runs. The default is 500 ms. */
  readonly settle?: number;
}

const MAX_BASELINE = 32 * 1024 * 1024;

function matcherOfPaths(name: string, patterns: PathPatterns): (path: string) => boolean {
  const all = [patterns].flat().map((pattern) => checkPattern(`A pattern in ${name}`, pattern));
  const globs = all.flatMap((pattern) => (typeof pattern === 'string' ? pattern.replace(/^\.\//, '/') : []));
  const withBraces = globs.find((glob) => /\{.*,.*\}/.test(glob));
  if (withBraces)
    throw new TypeError(`${name} has ${quote(withBraces)}, but braces mean nothing here. List each pattern.`);
  const rules = ignoreRules({ ignoreCase: false, allowRelativePaths: true }).add(globs);
  return (path) =>
    rules.ignores(path) ||
    all.some((pattern) => typeof pattern !== 'string' && path.replace(/\/$/, '').search(pattern) >= 0);
}

function readerOfTree({ workspace, secrets, host }: WorkspaceAssertion, options: TreeSnapshotOptions): () => string {
  const { ignore = [], contents = false } = options;
  const isIgnored = matcherOfPaths('ignore', ignore);
  const hasContents = typeof contents === 'boolean' ? () => contents : matcherOfPaths('contents', contents);
  const mask = maskerOfText(secrets, host, options.mask);
  return () => {
    let size = 0;
    const contentsOf = (path: string): Contents => {
      const text = textOfFile(path);
      size += text?.length ?? 0;
      if (size > MAX_BASELINE)
        throw new RangeError('The files hold more than 32 MB of text. Name fewer in contents, or more in ignore.');
      return text === undefined ? { hash: hashOfFile(path) } : { text: mask(secrets.blankFile(text)) };
    };
    const { dir } = workspace;
    const entries = readTree(dir, isIgnored).map(({ path, target = '', ...entry }) => ({
      ...entry,
      path: mask(path),
      target: mask(target).replaceAll(sep, '/'),
      contents: entry.kind === 'file' && hasContents(path) ? unlessGone(() => contentsOf(join(dir, path))) : undefined,
    }));
    return formatTree(entries);
  };
}

/** A misspelt pattern would give a baseline that checks less than the test says. */
function checkContentsPatterns(
  { workspace }: WorkspaceAssertion,
  { ignore = [], contents = false }: TreeSnapshotOptions,
): void {
  if (typeof contents === 'boolean') return;
  const files = readTree(workspace.dir, matcherOfPaths('ignore', ignore)).filter(({ kind }) => kind === 'file');
  for (const pattern of [contents].flat().filter((each) => !String(each).startsWith('!'))) {
    const matches = matcherOfPaths('contents', pattern);
    if (!files.some(({ path }) => matches(path)))
      throw new Error(
        `No baseline was taken, because ${formatValue(pattern)} in contents matches no file. Correct or remove it.`,
      );
  }
}

export async function toMatchTreeSnapshot(
  assertion: WorkspaceAssertion,
  ...args: SnapshotArguments<TreeSnapshotOptions>
): Promise<Verdict> {
  const { first: name, options } = splitSnapshotArguments(assertion.name, 'name', args);
  assertion.checkOptions(options, 'ignore', 'contents', 'mask', 'settle');
  const read = readerOfTree(assertion, options);
  const snapshots = assertion.host.snapshots();
  if (snapshots.ignoresSnapshots) return assertion.conclude(true, () => ({}));
  const place = fileBaselineLocation(snapshots, name, '.txt');
  const settle = settleTime(options, assertion.host.snapshotDefaults);
  const settled = async (): Promise<string> => {
    const deadline = performance.now() + (assertion.timeout || Infinity);
    let [before, now] = ['', read()];
    let isIdle = true;
    while (before !== now && performance.now() < deadline) {
      isIdle = await assertion.untilProgramsRest(settle);
      [before, now] = [now, read()];
    }
    if (before === now && isIdle) {
      checkContentsPatterns(assertion, options);
      return now;
    }
    const Received = isIdle ? 'they kept changing' : 'they did not change, but the program stayed busy';
    const Advice = 'first assert that the program has finished, or leave out what changes with ignore or mask';
    throw new Error(
      assertion.describe(() => ({ Expected: `files that stay the same for ${settle} ms`, Received, Advice })),
    );
  };
  // A program that is still writing may pass through the tree of the baseline on its way to another.
  await assertion.untilProgramsRest(Math.min(settle, QUIET.stable));
  const normalize = (tree: string): string =>
    (process.platform === 'win32' ? withoutRunBits : String)(normalizeStream(tree));
  const source = { current: read, settled, settleTime: settle };
  return new UpdateCycle(assertion, place, textFormat<string>('text', String, normalize), source).run();
}
