// Finds the characters and sequences that two terminals treat differently.
import { ignoredSequences } from '#driver';
import type { Emulator } from '#emulator';
import type { ProfileChoice, Recording } from '#recording';
import { codePointName, showInvisible } from '#values';
import { outputOf } from '../run-output.js';
import { emulatorFor } from './replay.js';

const MAX_CHARACTERS = 200_000;
const MAX_CULPRITS = 3;
/** Matches an escape sequence, a run of plain text, an emoji with all its parts, or any other character. */
const PIECE =
  /\x1b\[[0-?]*[ -/]*[@-~]|\x1b[\]P_k][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[ -/]*[0-~]|[ -~](?=\ufe0f)\p{M}+|[ -~]+(?!\ufe0f)|\p{RI}{2}|[^\0-\x7f](?:\p{M}|\p{EMod}|\u200d[^\0-\x7f])*|./gsu;

/** Returns the cursor's place, and its row counted from the top of the scrollback. */
function placeOn(emulator: Emulator): { row: number; col: number; line: number } {
  const { row, col } = emulator.cursor;
  return { row, col, line: row + emulator.screen(true).scrollback.length };
}

function describe(piece: string): string {
  if (piece < ' ')
    return piece === '\n' ? 'a line feed in a scroll region' : showInvisible(piece.replace('\x1b', 'ESC'));
  return `${piece} (${[...piece].map(codePointName).join(' ')})`;
}

/** Plays a recording under its own profile and another, and names the pieces of output after which they first differ. */
export function findCulprits(recording: Recording, other: ProfileChoice): string[] {
  const emulators = [emulatorFor(recording, recording.header), emulatorFor(recording, other)] as const;
  const output = outputOf(recording);
  const counts = new Map<string, number>();
  let [a, b] = [placeOn(emulators[0]), placeOn(emulators[1])];
  for (const [piece] of output.slice(0, MAX_CHARACTERS).matchAll(PIECE)) {
    const wereInStep = a.row === b.row && a.col === b.col;
    const lead = b.line - a.line;
    for (const emulator of emulators) emulator.write(piece);
    [a, b] = [placeOn(emulators[0]), placeOn(emulators[1])];
    if (wereInStep && (a.col !== b.col || b.line - a.line !== lead)) counts.set(piece, (counts.get(piece) ?? 0) + 1);
  }
  const ignoredHere = ignoredSequences(output, emulators[0].profile);
  const ignored = ignoredSequences(output, emulators[1].profile).filter(
    (sequence) => !ignoredHere.includes(sequence) && !sequence.includes('2026'),
  );
  const pieces = [...counts].sort(([, one], [, two]) => two - one).map(([piece]) => describe(piece));
  return [...ignored, ...pieces].slice(0, MAX_CULPRITS);
}
