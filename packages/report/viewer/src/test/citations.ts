import type { CitedMoment, TerminalData } from '#recording';

export interface Citation extends CitedMoment {
  /** An index into `AttemptData.terminals`. */
  readonly terminal: number;
}

const TIME_WORDS = /\b((?:at|from|since|to) \d+ ms)\b/;

/**
 * Splits a message into text and the moments that it names. A time that no terminal cited stays text. If several moments
 * have the same words, as the failed runs of a sweep can, they are matched with the message's in order.
 */
export function splitAtCitations(
  message: string,
  terminals: readonly Pick<TerminalData, 'cited' | 'failed' | 'cast'>[],
): (string | Citation)[] {
  const all = terminals.flatMap(({ cited = [], cast }, terminal) =>
    cast === null ? [] : cited.map((moment) => ({ ...moment, terminal })),
  );
  const hasFailed = ({ terminal }: Citation): number => Number(terminals[terminal]?.failed);
  const unused = all.toSorted((a, b) => hasFailed(b) - hasFailed(a));
  return message.split(TIME_WORDS).map((part) => {
    const index = unused.findIndex(({ words }) => words === part);
    return (index < 0 ? all.find(({ words }) => words === part) : unused.splice(index, 1)[0]) ?? part;
  });
}
