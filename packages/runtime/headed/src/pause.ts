import { Terminal, type TerminalEngine } from '#driver';
import { keysRow, textRow } from './bar.js';
import type { HeadedView, StatusBar } from './headed-view.js';
import { keyOf, MENU_KEY, sendInput, type UserInput } from './input.js';
import { tryLocator } from './try-locator.js';

export type PauseDecision = 'resume' | 'step' | 'stop';

/** Why a test is paused, and what to show during the pause. */
export interface PauseReason {
  readonly heading: string;
  readonly aside?: string | undefined;
  /** The first lines of the test's error, if it failed. The test is then over, and there is no next step. */
  readonly failure?: readonly string[];
  /** The terminals that the person can switch between. The pause starts on the first. */
  readonly engines: readonly TerminalEngine[];
}

/** The keys that work while the menu is closed. They are the same as in Playwright's inspector. */
const SHORTCUTS: Readonly<Record<string, PauseDecision>> = { F8: 'resume', F10: 'step' };
const COMMANDS: Readonly<Record<string, PauseDecision>> = { r: 'resume', s: 'step', q: 'stop', 'Control+C': 'stop' };

/** Lets a person use the terminals of a paused test. */
export class Pause {
  /** True while keys go to Stagelight's menu and not to the program. The menu stays open from one step to the next. */
  isMenuOpen: boolean;
  readonly #view: HeadedView;
  readonly #reason: PauseReason;
  #index = 0;
  #locator: string | undefined;
  #notice = '';
  #unechoed = '';

  constructor(view: HeadedView, reason: PauseReason, isMenuOpen: boolean) {
    this.#view = view;
    this.#reason = reason;
    this.isMenuOpen = isMenuOpen;
  }

  async run(): Promise<PauseDecision> {
    const view = this.#view;
    while (view.isOpen) {
      view.show(this.#engine.state, () => this.#bar());
      const input = await view.next();
      const decision = input && (await this.#handle(input));
      if (decision) return decision;
    }
    return 'stop';
  }

  get #engine(): TerminalEngine {
    return this.#reason.engines[this.#index % this.#reason.engines.length] as TerminalEngine;
  }

  get #isRunning(): boolean {
    const { state } = this.#engine;
    return state.program !== undefined && !state.ended;
  }

  #bar(): StatusBar {
    const { heading, aside, failure, engines } = this.#reason;
    const engine = this.#engine;
    const preview =
      this.#locator === undefined ? undefined : tryLocator(new Terminal(engine), engine.state, this.#locator);
    if (preview)
      return {
        heading,
        aside,
        rows: [textRow(` ${engine.host.secrets.blank(preview.summary)}`)],
        marks: preview.marks,
      };
    const [resume, step] = failure ? (['end the test', false] as const) : ['resume', 'step'];
    const keys =
      this.#isRunning && !this.isMenuOpen
        ? { F8: resume, F10: step, 'Ctrl-]': 'menu and locators. Other keys go to the program.' }
        : {
            r: resume,
            s: step,
            l: 'try a locator',
            t: engines.length > 1 && 'next terminal',
            q: 'stop',
            Esc: this.#isRunning && 'to the program',
          };
    const address = engine.supervisor.hooks?.debuggerWatch?.address;
    const lines = [
      ...(failure ?? []),
      address && this.#isRunning ? `Debugger: ${address}` : '',
      this.#isRunning ? this.#notice : `Here ${engine.state.programStatus}.`,
    ];
    return { heading, aside, rows: [...lines.filter(Boolean).map((line) => textRow(` ${line}`)), keysRow(keys)] };
  }

  async #handle(input: UserInput): Promise<PauseDecision | undefined> {
    const key = keyOf(input) ?? '';
    this.#notice = '';
    if (SHORTCUTS[key] && !this.isMenuOpen) return SHORTCUTS[key];
    if (this.#isRunning && !this.isMenuOpen) {
      if (key === MENU_KEY) this.isMenuOpen = true;
      else await this.#send(input);
    } else if (key === 'l') {
      await this.#view.ask('Locator: ', '', (text) => {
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

  async #send(input: UserInput): Promise<void> {
    const engine = this.#engine;
    const { echo, raw } = engine.current().display.modes;
    // Text that is typed with echo off is probably a password. It is registered as a secret at Enter, to keep it out of
    // the report.
    if ('text' in input && echo === false && !raw) this.#unechoed += input.text;
    if (keyOf(input) === 'Enter') engine.host.secrets.add(this.#unechoed, { typed: true });
    if (keyOf(input) === 'Enter') this.#unechoed = '';
    try {
      await engine.withoutSteps(() => sendInput(new Terminal(engine), input));
    } catch (error) {
      this.#notice = (error as Error).message.split('\n', 1)[0] ?? '';
    }
  }
}
