import { lstatSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, relative, sep } from 'node:path';
import type { WaitOptions } from '#driver';
import { comparableText, textOfFile, unlessGone } from '#sandbox/file-tree';
import { checkString, formatValue, listSome, quote, shorten, show } from '#values';
import type { Verdict } from '../host.js';
import { diffText } from '../text-diff.js';
import type { WorkspaceAssertion } from './workspace-assertion.js';

type ExpectedText = string | RegExp | undefined;

const MAX_LISTED = 20;
const MAX_SHOWN = 400;

/** Returns the names in a folder. macOS and Windows would also find a name in another case, and Linux would not. */
const namesIn = (folder: string): string[] => unlessGone(() => readdirSync(folder)) ?? [];
const isListed = (path: string): boolean =>
  namesIn(dirname(path)).some((name) => name.normalize() === basename(path).normalize());

function describeMissing({ workspace }: WorkspaceAssertion, path: string): string {
  const roots = [workspace.dir, workspace.home];
  let folder = dirname(path);
  while (!roots.includes(folder) && namesIn(folder).length === 0 && folder !== dirname(folder))
    folder = dirname(folder);
  const names = listSome(namesIn(folder).sort(), MAX_LISTED).replaceAll('\n', ', ');
  if (folder === workspace.dir)
    return names ? `no such file. The workspace has ${names}` : 'an empty workspace (is cwd set to workspace.dir?)';
  const shown = folder === workspace.home ? '~' : relative(workspace.dir, folder).replaceAll(sep, '/');
  return `no such file. ${quote(shown)} has ${names || 'nothing'}`;
}

function argumentsOf(second: unknown, third: WaitOptions | undefined): [ExpectedText, WaitOptions] {
  if (second === undefined || typeof second === 'string' || second instanceof RegExp) return [second, third ?? {}];
  if (typeof second === 'object' && second !== null && third === undefined) return [undefined, second];
  throw new TypeError(`The text is ${show(second)}; it must be a string or a RegExp.`);
}

export async function toHaveFile(
  assertion: WorkspaceAssertion,
  name: string,
  second?: ExpectedText | WaitOptions,
  third?: WaitOptions,
): Promise<Verdict> {
  const [text, options] = argumentsOf(second, third);
  assertion.checkOptions(options);
  if (checkString('The path', name) === '') throw new TypeError('The path is empty. Name a file in the workspace.');
  const { isNot, workspace, secrets } = assertion;
  const path = workspace.path(name);
  if (isNot && /[*?]/.test(name))
    throw new TypeError(
      `toHaveFile takes one path, and no pattern such as ${quote(name)}. For many files, use toMatchTreeSnapshot.`,
    );
  const wantsFolder = name.endsWith('/');
  if (wantsFolder && text !== undefined) throw new TypeError(`${quote(name)} names a folder, which has no text.`);
  const statsOf = (): ReturnType<typeof statSync> => (isListed(path) ? unlessGone(() => statSync(path)) : undefined);
  const read = (): string | undefined => {
    const found = statsOf() && unlessGone(() => textOfFile(path));
    return found === undefined ? undefined : comparableText(found);
  };
  const fits = (found: string): boolean =>
    typeof text === 'string' ? found === comparableText(text) : found.search(text ?? '') >= 0;
  const holds = (): boolean => {
    // Under `.not`, anything of that name is in the way, and a file that is missing says nothing about its text.
    if (text === undefined) return isNot ? !isListed(path) : statsOf()?.isDirectory() === wantsFolder;
    const found = read();
    return found !== undefined && fits(found) !== isNot;
  };
  const met = await (isNot ? assertion.untilAbsent({ holds }) : assertion.until(holds));

  const describeFound = (): string => {
    const [stats, found] = [statsOf(), read()];
    if (!stats)
      return isListed(path) && lstatSync(path).isSymbolicLink()
        ? 'a link that leads nowhere'
        : describeMissing(assertion, path);
    if (stats.isDirectory())
      return wantsFolder || isNot ? 'a folder' : 'a folder. To expect one, end the path with a slash';
    if (text === undefined) return 'a file';
    return found === undefined
      ? 'a file that is not UTF-8 text, or has over 16 MB'
      : quote(shorten(secrets.blankFile(found.endsWith('\n') ? `${found}\n` : found), MAX_SHOWN));
  };
  const expectation =
    text === undefined
      ? `${isNot ? 'nothing' : wantsFolder ? 'a folder' : 'a file'} of that name`
      : assertion.expected(shorten(secrets.blank(formatValue(text)), MAX_SHOWN));
  return assertion.conclude(met, () => {
    const found = read();
    const differs = !isNot && typeof text === 'string' && found !== undefined;
    return {
      File: name,
      Expected: expectation,
      Received: assertion.received(describeFound()),
      Diff:
        differs && `${found}${text}`.includes('\n')
          ? diffText(`${secrets.blank(comparableText(text))}\n`, `${secrets.blankFile(found)}\n`)
          : undefined,
      Advice:
        differs && text !== '' && found.includes(text)
          ? 'a string must be the whole text. To find a part, use a RegExp'
          : undefined,
    };
  });
}
