import { type FlowRecorder, suggestText } from '#codegen';
import { HeadedView, keyOf, keysRow, MENU_KEY, type StatusBar, textRow, tryLocator, type UserInput } from '#headed';
import { OwnConsole } from '#headed/console';
import { formatValue } from '#values';

export const BAR_ROWS = 2;

/** The interface of `record`: it shows the program above a status bar, and records the user's input. */
export class RecordScreen {
  readonly #recorder: FlowRecorder;
  readonly #file: string;
  readonly #view = new HeadedView(new OwnConsole());
  #isMenuOpen = false;
  /** The text typed so far, while the user is being asked what to assert. */
  #assertion: string | undefined;
  #notice = '';

  constructor(recorder: FlowRecorder, file: string) {
    this.#recorder = recorder;
    this.#file = file;
    this.#view.console.setInterruptible(false);
  }

  /** Resolves when the program ends, or the user chooses to finish. */
  async run(): Promise<void> {
    const view = this.#view;
    try {
      while (view.isOpen && !this.#recorder.state.ended) {
        view.show(this.#recorder.state, () => this.#bar());
        const input = await view.next();
        if (input && this.#isMenuOpen && keyOf(input) === 'q') return;
        if (input) await this.#handle(input).catch((error: Error) => this.#showNotice(error.message));
      }
    } finally {
      await view.close();
    }
  }

  #showNotice(message: string): void {
    this.#notice = message.split('\n', 1)[0] ?? '';
  }

  #bar(): StatusBar {
    const { terminal, engine } = this.#recorder;
    if (this.#assertion !== undefined) {
      const { summary, count, marks } = tryLocator(
        terminal,
        engine.state,
        `getByText(${formatValue(this.#assertion || '\0')})`,
      );
      const found = count === undefined ? summary : count === 1 ? '1 match' : `${count || 'No'} matches`;
      return { heading: `${found}. Enter adds it, Escape does not.`, rows: [], marks };
    }
    const keys = this.#isMenuOpen
      ? { a: 'assert some text', s: 'snapshot', q: 'finish', Esc: 'back' }
      : { 'Ctrl-]': 'assert, snapshot or finish. It also ends with the program.' };
    return { heading: `Recording ${this.#file}`, rows: [this.#notice ? textRow(` ${this.#notice}`) : keysRow(keys)] };
  }

  async #handle(input: UserInput): Promise<void> {
    const recorder = this.#recorder;
    const key = keyOf(input);
    const wasMenuOpen = this.#isMenuOpen;
    this.#notice = '';
    this.#isMenuOpen = key === MENU_KEY && !wasMenuOpen;
    if (this.#isMenuOpen) return;
    await recorder.pace(input);
    if (!wasMenuOpen || key === MENU_KEY) {
      if (!recorder.state.ended) await recorder.act(input);
    } else if (key === 's') {
      await recorder.act({ kind: 'snapshot' });
      this.#showNotice('Added a snapshot.');
    } else if (key === 'a') {
      await this.#addAssertion();
    }
  }

  async #addAssertion(): Promise<void> {
    const recorder = this.#recorder;
    const text = await this.#view.ask('Text: ', suggestText(recorder.flow()), (typed) => {
      this.#assertion = typed;
    });
    this.#assertion = undefined;
    if (!text) return;
    if ((await recorder.terminal.getByText(text).count()) === 0)
      throw new Error('That is not on the screen, so it was not added.');
    await recorder.act({ kind: 'expect', text });
    this.#showNotice(`Added an assertion on ${formatValue(text)}.`);
  }
}
