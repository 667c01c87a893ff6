// Actions as lines of a spec.
import { formatCall, formatValue } from '#values';
import { expression } from './expression.js';
import type { Action } from './recorded-flow.js';
import type { Variables } from './variables.js';

export const terminalCall = (name: string, ...args: unknown[]): string =>
  `await terminal.${formatCall(name, ...args)};`;
export const terminalExpect = (matcher: string, ...args: unknown[]): string =>
  `await expect(terminal).${formatCall(matcher, ...args)};`;

/** As it is written by hand, in thousands. */
export const duration = (milliseconds: number | undefined): object | undefined =>
  milliseconds === undefined ? undefined : expression(String(milliseconds).replace(/(?<=\d\d)(?=\d{3}$)/, '_'));

/** With `variables`, the secrets in the action's texts are written as their variables. */
export function codeOf(action: Action, variables?: Variables): string {
  const argument = (text: string | RegExp): unknown => variables?.argument(text) ?? text;
  switch (action.kind) {
    case 'type':
    case 'paste':
      return terminalCall(action.kind, argument(action.text));
    case 'press':
      return terminalCall('press', action.key);
    case 'click':
      return terminalCall('mouse.click', action.at, { button: action.button === 'left' ? undefined : action.button });
    case 'drag':
      return terminalCall('mouse.drag', action.at, action.to);
    case 'wheel':
      return terminalCall('mouse.wheel', 0, action.by, action.at);
    case 'choose':
      return terminalCall('choose', argument(action.label), {
        press: action.press === 'Enter' ? undefined : action.press,
      });
    case 'clickText':
      return `await terminal.getByText(${formatValue(argument(action.text))}).click();`;
    case 'resize':
      return terminalCall('resize', action.cols, action.rows);
    case 'expect':
      return terminalExpect(`${action.absent ? 'not.' : ''}toContainText`, argument(action.text), {
        timeout: duration(action.timeout),
      });
    case 'history':
      return terminalExpect(`${action.absent ? 'not.' : ''}toHaveShown`, argument(action.text), {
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
