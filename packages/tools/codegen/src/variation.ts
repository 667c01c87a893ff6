// Tells text that varies from run to run from a different outcome, by comparing several replays with a recording.
import { diffArrays } from 'diff';

/** A stretch of the recording's tokens, and the tokens that a replay has in its place. */
interface Hunk {
  readonly from: number;
  readonly to: number;
  readonly added: readonly string[];
}

/** What the recording showed in one place, and what the replays show there. Either may be empty. */
export interface SteadyDifference {
  readonly recorded: string;
  readonly replayed: string;
}

/** Matches a word or a symbol. Lines are left out, since their lengths follow the text in their box. */
const TOKEN = /[\p{L}\p{N}]+|[^\s\u2500-\u257f]/gu;

/** Matches a word that reports success. If no replay has it, that is another outcome, however much the replays differ. */
const SUCCESS = /^(?:ok|pass(?:ed)?|success(?:ful(?:ly)?)?|succeeded|done|0|[✔✓√])$/i;

const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];

function hunksOf(recorded: string[], replayed: string[]): Hunk[] {
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { added, removed, value } of diffArrays(recorded, replayed)) {
    const end = added ? at : at + value.length;
    if (added || removed) {
      const last = hunks.at(-1)?.to === at ? hunks.pop() : undefined;
      hunks.push({ from: last?.from ?? at, to: end, added: [...(last?.added ?? []), ...(added ? value : [])] });
    }
    at = end;
  }
  return hunks;
}

/**
 * Returns the first place in which every replay differs from the recording in the same way: they share a new word, they
 * all lack a word of success, or they all have the same number of words more or fewer. If `text` is given, only its place in the recording counts.
 */
export function steadyDifference(
  recording: string,
  replays: readonly string[],
  text?: string,
): SteadyDifference | undefined {
  const recorded = tokensOf(recording);
  const offset = text === undefined ? -1 : recording.lastIndexOf(text);
  const from = offset < 0 ? 0 : tokensOf(recording.slice(0, offset)).length;
  const to = offset < 0 ? recorded.length : tokensOf(recording.slice(0, offset + (text?.length ?? 0))).length;
  const [first = [], ...others] = replays.map((replay) => hunksOf(recorded, tokensOf(replay)));
  const meets = (a: Pick<Hunk, 'from' | 'to'>, b: Pick<Hunk, 'from' | 'to'>): boolean =>
    a.from === a.to || b.from === b.to ? a.from <= b.to && b.from <= a.to : a.from < b.to && b.from < a.to;
  const growthOf = (hunks: readonly Hunk[]): number =>
    hunks.reduce((sum, hunk) => sum + hunk.added.length - (hunk.to - hunk.from), 0);
  const steady = first.find((hunk) => {
    if (!meets(hunk, { from, to })) return false;
    const twins = others.map((hunks) => hunks.filter((other) => meets(other, hunk)));
    const isShared = (token: string): boolean =>
      twins.every((hunks) => hunks.some(({ added }) => added.includes(token)));
    const growth = growthOf([hunk]);
    // A 0 in front of a point is the start of a number such as 0.5.
    const isSuccess = hunk.to - hunk.from === 1 && SUCCESS.test(recorded[hunk.from] ?? '') && recorded[hunk.to] !== '.';
    if (isSuccess && twins.every((hunks) => hunks.length > 0)) return true;
    return hunk.added.some(isShared) || (growth !== 0 && twins.every((hunks) => growthOf(hunks) === growth));
  });
  return steady && { recorded: recorded.slice(steady.from, steady.to).join(' '), replayed: steady.added.join(' ') };
}

export const countTokens = (text: string): number => tokensOf(text).length;
