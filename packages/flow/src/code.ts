// Actions as lines of a spec.
import { formatCall, formatValue } from '#values';
import type { Action } from './take.js';

/** Prints as it is, among a call's arguments. */
export const expression = (code: string): object => ({ toString: () => code });

export const terminalCall = (name: string, ...args: unknown[]): string =>
  `await terminal.${formatCall(name, ...args)};`;
export const terminalExpect = (matcher: string, ...args: unknown[]): string =>
  `await expect(terminal).${formatCall(matcher, ...args)};`;

/** As it is written by hand, in thousands. */
export const duration = (milliseconds: number | undefined): object | undefined =>
  milliseconds === undefined ? undefined : expression(String(milliseconds).replace(/(?<=\d\d)(?=\d{3}$)/, '_'));

export function codeOf(action: Action): string {
  switch (action.kind) {
    case 'type':
    case 'paste':
      return terminalCall(action.kind, action.text);
    case 'press':
      return terminalCall('press', action.key);
    case 'click':
      return terminalCall('mouse.click', action.at, { button: action.button === 'left' ? undefined : action.button });
    case 'drag':
      return terminalCall('mouse.drag', action.at, action.to);
    case 'wheel':
      return terminalCall('mouse.wheel', 0, action.by, action.at);
    case 'choose':
      return terminalCall('choose', action.label, { press: action.press === 'Enter' ? undefined : action.press });
    case 'clickText':
      return `await terminal.getByText(${formatValue(action.text)}).click();`;
    case 'resize':
      return terminalCall('resize', action.cols, action.rows);
    case 'expect':
      return terminalExpect(`${action.absent ? 'not.' : ''}toContainText`, action.text, {
        timeout: duration(action.timeout),
      });
    case 'history':
      return terminalExpect(`${action.absent ? 'not.' : ''}toHaveShown`, action.text, {
        soFar: action.absent || undefined,
      });
    case 'snapshot':
      return terminalExpect('toMatchInlineTextSnapshot');
  }
}

/** Runs lines of a spec, so that what is tried is what is written. Only `formatValue` puts text into them. */
export function runCode(code: string, scope: Readonly<Record<string, unknown>>): Promise<void> {
  return new Function(...Object.keys(scope), `return (async () => {${code}})()`)(...Object.values(scope));
}
