import { type Area, distinctAreas, Frame, type Screen, type TextPattern, textOf, wholeScreen } from '#screen';
import { listSome, quote } from '#values';

const MAX_LISTED = 10;

/** What a locator looks for. It holds no match, so it follows the screen. */
export interface Query {
  /** As it was written, such as `row(-1).getByText('Ready')`. */
  readonly description: string;
  /** Whether it needs a screen that has its scrollback. */
  readonly scrollback: boolean;
  /** The last text asked for, which history can explain when there is no match. */
  readonly pattern: TextPattern | undefined;
  resolve(screen: Screen): Area[];
}

interface Step {
  readonly call: string;
  readonly scrollback?: boolean | undefined;
  readonly pattern?: TextPattern | undefined;
  /** Whether it goes by place on the screen, and not by content. */
  readonly positional?: boolean;
  apply(areas: Area[], screen: Screen): Area[];
}

/** Looking for the scrollback inside a part of the screen would find nothing, and so prove an absence wrongly. */
export function checkReachesScrollback(query: Query | undefined): void {
  if (!query || query.scrollback) return;
  throw new TypeError(
    `${query.description} covers only the screen, so { scrollback: true } can find nothing more in it. ` +
      'Pass it to a getByText at the start of the chain, or assert on the terminal.',
  );
}

export function extend(
  parent: Query | undefined,
  { call, scrollback = false, pattern, positional, apply }: Step,
): Query {
  if (scrollback) checkReachesScrollback(parent);
  return {
    description: parent ? `${parent.description}.${call}` : call,
    scrollback: scrollback || (parent?.scrollback ?? false),
    pattern: pattern ?? parent?.pattern,
    resolve(screen) {
      // What scrolled away since the frame before was on the screen too.
      const scopes = parent
        ? parent.resolve(screen)
        : [wholeScreen(screen, scrollback || (screen instanceof Frame && !positional))];
      const areas = apply(scopes, screen);
      return scopes.length > 1 ? distinctAreas(areas) : areas;
    },
  };
}

export function describeAmbiguity(query: Query, screen: Screen, areas: readonly Area[]): string {
  const listed = listSome(areas, MAX_LISTED, (area, index) => {
    const [{ row = 0, start = 0 } = {}] = area.spans;
    return `  ${index + 1}) row ${row}, column ${start}: ${quote(textOf(screen, area))}`;
  });
  return [
    `strict mode violation: ${query.description} resolved to ${areas.length} matches:`,
    listed,
    'Narrow it, or choose one with first(), last() or nth().',
  ].join('\n');
}
