import type { TerminalEvent, Termios } from '#log';
import { type Cursor, type Modes, type Row, Screen, type Theme } from '#screen';
import { readSettings, type SettingName, type Settings } from './settings.js';
import { InputModes } from './xterm/input-modes.js';
import { answerQueries } from './xterm/queries.js';
import { Xterm } from './xterm/terminal.js';

export interface EmulatorOptions {
  readonly cols: number;
  readonly rows: number;
  readonly scrollback: number;
}

const MODE_SEQUENCES = [
  { final: 'h' },
  { final: 'l' },
  { prefix: '?', final: 'h' },
  { prefix: '?', final: 'l' },
  { intermediates: '!', final: 'p' },
  { prefix: '>', final: 'm' },
  ...['>', '<', '='].map((prefix) => ({ prefix, final: 'u' })),
];

/** What can be read of an emulator. */
export interface Display {
  readonly cols: number;
  readonly rows: number;
  readonly cursor: Cursor;
  readonly modes: Modes;
  readonly title: string;
  readonly termios: Termios | null;
  /** Counts the stretches of text printed. */
  readonly prints: number;
  /** Whether the last thing drawn was an erasure, which is often the first half of a redraw. */
  readonly justErased: boolean;
  screen(withScrollback?: boolean): Screen;
  /** What differs from a new terminal. */
  settings(names?: readonly SettingName[]): Settings;
}

/** Turns output into screens. The live terminal, the history and the report's player each run one. */
export class Emulator implements Display {
  readonly xterm: Xterm;
  title = '';
  readonly #inputModes: InputModes;
  #termios: Termios | null = null;
  /** The count of prints at the latest erasure. */
  #erasedAt = -1;
  #modes: Modes | undefined;
  #screen: Screen | undefined;

  constructor({ cols, rows, scrollback }: EmulatorOptions) {
    const xterm = new Xterm(cols, rows, scrollback);
    this.xterm = xterm;
    this.#inputModes = new InputModes(xterm);
    xterm.terminal.onTitleChange((title) => {
      this.title = title;
    });
    const forgetModes = (): void => {
      this.#modes = undefined;
    };
    for (const id of MODE_SEQUENCES) xterm.onCsi(id, forgetModes);
    for (const final of 'c=>') xterm.onEsc({ final }, forgetModes);
    for (const final of 'JK') {
      xterm.onCsi({ final }, ([part]) => {
        if (part !== 0 || xterm.position.x === 0) this.#erasedAt = xterm.prints;
      });
    }
  }

  get cols(): number {
    return this.xterm.cols;
  }

  get rows(): number {
    return this.xterm.rows;
  }

  get prints(): number {
    return this.xterm.prints;
  }

  settings(names?: readonly SettingName[]): Settings {
    return readSettings(this, names);
  }

  get justErased(): boolean {
    return this.#erasedAt === this.xterm.prints;
  }

  answerQueries(theme: Theme, reply: (text: string) => void): void {
    answerQueries(this.xterm, theme, reply);
  }

  /** Hears an operating system command (OSC) that terminals ignore. */
  onCommand(number: number, listener: (data: string) => void): void {
    this.xterm.terminal.parser.registerOscHandler(number, (data) => {
      listener(data);
      return true;
    });
  }

  /** The one way in for events, live and in replay. */
  apply(event: TerminalEvent): void {
    if (event.type === 'output') this.write(event.text);
    else if (event.type === 'resize') this.resize(event.cols, event.rows);
    else if (event.type === 'termios') this.#setTermios(event.termios);
    else if (event.type === 'spawn') this.#beginProgram();
  }

  /** Takes text and not bytes: fed bytes, xterm.js drops some characters that are split between chunks. */
  write(text: string): void {
    this.#screen = undefined;
    this.xterm.write(text);
  }

  #beginProgram(): void {
    // Each spawn has a new pty, whose settings are the defaults whatever the last program left.
    this.#setTermios(null);
    // Terminals give up on a synchronized update that is never closed, long before another program starts.
    if (this.xterm.synchronized) this.write('\x1b[?2026l');
  }

  resize(cols: number, rows: number): void {
    this.#screen = undefined;
    this.xterm.resize(cols, rows);
  }

  get termios(): Termios | null {
    return this.#termios;
  }

  #setTermios(termios: Termios | null): void {
    this.#termios = termios;
    this.#modes = undefined;
    this.#screen = undefined;
  }

  get cursor(): Cursor {
    const { position, cols, cursorVisible, cursorStyle } = this.xterm;
    return { row: position.y, col: Math.min(position.x, cols - 1), visible: cursorVisible, style: cursorStyle };
  }

  get modes(): Modes {
    if (this.#modes) return this.#modes;
    const { modes } = this.xterm.terminal;
    this.#modes = {
      alternateScreen: this.xterm.alternate,
      applicationCursorKeys: modes.applicationCursorKeysMode,
      applicationKeypad: modes.applicationKeypadMode,
      autoWrap: modes.wraparoundMode,
      bracketedPaste: modes.bracketedPasteMode,
      focusReporting: modes.sendFocusMode,
      insert: modes.insertMode,
      origin: modes.originMode,
      synchronizedOutput: this.xterm.synchronized,
      mouseTracking: modes.mouseTrackingMode === 'vt200' ? 'click' : modes.mouseTrackingMode,
      mouseEncoding: this.#inputModes.mouseEncoding,
      kittyKeyboard: this.#inputModes.kittyKeyboard,
      modifyOtherKeys: this.#inputModes.modifyOtherKeys,
      echo: this.#termios?.echo ?? null,
      raw: this.#termios && !this.#termios.canonical,
    };
    return this.#modes;
  }

  screen(withScrollback = false): Screen {
    const above = withScrollback ? this.xterm.scrollbackLength : 0;
    const known = this.#screen;
    if (known?.scrollback.length === above) return known;
    this.#screen = new Screen({
      cols: this.xterm.cols,
      lines: known?.lines ?? this.#rows(0, this.xterm.rows),
      scrollback: this.#rows(-above, 0),
      cursor: this.cursor,
      title: this.title,
      modes: this.modes,
    });
    return this.#screen;
  }

  #rows(start: number, end: number): Row[] {
    const rows: Row[] = [];
    for (let y = start; y < end; y++) rows.push(this.xterm.row(y));
    return rows;
  }
}
