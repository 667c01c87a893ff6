import { Mode, type Profile } from '#emulator';
import { shorten, showInvisible } from '#values';

const MAX_LISTED = 5;

/** The sequences that change what a real terminal shows, and that the emulator ignores. Each is written after its ESC. */
const NAMED: readonly (readonly [about: string, pattern: RegExp])[] = [
  ['copy a rectangle', /\[[\d;]*\$v/],
  ['fill a rectangle', /\[[\d;]*\$x/],
  ['erase a rectangle', /\[[\d;]*\$[z{]/],
  ["change a rectangle's style", /\[[\d;]*\$[rt]/],
  ['save or restore the style', /\[[\d;]*#[{}pq]/],
  ['bring rows back from the scrollback', /\[\d*\+T/],
  ['resize the window', /\[(?:[48];[\d;]*t|\?3h)/],
  ['act as a VT52', /\[\?2l/],
  ['blink fast', /\[6m/],
  ['a row of double size', /#[346]/],
  ['move or scroll sideways', /[69]/],
  ['lock the rows above', /l/],
  ['text of another size', /\]66;/],
];

/** The modes that change what is shown, and that some profiles lack as their terminals do. */
const MODES = [
  ['side margins', Mode.sideMargins, ({ modes }: Profile) => !modes.includes(Mode.sideMargins)],
  ['synchronized updates', Mode.synchronized, ({ missingModes }: Profile) => missingModes.includes(Mode.synchronized)],
] as const;

/** Matches a control sequence that is neither one of those that the emulator acts on, nor a query. */
const UNKNOWN =
  /\[(?![\d;:]*[@-MPSTXZ`a-hlmnr-u]|\?[\d;]*(?:[JKSWhlmnrsu]|\$p)|[<=>][\d;]*[cmnqu]|[\d;]*(?: [@Aq]|[!$]p|"[pq]|'[}~]|#[PQ]))[0-?]*[ -/]*[@-~]/;

/** Describes the sequences in some output that the terminal ignored, for a failure's message. */
export function ignoredSequences(output: string, profile: Profile): string[] {
  const lacking = MODES.filter(([, , isLacking]) => isLacking(profile));
  const kinds = [...NAMED, ...lacking.map(([about, mode]) => [about, new RegExp(String.raw`\[\?${mode}h`)] as const)];
  const anyKind = new RegExp(
    `\x1b(?:${kinds.map(([, { source }]) => `(${source})`).join('|')}|${UNKNOWN.source})`,
    'g',
  );
  const found = new Map<string, string>();
  for (const [sequence, ...groups] of output.matchAll(anyKind)) {
    const [about] = kinds[groups.findIndex(Boolean)] ?? [];
    const shown = showInvisible(shorten(sequence.replace('\x1b', 'ESC'), 24));
    const key = about ?? sequence.replace(/[\d;]/g, '');
    if (!found.has(key)) found.set(key, about ? `${shown} (${about})` : shown);
    if (found.size === MAX_LISTED) break;
  }
  return [...found.values()];
}
