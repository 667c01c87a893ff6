// Carries out actions. Each case makes the same calls as the code that `print-action.ts` writes for it.
import { resolve } from 'node:path';
import type { Mark, Mask, Terminal } from '#driver';
import { type StandaloneExpect, expect as standaloneExpect } from '#harness';
import type { Workspace } from '#sandbox';
import { type Action, BUSY_LOOP_SHARE } from './action.js';

/** The objects that a spec's code would use. A caller may leave out those that its actions do not need. */
export interface ActionTarget {
  readonly terminal: Terminal;
  readonly workspace?: Workspace;
  readonly projectFolder?: string;
  /** Stands in for the spec's variables that hold marks. */
  readonly marks?: Map<string, Mark>;
  readonly expect?: StandaloneExpect;
  /**
   * Stands in for `toMatchInlineTextSnapshot`. That matcher rewrites the file that calls it when snapshots are being
   * updated, and here that file would be our own source.
   */
  readonly matchSnapshot?: (text: string | undefined, options: { readonly mask?: readonly Mask[] }) => Promise<void>;
}

type RestoredOptions = Parameters<ReturnType<typeof standaloneExpect<Terminal>>['toBeRestored']>[0];

function required<Key extends keyof ActionTarget>(target: ActionTarget, key: Key): NonNullable<ActionTarget[Key]> {
  const value = target[key];
  if (!value) throw new TypeError(`This action needs a target that has ${key}.`);
  return value;
}

/** Carries out one action. It rejects if the input cannot be sent, or the assertion fails. */
export async function perform(action: Action, target: ActionTarget): Promise<void> {
  const { terminal, expect = standaloneExpect } = target;
  switch (action.kind) {
    case 'copy':
    case 'copyProject':
      return required(target, 'workspace')[action.kind](action.folder);
    case 'installClock':
      return terminal.clock.install({ time: action.time });
    case 'write':
      return required(target, 'workspace').write({ [action.path]: action.text });
    case 'spawn': {
      const { command, args, cols, rows, env } = action;
      const cwd = action.inWorkspace ? required(target, 'workspace').dir : action.cwd;
      const located = (word: string): string =>
        word === action.script ? resolve(required(target, 'projectFolder'), word) : word;
      return terminal.spawn(located(command), args.map(located), { cwd, cols, rows, env });
    }
    case 'type':
    case 'paste':
      return terminal[action.kind](action.text, { secret: action.secret || undefined });
    case 'submit':
      return terminal.submit(action.text ?? (action.secret ? '' : undefined), { secret: action.secret || undefined });
    case 'press':
      for (let count = 0; count < (action.times ?? 1); count++) await terminal.press(action.key);
      return;
    case 'click':
      return terminal.mouse.click(action.at, { button: action.button === 'left' ? undefined : action.button });
    case 'drag':
      return terminal.mouse.drag(action.at, action.to);
    case 'wheel':
      return terminal.mouse.wheel(0, action.by, action.at);
    case 'choose':
      return terminal.choose(action.label, { press: action.press === 'Enter' ? undefined : action.press });
    case 'clickText':
      return terminal.getByText(action.text).click();
    case 'resize':
      return terminal.resize(action.cols, action.rows);
    case 'mark':
      required(target, 'marks').set(action.name, terminal.mark());
      return;
    case 'waitForStable':
      return action.settle ? terminal.waitForStable({ settle: action.settle }) : terminal.waitForStable();
    case 'waitForExit':
      await terminal.waitForExit();
      return;
    case 'kill':
      return terminal.kill('SIGKILL');
    case 'expectBorders':
      return expect(terminal).toHaveIntactBorders();
    case 'expectIdle':
      return expect(terminal).toBeIdle({ cpu: BUSY_LOOP_SHARE });
    case 'expectOtherExit':
      return expect(terminal).not.toHaveExited(action.status);
    case 'expect': {
      const matchers = action.absent ? expect(terminal).not : expect(terminal);
      return matchers.toContainText(action.text, { timeout: action.timeout });
    }
    case 'expectCount':
      return expect(terminal.getByText(action.text)).toHaveCount(action.count, { timeout: action.timeout });
    case 'expectExit':
      return expect(terminal).toHaveExited(action.status, { timeout: action.timeout });
    case 'expectFile': {
      const matchers = expect(required(target, 'workspace'));
      return (action.absent ? matchers.not : matchers).toHaveFile(action.path, action.text);
    }
    case 'expectModes':
      return expect(terminal).toHaveModes(action.modes);
    case 'expectRestored':
      return expect(terminal).toBeRestored({
        ignore: action.ignore.length > 0 ? action.ignore : undefined,
      } as RestoredOptions);
    case 'history':
      return action.absent
        ? expect(terminal).not.toHaveShown(action.text, { soFar: true })
        : expect(terminal).toHaveShown(action.text, {
            since: action.since === undefined ? undefined : required(target, 'marks').get(action.since),
            timeout: action.timeout,
          });
    case 'snapshot':
      return required(target, 'matchSnapshot')(action.text, { mask: action.masks?.length ? action.masks : undefined });
    default:
      return action satisfies never;
  }
}

/** Carries out actions in order, and stops at the first that fails. */
export async function performAll(actions: readonly Action[], target: ActionTarget): Promise<void> {
  for (const action of actions) await perform(action, target);
}
