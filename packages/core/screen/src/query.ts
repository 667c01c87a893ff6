import { listSome, quote } from '#values';
import { type Area, linesOf, type Region, wholeScreen } from './area.js';
import { findBoxes } from './find/box.js';
import { findCells } from './find/cell.js';
import { distinctAreas, findRegion, wholeRows } from './find/layout.js';
import { findPanes } from './find/pane.js';
import { areasBeside, commonAreas, contains, inReadingOrder, type Side } from './find/relations.js';
import { columnsOf, findStyle } from './find/style.js';
import { findText } from './find/text.js';
import { TextPattern } from './find/text-pattern.js';
import { Frame, type Screen } from './screen.js';
import type { StyleQuery } from './style.js';

const MAX_LISTED = 10;

/** One step in a locator's chain of calls. */
export type QueryStep =
  | { readonly kind: 'text'; readonly pattern: TextPattern }
  | { readonly kind: 'box'; readonly pattern: TextPattern | undefined }
  | { readonly kind: 'pane'; readonly pattern: TextPattern }
  | { readonly kind: 'cell'; readonly row: TextPattern; readonly column: TextPattern }
  | { readonly kind: Side | 'and' | 'or'; readonly other: Query }
  | { readonly kind: 'style'; readonly style: StyleQuery }
  | { readonly kind: 'region'; readonly region: Partial<Region> }
  | { readonly kind: 'line' }
  | { readonly kind: 'filter'; readonly by: TextPattern | Query; readonly keep: boolean }
  | { readonly kind: 'nth'; readonly index: number };

/** What a locator looks for. A query stores no match, and is resolved afresh on each screen. */
export interface Query {
  /** The locator as the test wrote it, such as `row(-1).getByText('Ready')`. */
  readonly description: string;
  /** True if the query searches the scrollback too, and so needs a screen that includes it. */
  readonly scrollback: boolean;
  readonly steps: readonly QueryStep[];
}

/**
 * Throws if `{ scrollback: true }` is used within a locator that covers only the screen. The search would never reach
 * the scrollback, so a negated assertion could pass wrongly.
 */
export function checkReachesScrollback(query: Query | undefined): void {
  if (!query || query.scrollback) return;
  throw new TypeError(
    `${query.description} covers only the screen, so { scrollback: true } can find nothing more in it. ` +
      'Pass it to a getByText at the start of the chain, or assert on the terminal.',
  );
}

export function extendQuery(
  parent: Query | undefined,
  call: string,
  steps: readonly QueryStep[],
  scrollback = false,
): Query {
  if (scrollback) checkReachesScrollback(parent);
  return {
    description: parent ? `${parent.description}.${call}` : call,
    scrollback: parent?.scrollback ?? scrollback,
    steps: [...(parent?.steps ?? []), ...steps],
  };
}

/** Returns the last text pattern in a query. When nothing matches, the history is searched for it to give a hint. */
export function patternOf({ steps }: Query): TextPattern | undefined {
  return steps.flatMap((step) => ('pattern' in step && step.pattern) || []).at(-1);
}

/** True if a query's matches depend only on the screen's size, and not on its content. */
export function isPositional({ steps }: Query): boolean {
  return steps.every(({ kind }) => kind === 'region' || kind === 'line' || kind === 'nth');
}

export function resolveQuery({ steps, scrollback }: Query, screen: Screen): Area[] {
  // A frame's scrollback holds the rows that scrolled away since the previous frame. Those were shown, so they are
  // searched too.
  const above = scrollback || (screen instanceof Frame && steps[0]?.kind !== 'region');
  let areas = [wholeScreen(screen, above)];
  for (const step of steps) {
    const found = applyStep(step, areas, screen);
    // Duplicates arise only when a step expands several areas. A filter or a relation only selects, and `or` removes
    // its own.
    areas =
      areas.length > 1 && !('other' in step && step.kind !== 'and') && step.kind !== 'filter'
        ? distinctAreas(found)
        : found;
  }
  return areas;
}

function applyStep(step: QueryStep, areas: readonly Area[], screen: Screen): Area[] {
  switch (step.kind) {
    case 'text':
      return areas.flatMap((area) => findText(screen, area, step.pattern));
    case 'box':
      return areas.flatMap((area) => findBoxes(screen, area, step.pattern));
    case 'pane':
      return areas.flatMap((area) => findPanes(screen, area, step.pattern));
    case 'cell':
      return areas.flatMap((area) => findCells(screen, area, step.row, step.column));
    case 'and':
      return commonAreas(areas, resolveQuery(step.other, screen));
    case 'or':
      return distinctAreas(inReadingOrder([...areas, ...resolveQuery(step.other, screen)]));
    case 'leftOf':
    case 'rightOf':
    case 'above':
    case 'below':
      return areasBeside(areas, resolveQuery(step.other, screen), step.kind);
    case 'style':
      return areas.flatMap((area) => findStyle(screen, area, step.style));
    case 'region':
      return areas.flatMap((area) => findRegion(area, step.region));
    case 'line':
      return areas.map((area) => wholeRows(screen, area));
    case 'nth':
      return [areas.at(step.index)].filter((area) => area !== undefined);
    case 'filter': {
      const has = finderOf(step.by, screen);
      return areas.filter((area) => has(area) === step.keep);
    }
  }
}

function finderOf(by: TextPattern | Query, screen: Screen): (area: Area) => boolean {
  if (by instanceof TextPattern) return (area) => by.test(linesOf(screen, area).map((line) => line.text));
  const inner = resolveQuery(by, screen);
  return (area) => inner.some((candidate) => contains(area, candidate));
}

export function describeAmbiguity(query: Query, areas: readonly Area[], read: (area: Area) => string): string {
  const listed = listSome(areas, MAX_LISTED, (area, index) => {
    const [{ row = 0, start = 0 } = {}] = area.spans;
    return `  ${index + 1}) row ${row}, column ${start}: ${quote(read(area))}`;
  });
  return [
    `strict mode violation: ${query.description} resolved to ${areas.length} matches:`,
    listed,
    'Narrow it, or choose one with first(), last() or nth().',
  ].join('\n');
}

/** Returns the matches that a person could see. Concealed text (`ESC[8m`) matches a query, but is not visible. */
export function visibleAreas(query: Query | undefined, screen: Screen, areas: readonly Area[]): readonly Area[] {
  if (!query || !patternOf(query)) return areas;
  return areas.filter(({ spans }) => {
    const written = columnsOf(screen, spans).filter(({ text }) => text !== ' ');
    return written.length === 0 || written.some(({ style }) => !style.hidden);
  });
}
