import { type Recorder, suggestText } from '#codegen';
import { type Bar, Desk, type Input, keyOf, keysRow, MENU_KEY, textRow, tryLocator } from '#headed';
import { OwnConsole } from '#headed/console';
import { formatValue } from '#values';

export const BAR_ROWS = 2;

/** The screen on which a person uses a program that is being recorded. */
export class Studio {
  readonly #recorder: Recorder;
  readonly #file: string;
  readonly #desk = new Desk(new OwnConsole());
  #isMenuOpen = false;
  #assertion: string | undefined;
  #notice = '';

  constructor(recorder: Recorder, file: string) {
    this.#recorder = recorder;
    this.#file = file;
    this.#desk.console.setInterruptible(false);
  }

  /** Resolves when the program ends, or the person says that it is enough. */
  async run(): Promise<void> {
    const desk = this.#desk;
    try {
      while (desk.isOpen && !this.#recorder.state.ended) {
        desk.show(this.#recorder.state, () => this.#bar());
        const input = await desk.next();
        if (input && this.#isMenuOpen && keyOf(input) === 'q') return;
        if (input) await this.#handle(input).catch((error: Error) => this.#tell(error.message));
      }
    } finally {
      await desk.close();
    }
  }

  #tell(message: string): void {
    this.#notice = message.split('\n', 1)[0] ?? '';
  }

  #bar(): Bar {
    const { terminal, session } = this.#recorder;
    if (this.#assertion !== undefined) {
      const { summary, marks } = tryLocator(
        terminal,
        session.state,
        `getByText(${formatValue(this.#assertion || '\0')})`,
      );
      return { heading: `${summary.split(' for ', 1)[0]}. Enter adds it, Escape does not.`, rows: [], marks };
    }
    const keys = this.#isMenuOpen
      ? { a: 'assert some text', s: 'snapshot', q: 'finish', Esc: 'back' }
      : { 'Ctrl-]': 'assert, snapshot or finish. It also ends with the program.' };
    return { heading: `Recording ${this.#file}`, rows: [this.#notice ? textRow(` ${this.#notice}`) : keysRow(keys)] };
  }

  async #handle(input: Input): Promise<void> {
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
      this.#tell('Added a snapshot.');
    } else if (key === 'a') {
      await this.#addAssertion();
    }
  }

  async #addAssertion(): Promise<void> {
    const recorder = this.#recorder;
    const text = await this.#desk.ask('Text: ', suggestText(recorder.flow()), (typed) => {
      this.#assertion = typed;
    });
    this.#assertion = undefined;
    if (!text) return;
    if ((await recorder.terminal.getByText(text).count()) === 0)
      throw new Error('That is not on the screen, so it was not added.');
    await recorder.act({ kind: 'expect', text });
    this.#tell(`Added an assertion on ${formatValue(text)}.`);
  }
}
