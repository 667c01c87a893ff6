// Does to a program what a command asks, and waits for its answer.
import {
  type Action,
  type AnswerTimeouts,
  codeOf,
  expression,
  type FlowRecorder,
  terminalCall,
  terminalExpect,
  untilAnswered,
  Variables,
} from '#codegen';
import type { Arguments } from '../protocol.js';

export interface ActionOutcome {
  readonly code?: string;
  readonly message?: string | undefined;
}

const AFTER_KEY: AnswerTimeouts = { first: 500, quiet: 30, limit: 5000 };
/** Enter often starts some work. */
const AFTER_ENTER: AnswerTimeouts = { first: 3000, quiet: 100, limit: 5000 };
const AFTER_START: AnswerTimeouts = { first: 3000, quiet: 200, limit: 15_000 };
const NOTES = {
  answered: undefined,
  silent: 'The screen did not change. To wait longer, use expect.',
  unfinished: 'The screen is still changing. To wait for a text, use expect.',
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
    return { message: NOTES[await untilAnswered(this.#recorder.engine, blank, AFTER_START, false)] };
  }

  async act(action: Action): Promise<ActionOutcome> {
    const { engine: session, terminal } = this.#recorder;
    const before = terminal.screen();
    await this.#recorder.act(action);
    const isLine = action.kind === 'press' && action.key === 'Enter';
    // The echo of Enter moves the cursor, and `choose` has moved the highlight already.
    const isSlow = isLine || (action.kind === 'choose' && action.press === undefined);
    const answer = await untilAnswered(session, before, isSlow ? AFTER_ENTER : AFTER_KEY, !isLine);
    return { code: codeOf(action, this.#variables), message: NOTES[answer] };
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
    const name = this.#variables.all.find(({ value }) => value === text)?.name;
    return {
      ...outcome,
      code: name
        ? terminalCall(verb, expression(name), { secret: true })
        : terminalCall(verb, text ? this.#variables.argument(text) : undefined),
    };
  }

  async expect(args: Arguments): Promise<ActionOutcome> {
    const { text, exit, timeout, not } = args;
    const codes: string[] = [];
    if (text !== undefined)
      codes.push(
        (await this.assert({ kind: 'expect', text: patternOf(args), absent: not ?? false, timeout })).code ?? '',
      );
    if (exit !== undefined) {
      // The spec gets this line at its end anyway.
      codes.push(terminalExpect('toHaveExited', { exitCode: exit }, { timeout }));
      await this.#recorder.run(codes.at(-1) as string);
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

  async assert(action: Action): Promise<ActionOutcome> {
    await this.#recorder.act(action);
    return { code: codeOf(action, this.#variables) };
  }
}
