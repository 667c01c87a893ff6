// Turns a session's commands into recorded actions, and waits for the program to answer each input.
import { isAbsolute } from 'node:path';
import {
  type Action,
  type FlowRecorder,
  isAssertion,
  printAction,
  printActions,
  type RecordableAction,
  runsInWorkspace,
  startActions,
  untilAnswered,
  Variables,
} from '#codegen';
import { ANSWER } from '#driver';
import { globalRegExp } from '#screen';
import type { Arguments } from '../protocol.js';

export interface ActionOutcome {
  readonly code?: string;
  readonly message?: string | undefined;
}

const MAX_WRITTEN = 1_000_000;

const NOTES = {
  answered: undefined,
  silent: 'The screen did not change. To wait longer, use expect.',
  busy: 'The program is still busy. To wait for a text, use expect.',
  changing: 'The screen is still changing. To wait for a text, use expect.',
};

export const patternOf = ({ text = '', regex }: Arguments): string | RegExp => (regex ? new RegExp(text) : text);

export class SessionActions {
  readonly #recorder: FlowRecorder;
  readonly #variables = new Variables();

  constructor(recorder: FlowRecorder) {
    this.#recorder = recorder;
  }

  async begin(): Promise<ActionOutcome> {
    const blank = this.#recorder.terminal.screen();
    await this.#recorder.begin();
    const answer = await untilAnswered(this.#recorder.engine, blank, ANSWER.start, false);
    return { code: printActions(startActions(this.#recorder.start)), message: NOTES[answer] };
  }

  async act(action: RecordableAction): Promise<ActionOutcome> {
    const { engine, terminal } = this.#recorder;
    const before = terminal.screen();
    await this.#recorder.act(action);
    const isLine = action.kind === 'press' && action.key === 'Enter';
    // `choose` ends with Enter unless it is given another key.
    const isSlow = isLine || action.kind === 'write' || (action.kind === 'choose' && action.press === undefined);
    // The echo of Enter moves the cursor, so after Enter a move of the cursor is no answer.
    const answer = await untilAnswered(engine, before, isSlow ? ANSWER.enter : ANSWER.key, !isLine);
    return { code: printAction(action, this.#variables), message: NOTES[answer] };
  }

  async press(keys: readonly string[]): Promise<ActionOutcome> {
    const outcomes: ActionOutcome[] = [];
    for (const key of keys) outcomes.push(await this.act({ kind: 'press', key }));
    return { code: outcomes.map(({ code }) => code).join('\n'), message: outcomes.at(-1)?.message };
  }

  async enter(verb: 'type' | 'submit' | 'paste', { text = '', secret = false }: Arguments): Promise<ActionOutcome> {
    const recorder = this.#recorder;
    const from = recorder.actions.length;
    if (secret) recorder.engine.host.secrets.add(text, { typed: true });
    let outcome: ActionOutcome = {};
    try {
      if (text !== '') outcome = await this.act({ kind: verb === 'paste' ? verb : 'type', text, secret });
      if (verb === 'submit') outcome = await this.act({ kind: 'press', key: 'Enter' });
    } finally {
      recorder.findSecrets(from, this.#variables);
    }
    const isSecret = this.#variables.appearIn(text);
    const action: Action = verb === 'submit' && text === '' ? { kind: verb } : { kind: verb, text, secret: isSecret };
    return { ...outcome, code: printAction(action, this.#variables) };
  }

  async write({ path = '', text }: Arguments): Promise<ActionOutcome> {
    if (!runsInWorkspace(this.#recorder.start))
      throw new TypeError('write would change your own files. Start the session with --copy <folder> or --empty.');
    if (text === undefined) throw new TypeError('write needs the text, as an argument or on stdin.');
    if (text.length > MAX_WRITTEN)
      throw new RangeError(
        `The text has over ${MAX_WRITTEN} characters, and would go into the spec. Use --copy instead.`,
      );
    if (isAbsolute(path))
      throw new TypeError(`${path} would not exist when the spec runs. Give a path from the session's folder.`);
    const count = this.#recorder.actions.filter(({ action }) => action.kind === 'write').length;
    return this.act({ kind: 'write', path, text, mark: `beforeEdit${count + 1}` });
  }

  async expect(args: Arguments): Promise<ActionOutcome> {
    const { text, exit, timeout, not } = args;
    const codes: string[] = [];
    const lastInput = this.#recorder.actions.findLast(({ action }) => !isAssertion(action));
    const wasShown =
      !not &&
      text !== undefined &&
      lastInput?.screen.text().search(globalRegExp(patternOf(args))) !== -1 &&
      lastInput !== undefined;
    // A watch mode prints the same line after each edit, so only a new one may count.
    const since = wasShown && lastInput.action.kind === 'write' ? lastInput.action.mark : undefined;
    if (text !== undefined) {
      const wanted = { text: patternOf(args), timeout };
      const { code = '' } = await this.assert(
        since ? { kind: 'history', ...wanted, since } : { kind: 'expect', ...wanted, absent: not ?? false },
      );
      codes.push(code);
    }
    if (exit !== undefined) {
      // This action is not recorded, because the spec ends with an assertion on the exit anyway.
      const action: Action = { kind: 'expectExit', status: { exitCode: exit }, timeout };
      await this.#recorder.perform(action);
      codes.push(printAction(action));
    }
    const isEcho =
      !not &&
      text !== undefined &&
      this.#recorder.actions.some(({ action }) => action.kind === 'type' && action.text.includes(text));
    return {
      code: codes.join('\n'),
      message: isEcho ? 'You typed that text, so its echo alone may satisfy this.' : undefined,
    };
  }

  async assert(action: RecordableAction): Promise<ActionOutcome> {
    await this.#recorder.act(action);
    return { code: printAction(action, this.#variables) };
  }
}
