import { explainNoMatch, type WaitOptions } from '#driver';
import {
  type Area,
  checkStyleQuery,
  columnsOf,
  describeSpan,
  describeStyle,
  type Screen,
  type StyleQuery,
  styleMatches,
  visibleAreas,
} from '#screen';
import { checkInteger, formatValue, listSome, quote } from '#values';
import type { Assertion, FailureLines } from '../assertion.js';
import type { Verdict } from '../host.js';

const MAX_LISTED = 5;

/** Returns the lines of a failure for a locator that has no match. */
export function notFound(assertion: Assertion): ReturnType<FailureLines> {
  return {
    Received: assertion.received('not on the screen'),
    History: assertion.query && explainNoMatch(assertion.state, assertion.query),
  };
}

export function listAreas(assertion: Assertion, screen: Screen, areas: readonly Area[]): string {
  const describe = (area: Area): string =>
    `${area.spans[0] ? describeSpan(area.spans[0]) : ''}: ${quote(assertion.state.redactor.textOf(screen, area))}`;
  return listSome(areas, MAX_LISTED, describe);
}

function visibility(assertion: Assertion, visible: boolean, options: WaitOptions): Promise<Verdict> {
  assertion.checkOptions(options);
  // Several matches are an error only if the locator should be visible. If it should be hidden, the matcher keeps
  // waiting.
  const strict = visible !== assertion.isNot;
  const isVisible = (): boolean => {
    const { screen, areas } = assertion.look();
    if (strict && areas.length > 1) assertion.lookAtOne();
    return visibleAreas(assertion.query, screen, areas).length > 0;
  };
  const failureLines: FailureLines = () => {
    const { screen, areas } = assertion.look();
    const how = visibleAreas(assertion.query, screen, areas).length > 0 ? 'visible' : 'concealed by ESC[8m';
    const found =
      areas.length > 0
        ? { Received: assertion.received(`${how} at ${listAreas(assertion, screen, areas)}`) }
        : notFound(assertion);
    return { Expected: assertion.expected(visible ? 'visible' : 'hidden'), ...found };
  };
  return assertion.live(() => isVisible() === visible, failureLines, { absence: !visible });
}

export const toBeVisible = (assertion: Assertion, options: WaitOptions = {}): Promise<Verdict> =>
  visibility(assertion, true, options);
export const toBeHidden = (assertion: Assertion, options: WaitOptions = {}): Promise<Verdict> =>
  visibility(assertion, false, options);

export function toHaveCount(assertion: Assertion, count: number, options: WaitOptions = {}): Promise<Verdict> {
  assertion.checkOptions(options);
  checkInteger('The count', count, 0, Number.MAX_SAFE_INTEGER);
  const failureLines: FailureLines = () => {
    const { screen, areas } = assertion.look();
    const found =
      areas.length > 0 ? { Matches: listAreas(assertion, screen, areas) } : { History: notFound(assertion).History };
    return {
      Expected: assertion.expected(String(count)),
      Received: assertion.received(String(areas.length)),
      ...found,
    };
  };
  return assertion.live(() => assertion.look().areas.length === count, failureLines, { absence: count === 0 });
}

export function toHaveStyle(assertion: Assertion, style: StyleQuery, options: WaitOptions = {}): Promise<Verdict> {
  assertion.checkOptions(options);
  checkStyleQuery('toHaveStyle', style);
  // Programs often leave the blanks between words unstyled, so blanks are judged only when there is nothing else.
  const judged = (): ReturnType<typeof columnsOf> | undefined => {
    const { screen, area } = assertion.lookAtOne();
    const cells = area && columnsOf(screen, area.spans);
    return cells?.some(({ text }) => text !== ' ') ? cells.filter(({ text }) => text !== ' ') : cells;
  };
  const failureLines: FailureLines = () => {
    const cells = judged();
    const cell = cells?.find((candidate) => !styleMatches(candidate.style, style)) ?? cells?.[0];
    const Expected = assertion.expected(formatValue(style));
    if (!cell) return { Expected, ...notFound(assertion) };
    return {
      Expected,
      Received: assertion.received(
        `${describeStyle(cell.style)} at row ${cell.row}, column ${cell.col} (${quote(cell.text)})`,
      ),
    };
  };
  return assertion.live(() => judged()?.every((cell) => styleMatches(cell.style, style)), failureLines);
}
