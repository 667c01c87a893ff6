import { changesBetween, findText, type Region, rectangle, type Screen, TextPattern } from '#screen';
import { QUIET } from '../rest/durations.js';
import { arrowProbes, discoverHighlight, TAB_PROBES } from './discover.js';
import { EXACT, type Fit } from './labels.js';
import { Menu } from './menu.js';
import { type MenuTerminal, Refusal, restOf } from './menu-terminal.js';
import type { Direction } from './moves.js';
import { isOnlyEntry, POINTER } from './only-entry.js';
import { MenuSearch } from './search.js';

/** Where a menu is, and how long to look for it. */
export interface MenuScope {
  /** Waits for the part of the screen that holds the menu. */
  region(): Promise<Region>;
  /** True if a key was sent so recently that the program may be about to replace the screen. */
  readonly isAnswerDue: boolean;
  /** True if the search for a highlight may last as long as the program seems to be loading its menu. */
  readonly waitsForLoading: boolean;
}

const mayHaveHighlight = ({ lines }: Screen): boolean =>
  lines.some(
    ({ text, runs }) => POINTER.test(text) || runs.some(({ style }) => style.inverse || style.bg !== 'default'),
  );

/** Guesses the way to the label from the pointers on the screen. A wrong guess only costs time. */
function likelyDirection(screen: Screen, within: Region, label: TextPattern): Direction {
  const labelRow = findText(screen, rectangle(within), label)[0]?.spans[0]?.row ?? Infinity;
  const pointerRow = rectangle(within).spans.find(({ row, start, end }) =>
    POINTER.test(screen.line(row).slice(start, end)),
  )?.row;
  return pointerRow !== undefined && labelRow < pointerRow ? -1 : 1;
}

/** Moves a menu's highlight to the entry with a label. Throws a `Refusal` or an `UnfinishedWait`. */
export async function goToEntry(terminal: MenuTerminal, scope: MenuScope, label: string | RegExp): Promise<Fit> {
  const { state, timeout } = terminal;
  const pattern = new TextPattern(label);
  const hasChanged = (before: Screen): boolean => changesBetween(before, state.screen()).some(({ isTick }) => !isTick);
  let start: number | undefined;
  let hasTriedTab = false;
  for (;;) {
    const region = await scope.region();
    const showsLabel = (screen: Screen): boolean => findText(screen, rectangle(region), pattern).length > 0;
    // The screen may still have the previous menu, perhaps with an entry of the same name, or may have no menu yet.
    const quietFor = (screen: Screen): number => {
      if (showsLabel(screen)) return scope.isAnswerDue ? 2 * QUIET.redraw : 0;
      return !scope.isAnswerDue && mayHaveHighlight(screen) ? 0 : QUIET.answer;
    };
    await restOf(terminal, quietFor, { quiet: (quiet) => quiet });
    start ??= state.knownUntil;
    const within = await scope.region();
    const before = state.screen();
    let found = await discoverHighlight(terminal, within, arrowProbes(likelyDirection(before, within, pattern)));
    if (!found && showsLabel(before) && !hasChanged(before)) {
      if (isOnlyEntry(state.screen(), within, label)) return EXACT;
      // Tab does more than move in many programs, so it is the last resort, and is not tried again.
      if (!hasTriedTab) found = await discoverHighlight(terminal, within, TAB_PROBES);
      hasTriedTab = true;
    }
    if (found) return new MenuSearch(await Menu.from(terminal, within, found), label).run();
    const isLoading = !showsLabel(state.screen()) && changesBetween(before, state.screen()).length > 0;
    if (isLoading && scope.waitsForLoading) start = state.knownUntil;
    if (timeout > 0 && state.knownUntil - start > timeout) {
      const keys = hasTriedTab ? 'the arrow keys and Tab' : 'the arrow keys';
      throw new Refusal(`${keys} moved no highlight. The menu may not have the focus, or may use other keys.`);
    }
  }
}
