// Writes actions as code. Each case makes the same calls as `perform` does for it.
import { inlineLiteral } from '#assertions';
import { formatCall } from '#values';
import { type Action, BUSY_LOOP_SHARE } from './action.js';
import { expression } from './expression.js';
import { Variables } from './variables.js';

const LEAKS_COMMENT = '// The program leaves these changed. Mend that, and then remove them here.';

/** Returns a number of milliseconds as a person would write it in code, such as `20_000`. */
export const duration = (milliseconds: number | undefined): object | undefined =>
  milliseconds === undefined ? undefined : expression(String(milliseconds).replace(/(?<=\d\d)(?=\d{3}$)/, '_'));

const terminalCall = (method: string, ...args: unknown[]): string => `terminal.${formatCall(method, ...args)}`;
const terminalExpect = (matcher: string, ...args: unknown[]): string =>
  `expect(terminal).${formatCall(matcher, ...args)}`;

function printSpawn(action: Extract<Action, { kind: 'spawn' }>, variables: Variables): string {
  const { command, args, cols, rows, env } = action;
  // The command was written before any secret was typed, so `admin` in it is no part of the password `admin123`.
  const argument = (text: string): unknown => variables.argument(text, 'words');
  const options = {
    cwd: action.inWorkspace ? expression('workspace.dir') : action.cwd,
    cols,
    rows,
    env: env && Object.fromEntries(Object.entries(env).map(([name, value]) => [name, argument(value)])),
  };
  const located = (word: string, otherwise: unknown): unknown =>
    word === action.script ? expression(formatCall('resolve', word)) : otherwise;
  const hasOptions = Object.values(options).some((value) => value !== undefined);
  return terminalCall(
    'spawn',
    located(command, command),
    args.length > 0 || hasOptions ? args.map((word) => located(word, argument(word))) : undefined,
    options,
  );
}

/** Returns an action's call as an expression, without `await`. For a repeated key, that is the call for one press. */
export function printCall(action: Action, variables = new Variables()): string {
  const argument = (text: string | RegExp): unknown => variables.argument(text);
  switch (action.kind) {
    case 'copy':
    case 'copyProject':
      return `workspace.${formatCall(action.kind, action.folder)}`;
    case 'installClock':
      return terminalCall('clock.install', { time: action.time });
    case 'write':
      return `workspace.${formatCall('write', { [action.path]: argument(action.text) })}`;
    case 'spawn':
      return printSpawn(action, variables);
    case 'type':
    case 'paste':
    case 'submit': {
      // `submit()` needs no text, unless options follow it.
      const text = action.text ?? (action.secret ? '' : undefined);
      return terminalCall(action.kind, text && argument(text), { secret: action.secret || undefined });
    }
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
      return `${terminalCall('getByText', argument(action.text))}.click()`;
    case 'resize':
      return terminalCall('resize', action.cols, action.rows);
    case 'mark':
      return terminalCall('mark');
    case 'waitForStable':
      return terminalCall('waitForStable', { settle: action.settle });
    case 'waitForExit':
      return terminalCall(action.kind);
    case 'kill':
      return terminalCall('kill', 'SIGKILL');
    case 'expectBorders':
      return terminalExpect('toHaveIntactBorders');
    case 'expectIdle':
      return terminalExpect('toBeIdle', { cpu: BUSY_LOOP_SHARE });
    case 'expectOtherExit':
      return terminalExpect('not.toHaveExited', action.status);
    case 'expect':
      return terminalExpect(`${action.absent ? 'not.' : ''}toContainText`, argument(action.text), {
        timeout: duration(action.timeout),
      });
    case 'expectCount': {
      const matcher = formatCall('toHaveCount', action.count, { timeout: duration(action.timeout) });
      return `expect(${terminalCall('getByText', argument(action.text))}).${matcher}`;
    }
    case 'expectExit':
      return terminalExpect('toHaveExited', action.status, { timeout: duration(action.timeout) });
    case 'expectFile': {
      const matcher = formatCall('toHaveFile', argument(action.path), action.text && argument(action.text));
      return `expect(workspace).${action.absent ? 'not.' : ''}${matcher}`;
    }
    case 'expectModes':
      return terminalExpect('toHaveModes', action.modes);
    case 'expectRestored':
      return terminalExpect('toBeRestored', { ignore: action.ignore.length > 0 ? action.ignore : undefined });
    case 'history':
      return action.absent
        ? terminalExpect('not.toHaveShown', argument(action.text), { soFar: true })
        : terminalExpect('toHaveShown', argument(action.text), {
            since: action.since && expression(action.since),
            timeout: duration(action.timeout),
          });
    case 'snapshot': {
      const text = action.text === undefined ? undefined : expression(inlineLiteral(action.text, ''));
      const mask = (action.masks ?? []).map((each) => (typeof each === 'string' ? argument(each) : each));
      return terminalExpect('toMatchInlineTextSnapshot', text, { mask: mask.length > 0 ? mask : undefined });
    }
  }
}

/** Returns an action as one or more lines of a spec. Any secret that `variables` knows is written as its variable. */
export function printAction(action: Action, variables?: Variables): string {
  if (action.kind === 'mark') return `const ${action.name} = ${printCall(action)};`;
  const line = `await ${printCall(action, variables)};`;
  if (action.kind === 'expectRestored' && action.ignore.length > 0) return `${LEAKS_COMMENT}\n${line}`;
  const times = action.kind === 'press' ? (action.times ?? 1) : 1;
  return times > 2 ? `for (let i = 0; i < ${times}; i++) ${line}` : Array(times).fill(line).join('\n');
}

export const printActions = (actions: readonly Action[], variables?: Variables): string =>
  actions.map((action) => printAction(action, variables)).join('\n');
