// Presses keys until something on the screen moves like a menu's highlight.
import { changesBetween, type Region, type Screen } from '#screen';
import { QUIET } from '../rest/durations.js';
import { type MenuTerminal, restOf } from './menu-terminal.js';
import { type Direction, findMove, type Move } from './moves.js';

/** The keys that move a highlight forwards and backwards. */
export type Keys = Readonly<Record<Direction, string>>;

const VERTICAL: Keys = { 1: 'ArrowDown', [-1]: 'ArrowUp' };
const HORIZONTAL: Keys = { 1: 'ArrowRight', [-1]: 'ArrowLeft' };
const TAB: Keys = { 1: 'Tab', [-1]: 'Shift+Tab' };

/** A key to try, and how long to wait for the highlight to move. */
type Probe = readonly [keys: Keys, direction: Direction, patience: number];

/** The highlight may be at the end of its list, so the first key is not waited for long. */
export const arrowProbes = (first: Direction): Probe[] => [
  [VERTICAL, first, QUIET.redraw],
  [VERTICAL, -first as Direction, QUIET.answer],
  [VERTICAL, first, QUIET.answer],
  [HORIZONTAL, 1, QUIET.answer],
  [HORIZONTAL, -1, QUIET.answer],
];
export const TAB_PROBES: readonly Probe[] = [[TAB, 1, QUIET.answer]];

/** A key may only make the highlight appear, or make it jump to the other end, so it is tried again. */
const MAX_TRIES = 3;

/** The first move of a highlight, and how it came about. */
export interface Discovery {
  readonly move: Move;
  readonly before: Screen;
  readonly after: Screen;
  /** The keys that move this highlight. */
  readonly keys: Keys;
  /** The direction of the key that made the move, or undefined if an earlier key may have made it. */
  readonly direction: Direction | undefined;
  /** The idle milliseconds that the program may have needed to answer. */
  readonly lag: number;
  /** True if some key before the last had no visible effect. */
  readonly hasUnansweredKeys: boolean;
}

/** A screen that has lost some rows may be half drawn, and is waited for longer. */
export const quietAfterChange = (before: Screen | undefined, now: Screen): number =>
  before?.lines.some((line, row) => line.end > 0 && now.line(row).end === 0) ? QUIET.redraw : QUIET.afterChange;

/** True if a move can only be the answer to the latest key, although `unanswered` keys before it showed no effect. */
function answersLatestKey(move: Move, [keys, direction]: Probe, unanswered: number, delay: number): boolean {
  const { from, to } = move.features[0];
  if (unanswered === 0) return true;
  // Keys of another kind have each been waited for in full.
  if (keys !== VERTICAL) return delay < QUIET.redraw && (keys === TAB || from.row === to.row);
  // After one key, a step to the next row the other way is not the answer to that key.
  const [upper, lower] = direction > 0 ? [from, to] : [to, from];
  return unanswered === 1 && move.scrolled === 0 && upper.row + upper.rows === lower.row;
}

/** Tries each probe in turn. Returns undefined if none moves a highlight. */
export async function discoverHighlight(
  terminal: MenuTerminal,
  within: Region,
  probes: readonly Probe[],
): Promise<Discovery | undefined> {
  let unanswered = 0;
  let waited = 0;
  for (const probe of probes) {
    const [keys, direction, patience] = probe;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const before = terminal.state.screen();
      await terminal.press(keys[direction]);
      const { value, changedAfter, unchangedFor } = await restOf(
        terminal,
        (after) => ({ after, move: findMove(before, after, within, direction) }),
        {
          isSame: (a, b) => JSON.stringify(a.move) === JSON.stringify(b.move),
          quiet: ({ move, after }) => (move ? quietAfterChange(before, after) : patience),
        },
      );
      const { move, after } = value;
      waited += changedAfter.idle;
      if (move) {
        const isOwnAnswer = answersLatestKey(move, probe, unanswered, changedAfter.idle);
        const { from, to } = move.features[0];
        return {
          move,
          before,
          after,
          // A late answer may belong to an earlier key, so the arrows are chosen by the move.
          keys: keys === TAB ? TAB : from.row === to.row ? HORIZONTAL : VERTICAL,
          direction: isOwnAnswer ? direction : undefined,
          lag: isOwnAnswer && keys !== VERTICAL ? changedAfter.idle : waited,
          hasUnansweredKeys: unanswered > 0,
        };
      }
      unanswered++;
      waited += unchangedFor.idle;
      if (patience < QUIET.answer || changesBetween(before, after).every(({ isTick }) => isTick)) break;
    }
  }
  return undefined;
}
