import { type Session, Terminal } from '#driver';
import { keysRow, textRow } from './bar.js';
import type { Bar, Desk } from './desk.js';
import { type Input, keyOf, MENU_KEY, sendInput } from './input.js';
import { tryLocator } from './try-locator.js';

export type Decision = 'resume' | 'step' | 'stop';

/** Why a test stands still. */
export interface Halt {
  readonly heading: string;
  readonly aside?: string | undefined;
  /** The first lines of an error. The test is then over, and there is nothing to step to. */
  readonly failure?: readonly string[];
  /** The first is shown first. */
  readonly sessions: readonly Session[];
}

/** Those of Playwright's inspector. */
const SHORTCUTS: Readonly<Record<string, Decision>> = { F8: 'resume', F10: 'step' };
const COMMANDS: Readonly<Record<string, Decision>> = { r: 'resume', s: 'step', q: 'stop', 'Control+C': 'stop' };

/** Lets a person use the terminals of a test that stands still. */
export class Pause {
  /** It stays open from step to step. */
  isMenuOpen: boolean;
  readonly #desk: Desk;
  readonly #halt: Halt;
  #index = 0;
  #locator: string | undefined;
  #notice = '';
  #unechoed = '';

  constructor(desk: Desk, halt: Halt, isMenuOpen: boolean) {
    this.#desk = desk;
    this.#halt = halt;
    this.isMenuOpen = isMenuOpen;
  }

  async run(): Promise<Decision> {
    const desk = this.#desk;
    while (desk.isOpen) {
      desk.show(this.#session.state, () => this.#bar());
      const input = await desk.next();
      const decision = input && (await this.#handle(input));
      if (decision) return decision;
    }
    return 'stop';
  }

  get #session(): Session {
    return this.#halt.sessions[this.#index % this.#halt.sessions.length] as Session;
  }

  get #isRunning(): boolean {
    const { state } = this.#session;
    return state.program !== undefined && !state.ended;
  }

  #bar(): Bar {
    const { heading, aside, failure, sessions } = this.#halt;
    const session = this.#session;
    const trial =
      this.#locator === undefined ? undefined : tryLocator(new Terminal(session), session.state, this.#locator);
    if (trial)
      return { heading, aside, rows: [textRow(` ${session.host.secrets.blank(trial.summary)}`)], marks: trial.marks };
    const [resume, step] = failure ? (['end the test', false] as const) : ['resume', 'step'];
    const keys =
      this.#isRunning && !this.isMenuOpen
        ? { F8: resume, F10: step, 'Ctrl-]': 'menu and locators. Other keys go to the program.' }
        : {
            r: resume,
            s: step,
            l: 'try a locator',
            t: sessions.length > 1 && 'next terminal',
            q: 'stop',
            Esc: this.#isRunning && 'to the program',
          };
    const lines = [...(failure ?? []), this.#isRunning ? this.#notice : `Here ${session.state.fate}.`];
    return { heading, aside, rows: [...lines.filter(Boolean).map((line) => textRow(` ${line}`)), keysRow(keys)] };
  }

  async #handle(input: Input): Promise<Decision | undefined> {
    const key = keyOf(input) ?? '';
    this.#notice = '';
    if (SHORTCUTS[key] && !this.isMenuOpen) return SHORTCUTS[key];
    if (this.#isRunning && !this.isMenuOpen) {
      if (key === MENU_KEY) this.isMenuOpen = true;
      else await this.#send(input);
    } else if (key === 'l') {
      await this.#desk.ask('Locator: ', '', (text) => {
        this.#locator = text;
      });
      this.#locator = undefined;
    } else if (key === 't') {
      this.#index++;
    } else if (COMMANDS[key]) {
      return COMMANDS[key];
    } else if (key === 'Escape' || key === MENU_KEY || SHORTCUTS[key]) {
      this.isMenuOpen = false;
      if (key !== 'Escape' && this.#isRunning) await this.#send(input);
    }
    return undefined;
  }

  async #send(input: Input): Promise<void> {
    const session = this.#session;
    const { echo, raw } = session.current().display.modes;
    // A password must not get into the report.
    if ('text' in input && echo === false && !raw) this.#unechoed += input.text;
    if (keyOf(input) === 'Enter') session.host.secrets.add(this.#unechoed, { typed: true });
    if (keyOf(input) === 'Enter') this.#unechoed = '';
    try {
      await session.withoutSteps(() => sendInput(new Terminal(session), input));
    } catch (error) {
      this.#notice = (error as Error).message.split('\n', 1)[0] ?? '';
    }
  }
}
