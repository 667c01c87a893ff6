import { explainAbsence, type SinceOptions, type TerminalState, type WaitOptions } from '#driver';
import type { ErasureResult } from '#history';
import {
  type Area,
  checkScreenText,
  findText,
  resolveQuery,
  Screen,
  type TextOptions,
  TextPattern,
  wholeScreen,
} from '#screen';
import { blankText } from '#secrets';
import { listSome, quote } from '#values';
import type { Assertion, FailureLines } from '../assertion.js';
import type { Verdict } from '../host.js';
import { describeExpected, type Expected } from './text.js';
import { listAreas } from './visibility.js';

/** The options of `toHaveErased`. */
export interface ErasedOptions extends WaitOptions, SinceOptions, TextOptions {}

const MAX_LISTED = 5;

/** Returns the screen with all of its scrollback. Under an alternate screen, the normal one counts as scrollback. */
function screenWithAllScrollback({ display }: TerminalState): Screen {
  const screen = display.screen(true);
  return display.cells.alternate ? new Screen({ ...screen, scrollback: display.cells.normalRows() }) : screen;
}

function describeRemains(assertion: Assertion, { remains }: ErasureResult): string {
  const { secrets } = assertion.state;
  return listSome(remains, MAX_LISTED, ({ of, text, row }) => {
    // The piece is blanked here if its whole text had a secret, since a part of a secret would not be recognised later.
    const shown = secrets.blank(of) === of ? text : blankText(text);
    return `${row < 0 ? 'in the scrollback' : `row ${row}`}: ${quote(shown)}${text === of ? '' : `, of ${quote(of)}`}`;
  });
}

export function toHaveErased(assertion: Assertion, text: Expected, options: ErasedOptions = {}): Promise<Verdict> {
  assertion.checkOptions(options, 'since', 'exact', 'ignoreCase', 'reflow');
  const { state, query } = assertion;
  const pattern = new TextPattern(checkScreenText('The text', text), options);
  const start = state.history.startOf(options.since);
  const search = state.history.erasures(pattern, start, query);
  const erasure = (): ErasureResult => {
    state.history.replay();
    return search.result();
  };
  const matches = (everywhere: boolean): { screen: Screen; found: Area[] } => {
    const screen = everywhere && !query ? screenWithAllScrollback(state) : state.screen(query?.scrollback);
    const areas = query ? resolveQuery(query, screen) : [wholeScreen(screen, everywhere)];
    return { screen, found: areas.flatMap((area) => findText(screen, area, pattern)) };
  };
  const isOnScreen = (): boolean => matches(false).found.length > 0;
  const claim = (): boolean => {
    if (isOnScreen()) return false;
    const { wasErased, remains, cutOff } = erasure();
    if (!wasErased || remains.length > 0 || cutOff !== undefined) return false;
    return !state.history.mayHaveLeft(pattern) || matches(true).found.length === 0;
  };
  const failureLines: FailureLines = () => {
    const Expected = assertion.expected(`${describeExpected(text)} shown and then erased`);
    const { screen, found } = matches(true);
    const known = erasure();
    const left = known.wasShown ? found.length || known.remains.length : 0;
    if (left > 0) {
      const scrolled = found.some(({ spans }) => (spans[0]?.row ?? 0) < 0);
      return {
        Expected,
        Received: assertion.received(`${left} left behind${scrolled ? ' (negative rows are in the scrollback)' : ''}`),
        Stale: found.length > 0 ? listAreas(assertion, screen, found) : describeRemains(assertion, known),
      };
    }
    return { Expected, Received: assertion.received(summarize(known)), History: explainAbsence(state, pattern, start) };
  };
  return assertion.live(claim, failureLines, { absence: !assertion.isNot, isRefuted: isOnScreen });
}

function summarize({ wasShown, wasErased, cutOff }: ErasureResult): string {
  if (!wasShown) return 'not shown';
  if (cutOff !== undefined) return `${quote(cutOff)} was cut off by a resize, and the program has erased nothing since`;
  return wasErased ? 'erased' : 'it stopped matching as more text came beside it, but none of it was erased';
}
