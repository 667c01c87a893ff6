import { clearTimeout, setTimeout } from 'node:timers';
import type { TerminalState } from '#driver';
import type { Row, Span } from '#screen';
import { headingRow, textRow } from './bar.js';
import { compose, type ScreenWithBar } from './compose.js';
import type { Console } from './console/console.js';
import { InputReader, keyOf, type UserInput } from './input.js';
import { type PaintedScreen, paint } from './paint.js';

/** The content of the status bar below the program's screen. */
export interface StatusBar {
  readonly heading: string;
  readonly aside?: string | undefined;
  readonly rows: readonly Row[];
  /** Cells of the screen to highlight. */
  readonly marks?: readonly Span[];
}

const FRAME_TIME = 16;

/** Shows one terminal live on the user's console, and reads the user's keys. */
export class HeadedView {
  readonly console: Console;
  isOpen = true;
  /** Sees each input first. If it returns true, the input is not queued for `next`. */
  intercept: (input: UserInput) => boolean = () => false;
  #state: TerminalState | undefined;
  #bar: () => StatusBar = () => ({ heading: '', rows: [] });
  #typing: string | undefined;
  #picture: (PaintedScreen & { top: number }) | undefined;
  #timer: NodeJS.Timeout | undefined;
  #unsubscribe = (): void => {};
  /** Remembers an exit until `next` is called, because the exit may come just before that call. */
  #hasExited = false;
  #wake = (): void => {};
  readonly #inputs: UserInput[] = [];

  constructor(console: Console) {
    this.console = console;
    const reader = new InputReader();
    console.onEvent = (event) => {
      if ('input' in event) {
        for (const input of reader.read(event.input, this.#picture?.top))
          if (!this.intercept(input)) this.#inputs.push(input);
      } else if ('size' in event) {
        this.#picture &&= { ...this.#picture, rows: [] };
        this.paint();
      } else {
        this.#stop();
      }
      this.#wake();
    };
  }

  /** Shows this terminal from now on, and repaints whenever it changes. */
  show(state: TerminalState, bar: () => StatusBar): void {
    if (state !== this.#state && this.isOpen) {
      this.#unsubscribe();
      this.#unsubscribe = state.log.subscribe(({ type }) => {
        this.#paintSoon();
        if (type !== 'exit') return;
        this.#hasExited = true;
        this.#wake();
      });
    }
    this.#state = state;
    this.#bar = bar;
    this.paint();
  }

  paint(): void {
    const state = this.#state;
    if (!state || !this.isOpen) return;
    const { size } = this.console;
    const screen = state.redactor.screen(state.display.screen());
    const { heading, aside = '', rows, marks = [] } = this.#bar();
    const typed = this.#typing === undefined ? undefined : textRow(this.#typing);
    const withBar = (note: string): ScreenWithBar => ({
      screen,
      bar: [headingRow(state.secrets.blank(heading), note, size.cols), ...rows, ...(typed ? [typed] : [])],
      marks,
      typingAt: typed?.width,
    });
    const whole = compose(withBar(aside), size);
    const picture = whole.isCut ? compose(withBar('enlarge to see all'), size) : whole;
    const output = paint(this.#picture, picture);
    if (output) this.console.write(output);
    this.#picture = picture;
  }

  /**
   * Waits for the user's next input. Returns undefined when the console closes or a program exits, and after other
   * events such as a resize, so call it in a loop.
   */
  async next(): Promise<UserInput | undefined> {
    if (this.#inputs.length === 0 && this.isOpen && !this.#hasExited) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    this.#hasExited = false;
    return this.#inputs.shift();
  }

  /**
   * Lets the user edit a line below the status bar, and calls `onChange` at each change. Returns undefined after Escape
   * or Ctrl-C.
   */
  async ask(prompt: string, start: string, onChange: (text: string) => void): Promise<string | undefined> {
    let text = start;
    let isUntouched = true;
    let key: string | undefined;
    while (this.isOpen && !['Enter', 'Escape', 'Control+C'].includes(key ?? '')) {
      onChange(text);
      this.#typing = ` ${prompt}${text}`;
      this.paint();
      const input = await this.next();
      key = input?.kind === 'press' ? keyOf(input) : undefined;
      if (input && 'text' in input) text = (isUntouched ? '' : text) + input.text.replace(/\n/g, ' ');
      else if (key === 'Backspace' || key === 'Control+H') text = [...text].slice(0, -1).join('');
      else if (key === 'Control+W') text = text.replace(/\S*\s*$/, '');
      else if (key === 'Control+U') text = '';
      isUntouched &&= !input;
    }
    this.#typing = undefined;
    return key === 'Enter' ? text : undefined;
  }

  async close(): Promise<void> {
    this.paint();
    this.#stop();
    await this.console.close();
  }

  #paintSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      if (this.console.isBehind) this.#paintSoon();
      else if (!this.#state?.midUpdate || this.#state.ended) this.paint();
    }, FRAME_TIME);
  }

  #stop(): void {
    this.isOpen = false;
    this.#unsubscribe();
    clearTimeout(this.#timer);
    this.#wake();
  }
}
