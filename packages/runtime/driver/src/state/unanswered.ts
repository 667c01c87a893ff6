import type { TerminalEvent } from '#recording';
import { shorten, showInvisible } from '#values';

/**
 * How many characters are searched at each end of the output. A program sends its queries at start-up, or has just sent
 * one and is waiting.
 */
const MAX_READ = 100_000;
const MAX_LISTED = 5;

/**
 * Each query's subject, its pattern after the ESC, and the start of its reply. `$1` in the reply stands for the query's
 * first capture group.
 */
const QUERIES: readonly (readonly [about: string, question: RegExp, answer: string])[] = [
  ['device attributes', /\[0?c/, String.raw`\[\?[\d;]*c`],
  ['device attributes', /\[>0?c/, String.raw`\[>[\d;]*c`],
  ["the terminal's id", /\[=0?c/, String.raw`P!\|`],
  ["the terminal's name", /\[>0?q/, String.raw`P>\|`],
  ['status', /\[5n/, String.raw`\[0n`],
  ["the cursor's position", /\[\??6n/, String.raw`\[\??[\d;]+R`],
  ['dark or light', /\[\?996n/, String.raw`\[\?997`],
  ['the kitty keyboard protocol', /\[\?u/, String.raw`\[\?\d+u`],
  ['modifyOtherKeys', /\[\?4m/, String.raw`\[>4;`],
  ['a mode', /\[\??(\d+)\$p/, String.raw`\[\??$1;\d\$y`],
  ['a size', /\[1([34689])t/, String.raw`\[$1;[\d;]+t`],
  ['the title', /\[2[01]t/, String.raw`\][lL]`],
  ['graphics', /\[\?(\d);[14][\d;]*S/, String.raw`\[\?$1;[\d;]+S`],
  ['a setting', /P\$q[ -~]*/, String.raw`P[01]\$r`],
  ['a capability', /P\+q[ -~]*/, String.raw`P[01]\+r`],
  ['a colour, the clipboard or the like', /\](\d+);(?:[ -~]{0,40}?[;=])?\?(?=[\x07\x1b;:])/, String.raw`\]$1;`],
  ['kitty graphics', /_G(?:[\w=,]*,)?a=q/, '_G'],
];

const ANY_QUERY = new RegExp(`^\x1b(?:${QUERIES.map(([, { source }]) => source).join('|')})`);

export const isQuery = (sequence: string): boolean => ANY_QUERY.test(sequence);

/** Returns all output of the latest program, or all replies to it. */
export function latestText(events: readonly TerminalEvent[], wanted: 'output' | 'reply'): string {
  const own = events.slice(events.findLastIndex(({ type }) => type === 'spawn') + 1);
  return own.map((event) => (event.type === wanted ? event.text : '')).join('');
}

/** Describes the terminal queries of the latest program that got no reply. */
export function unansweredQueries(events: readonly TerminalEvent[]): string[] {
  const whole = latestText(events, 'output');
  const replies = latestText(events, 'reply');
  const output = whole.length > 2 * MAX_READ ? whole.slice(0, MAX_READ) + whole.slice(-MAX_READ) : whole;
  const unanswered = QUERIES.flatMap(([about, question, answer]) => {
    const asked = new Map(
      [...output.matchAll(new RegExp(`\x1b${question.source}`, 'g'))].map(([text, part = '']) => [text, part]),
    );
    const [first] = [...asked].find(([, part]) => !new RegExp(`\x1b${answer.replace('$1', part)}`).test(replies)) ?? [];
    return first ? [`${showInvisible(shorten(first.replace('\x1b', 'ESC'), 24))} (${about})`] : [];
  });
  return unanswered.slice(0, MAX_LISTED);
}
