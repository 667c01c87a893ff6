import { parseArgs } from 'node:util';
import { diffText } from '#assertions';
import { askKey, whyNotInteractive } from '#headed/console';
import type { SnapshotChange } from '#recording';
import { listSome, quote, showInvisible } from '#values';
import { findProjectFolder } from '../find-config.js';
import { FLAG, VALUE } from '../flags.js';
import { styleIfColored } from '../style-if-colored.js';
import { type CurrentBaseline, isSame, openBaseline, plainText } from './baseline.js';
import { readChanges } from './read-changes.js';

const MAX_CELL_CHANGES = 20;

const decode = (base64: string | undefined): Buffer | undefined =>
  base64 === undefined ? undefined : Buffer.from(base64, 'base64');
const nameOf = ({ path, inline }: SnapshotChange): string => showInvisible(inline ? `${path}:${inline.line}` : path);

function describe({ kind, changes, before, after }: SnapshotChange): string {
  if (kind === 'image')
    return listSome(changes, MAX_CELL_CHANGES, showInvisible) || 'A new picture. The report shows it.';
  return diffText(before === undefined ? '' : plainText(decode(before)), plainText(decode(after)))
    .replace(/^-.*/gm, (line) => styleIfColored('red', line))
    .replace(/^\+.*/gm, (line) => styleIfColored('green', line));
}

/**
 * Returns one change for each baseline. If two tests got different content for a baseline, its change is marked
 * `unfit`.
 */
function onePerBaseline(changes: readonly SnapshotChange[]): SnapshotChange[] {
  const byPlace = new Map<string, SnapshotChange>();
  for (const change of changes) {
    const key = `${change.path} ${change.inline?.index}`;
    const first = byPlace.get(key) ?? change;
    const unfit = `it got different content in ${quote(first.test)} and in ${quote(change.test)}. Mask what varies, or give each its own name`;
    byPlace.set(key, first.after === change.after ? first : { ...first, unfit });
  }
  return [...byPlace.values()];
}

/**
 * Returns the baseline that a change may replace, or a string with the reason to refuse the change. Returns undefined
 * if the baseline already has the new content.
 */
function baselineToReplace(project: string, change: SnapshotChange): CurrentBaseline | string | undefined {
  const baseline = change.unfit ?? openBaseline(project, change);
  if (typeof baseline === 'string') return baseline;
  if (isSame(change, baseline.content, decode(change.after))) return undefined;
  if (change.isOutdated) return 'a later run got another result. Run the test again with stagelight test';
  const isUnchanged = isSame(change, baseline.content, decode(change.before));
  return isUnchanged ? baseline : 'the baseline has changed since that run. Run the test again';
}

/**
 * Shows each change and asks whether to accept it, unless `all` is set. Writes the accepted ones to their baselines.
 */
export async function acceptChanges(
  project: string,
  changes: readonly SnapshotChange[],
  all: boolean,
): Promise<{ accepted: number; refused: number }> {
  const counts = { accepted: 0, skipped: 0, refused: 0 };
  const open = onePerBaseline(changes).filter((change) => baselineToReplace(project, change) !== undefined);
  let answer: string | undefined = all ? 'a' : 'y';
  for (const [index, change] of open.entries()) {
    const heading = `${styleIfColored('bold', nameOf(change))} (${index + 1} of ${open.length}), from ${quote(change.test)}`;
    let baseline = baselineToReplace(project, change);
    if (typeof baseline !== 'string') {
      console.log(`\n${heading}\n${describe(change)}`);
      if (answer !== 'a')
        answer = await askKey('Accept it? y yes, n no, a all the rest, q quit:', ['y', 'n', 'a', 'q']);
      if (answer === undefined) process.exitCode = 130;
      if (answer === undefined || answer === 'q') break;
      if (answer === 'n') continue;
      // The baseline may have been edited while the prompt was waiting for an answer.
      baseline = baselineToReplace(project, change);
    }
    if (typeof baseline === 'string') console.error(`\n${nameOf(change)} is refused: ${showInvisible(baseline)}.`);
    else await baseline?.replace(Buffer.from(change.after, 'base64'));
    counts[typeof baseline === 'string' ? 'refused' : 'accepted']++;
  }
  counts.skipped = open.length - counts.accepted - counts.refused;
  const summary = Object.entries(counts).map(([what, count]) => `${count} ${what}`);
  console.log(open.length > 0 ? `\nSnapshots: ${summary.join(', ')}` : 'There is nothing to accept.');
  return counts;
}

export async function accept(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: { all: FLAG, report: VALUE }, allowPositionals: true });
  const project = findProjectFolder();
  const { changes } = readChanges(project, values.report);
  const wanted = changes.filter(
    (change) =>
      positionals.length === 0 || positionals.some((text) => `${nameOf(change)} ${change.test}`.includes(text)),
  );
  if (wanted.length === 0 && changes.length > 0) {
    throw new Error(
      `No changed snapshot has ${positionals.map(quote).join(' or ')} in its path or its test's title. ` +
        `To read a report, use --report. These changed:\n${listSome(changes, 10, nameOf)}`,
    );
  }
  const why = whyNotInteractive();
  if (why && !values.all && wanted.length > 0)
    throw new Error(
      `Nobody can be asked, because ${why}. To accept these, pass --all:\n${listSome(wanted, 10, nameOf)}`,
    );
  if ((await acceptChanges(project, wanted, values.all ?? false)).refused > 0) process.exitCode ??= 1;
}
