import { failure, type SinceOptions, type WaitOptions } from '#driver';
import {
  type Area,
  type BorderFault,
  boundsOf,
  checkBorders,
  contrastsIn,
  describeSpan,
  describeStyle,
  rectangle,
  type Screen,
  type TextContrast,
  toHex,
} from '#screen';
import { checkNumber, listSome, quote, showInvisible } from '#values';
import type { Assertion, FailureLines } from '../assertion.js';
import type { Verdict } from '../host.js';
import type { SoFarOptions } from '../options.js';
import { happensOrNever } from './never.js';
import { notFound } from './visibility.js';

/** The options of `toHaveNoColor`. */
export interface NoColorOptions extends SoFarOptions, SinceOptions {}

/** The options of `toBeLegible`. */
export interface LegibleOptions extends WaitOptions {
  /**
   * The lowest allowed contrast ratio between text and its background, as WCAG measures it. It is from 1 to 21, and 3
   * by default.
   */
  readonly contrast?: number;
}

const MAX_LISTED = 5;
/**
 * Matches an SGR sequence that sets a colour. It skips only whole parameters, so the end of a number is never taken for
 * a colour.
 */
const COLOR_SEQUENCE = /\x1b\[(?:[\d:]*;)*?0*(?:[34][0-8]|58|9[0-7]|10[0-7])(?:[;:][\d;:]*)?m/;

export async function toHaveNoColor(assertion: Assertion, options: NoColorOptions = {}): Promise<Verdict> {
  const { state, query, isNot, stream } = assertion;
  assertion.checkOptions(options, 'soFar', ...(stream ? [] : ['since']));
  const search = stream ? undefined : state.history.colors(state.history.startOf(options.since), query);
  const first = (): string | undefined => {
    if (!search) {
      const [sequence] = COLOR_SEQUENCE.exec(assertion.capture().bytes().toString()) ?? [];
      return sequence && showInvisible(sequence.replace('\x1b', 'ESC'));
    }
    state.history.replay();
    const found = search.result();
    if (!found) return undefined;
    const { style, row, col, text, moment } = found;
    const place = `on row ${row} from column ${col}`;
    return `${describeStyle(style)} ${state.times.cite('at', moment)}, ${place}: ${quote(state.secrets.blankFragments(text.trimEnd()))}`;
  };
  const failureLines: FailureLines = () => {
    const Received = assertion.received(first() ?? 'no colour');
    state.times.evidence = search?.result()?.moment;
    return { Expected: isNot ? 'some colour' : 'no colour at any time', Received };
  };
  const poll = Boolean(stream && assertion.capture().file);
  const verdict = await happensOrNever(
    assertion,
    { happened: () => first() !== undefined, forbidden: !isNot, soFar: options.soFar, poll },
    failureLines,
  );
  if (search?.hasLooked === false)
    throw failure(state, `${query?.description} matched nothing in any frame, so there was nowhere to look.`);
  return verdict;
}

/**
 * Waits until `faultsIn` finds no fault in the receiver's area. It returns `undefined` if the area has nothing to
 * judge.
 */
function hasNoFault(
  assertion: Assertion,
  { Expected, empty }: { Expected: string; empty: string },
  faultsIn: (screen: Screen, area: Area) => (() => string)[] | undefined,
): Promise<Verdict> {
  const faults = (): (() => string)[] | undefined => {
    const { screen, area } = assertion.lookAtOne();
    return area && faultsIn(screen, area);
  };
  const failureLines: FailureLines = () => {
    if (!assertion.lookAtOne().area) return { Expected: assertion.expected(Expected), ...notFound(assertion) };
    const found = faults();
    return {
      Expected: assertion.expected(Expected),
      Received: assertion.received(found ? listSome(found, MAX_LISTED, (describe) => describe()) || Expected : empty),
    };
  };
  const claim = (): boolean | undefined => {
    const found = faults();
    return found && found.length === 0;
  };
  // A half-drawn screen may lack a fault that is coming, or have one that is about to go. So with or without `.not`,
  // the claim must outlast a redraw.
  return assertion.live(claim, failureLines, { absence: !assertion.isNot });
}

export function toBeLegible(assertion: Assertion, options: LegibleOptions = {}): Promise<Verdict> {
  assertion.checkOptions(options, 'contrast');
  const least = checkNumber('contrast', options.contrast ?? 3, 1, 21);
  const { redactor, log } = assertion.state;
  const describe = (screen: Screen, span: TextContrast): string => {
    const text = quote(redactor.textOf(screen, { spans: [span], rectangle: false }).trim());
    const why = span.style.hidden
      ? 'is concealed'
      : `has ${Math.floor(span.contrast * 10) / 10}, as ${toHex(span.ink)} on ${toHex(span.paper)} (${describeStyle(span.style)})`;
    return `${describeSpan(span)}: ${text} ${why}`;
  };
  return hasNoFault(
    assertion,
    { Expected: `text with a contrast of at least ${least}`, empty: 'there is no text' },
    (screen, area) => {
      const texts = contrastsIn(screen, area, log.header.theme);
      const faint = texts.filter(({ contrast }) => contrast < least).sort((a, b) => a.contrast - b.contrast);
      return texts.length > 0 ? faint.map((span) => () => describe(screen, span)) : undefined;
    },
  );
}

export function toHaveIntactBorders(assertion: Assertion, options: WaitOptions = {}): Promise<Verdict> {
  assertion.checkOptions(options);
  const describe = (screen: Screen, { line, corner, row, col }: BorderFault): string => {
    const cell = assertion.state.redactor.textOf(screen, {
      spans: [{ row, start: screen.line(row).glyphStart(col), end: col + 1 }],
      rectangle: false,
    });
    const found =
      row >= screen.rows
        ? 'runs off the screen'
        : `is missing ${line === 'line across' ? `in column ${col}` : `on row ${row}`}, which has ${cell.trim() ? quote(cell) : 'a blank'} there`;
    return `the ${line} from row ${corner.row}, column ${corner.col} ${found}`;
  };
  return hasNoFault(
    assertion,
    { Expected: 'borders that are whole and straight', empty: 'there is no border' },
    (screen, area) => {
      // `getByBox` matches only the inside of a box, so the area is widened to include its border.
      const { row, col, rows, cols } = boundsOf(area);
      const isInside = assertion.query?.steps.at(-1)?.kind === 'box';
      const { count, faults } = checkBorders(
        screen,
        isInside ? rectangle({ row: row - 1, col: col - 1, rows: rows + 2, cols: cols + 2 }) : area,
      );
      return count > 0 ? faults.map((fault) => () => describe(screen, fault)) : undefined;
    },
  );
}
