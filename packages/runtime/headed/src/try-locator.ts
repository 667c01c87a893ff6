import { queryOf, type Terminal, type TerminalState } from '#driver';
import type { Span } from '#screen';
import { formatCall, quote, shorten } from '#values';

export interface LocatorAttempt {
  readonly summary: string;
  /** The number of matches. It is absent if the text could not be evaluated as a locator. */
  readonly count?: number;
  readonly marks: readonly Span[];
}

const STARTS = /^(?:terminal\.)?((?:getBy\w*|row|region)\(.*)$/;
/** Methods that send input, wait or read. The text is evaluated after every key, so it must not call one. */
const ACTS = /\.(choose|click|dblclick|hover|waitFor|textContent|boundingBox|count|all\w*|isVisible|frames)\(/;
const MAX_SHOWN = 3;

/** Finds what the code of a locator matches on the screen now. Any other text is looked for with `getByText`. */
export function tryLocator(terminal: Terminal, state: TerminalState, text: string): LocatorAttempt {
  if (text === '')
    return { summary: 'Type some text, or a locator such as getByStyle({ bold: true }).first()', marks: [] };
  const code = STARTS.exec(text)?.[1] ?? formatCall('getByText', text);
  const { getByText, getByStyle, getByBox, getByPane, getByCell, row, region } = terminal;
  const starts = Object.entries({ getByText, getByStyle, getByBox, getByPane, getByCell, row, region });
  const scope = Object.fromEntries(starts.map(([name, method]) => [name, method.bind(terminal)]));
  try {
    const query =
      STARTS.test(text) && ACTS.test(code)
        ? undefined
        : queryOf(new Function('terminal', `return terminal.${code}`)(scope));
    if (!query) return { summary: 'That is no locator.', marks: [] };
    const { screen, areas } = state.find(query);
    const found = areas.slice(0, MAX_SHOWN).map((area) => quote(shorten(state.redactor.textOf(screen, area), 30)));
    const count = areas.length === 1 ? '1 match' : `${areas.length || 'No'} matches`;
    return {
      summary: `${count} for ${query.description}${found.length > 0 ? `: ${found.join(', ')}` : ''}`,
      count: areas.length,
      marks: areas.flatMap(({ spans }) => spans),
    };
  } catch (error) {
    return {
      summary: error instanceof SyntaxError ? 'Not complete yet.' : String((error as Error).message),
      marks: [],
    };
  }
}
