import type { TerminalEvent, Termios } from '#log';
import { type Cursor, type Modes, type Row, Screen, type Theme, themes } from '#screen';
import type { Cells } from './cells.js';
import type { Change, Observer } from './change.js';
import type { Settings } from './settings/names.js';
import { readSettings } from './settings/read.js';
import type { Source } from './settings/terminal.js';
import { Colors } from './xterm/colors.js';
import { InputModes } from './xterm/input-modes.js';
import { Layout } from './xterm/layout.js';
import { ModeTable } from './xterm/mode-table.js';
import { answerQueries } from './xterm/queries.js';
import { Switches } from './xterm/switches.js';
import type { CellTags } from './xterm/tagged-resize.js';
import { Xterm } from './xterm/terminal.js';

export interface EmulatorOptions {
  readonly cols: number;
  readonly rows: number;
  readonly scrollback: number;
  readonly theme?: Theme;
}

const MODE_SEQUENCES = [
  { final: 'h' },
  { final: 'l' },
  { prefix: '?', final: 'h' },
  { prefix: '?', final: 'l' },
  { prefix: '?', final: 'r' },
  { intermediates: '!', final: 'p' },
  { prefix: '>', final: 'm' },
  { prefix: '>', final: 'n' },
  { final: 'u' },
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
  readonly cells: Cells;
  /** Counts the changes that printed text. */
  readonly prints: number;
  /** Counts the changes that destroyed something. */
  readonly destructions: number;
  /** Whether the last thing drawn was an erasure, which is often the first half of a redraw. */
  readonly justErased: boolean;
  screen(withScrollback?: boolean): Screen;
  /** What differs from a new terminal. */
  settings(): Settings;
  /** Gives the function that stops it. */
  observe(observer: Observer): () => void;
}

/** Turns output into screens. The live terminal, the history and `stagelight export` each run one. */
export class Emulator implements Display {
  title = '';
  prints = 0;
  destructions = 0;
  justErased = false;
  readonly #xterm: Xterm;
  readonly #inputModes: InputModes;
  readonly #remembered: Pick<Source, 'modeTable' | 'layout' | 'colors' | 'switches'>;
  #observers: readonly Observer[] = [];
  #termios: Termios | null = null;
  #modes: Modes | undefined;
  /** The rows as last read, without those that have changed since. */
  #lines: (Row | undefined)[] | undefined;
  #scrollback: Row[] | undefined;

  constructor({ cols, rows, scrollback, theme = themes.dark }: EmulatorOptions) {
    const xterm = new Xterm(cols, rows, scrollback, {
      before: (change) => {
        for (const observer of this.#observers) observer.before?.(change);
      },
      after: (change, printed) => {
        this.#note(change);
        for (const observer of this.#observers) observer.after?.(change, printed);
      },
      cue: (cue) => {
        for (const observer of this.#observers) observer.cue?.(cue);
        this.#modes = undefined;
      },
    });
    this.#xterm = xterm;
    const modeTable = new ModeTable(xterm);
    this.#remembered = {
      modeTable,
      layout: new Layout(xterm),
      colors: new Colors(xterm, theme),
      switches: new Switches(xterm),
    };
    this.#inputModes = new InputModes(xterm, modeTable);
    xterm.terminal.onTitleChange((title) => {
      this.title = title;
    });
    const forgetModes = (): void => {
      this.#modes = undefined;
    };
    for (const id of MODE_SEQUENCES) xterm.onCsi(id, forgetModes);
    for (const final of 'c=>8') xterm.onEsc({ final }, forgetModes);
  }

  get cols(): number {
    return this.#xterm.cols;
  }

  get rows(): number {
    return this.#xterm.rows;
  }

  get cells(): Cells {
    return this.#xterm;
  }

  settings(): Settings {
    return readSettings(
      { ...this.#remembered, cursor: this.cursor, modes: this.modes, xterm: this.#xterm },
      this.#termios,
    );
  }

  observe(observer: Observer): () => void {
    const current = (): boolean => this.#observers.includes(observer);
    if (observer.moved) this.#xterm.watchMoves((move, row, col) => current() && observer.moved?.(move, row, col));
    this.#observers = [...this.#observers, observer];
    return () => {
      this.#observers = this.#observers.filter((other) => other !== observer);
    };
  }

  answerQueries(reply: (text: string) => void): void {
    this.#remembered.colors.reply = reply;
    answerQueries(this.#xterm, reply);
  }

  /** Hears an operating system command (OSC) that terminals ignore. */
  onCommand(number: number, listener: (data: string) => void): void {
    this.#xterm.onOsc(number, listener);
  }

  /** The one way in for events, live and in replay. `tags` follow the cells through a resize. */
  apply(event: TerminalEvent, tags?: CellTags): void {
    if (event.type === 'output') this.write(event.text);
    else if (event.type === 'resize') this.#resize(event.cols, event.rows, tags);
    else if (event.type === 'termios') this.#setTermios(event.termios);
    else if (event.type === 'spawn') this.#beginProgram();
  }

  /** Takes text and not bytes: fed bytes, xterm.js drops some characters that are split between chunks. */
  write(text: string): void {
    this.#xterm.write(text);
  }

  #resize(cols: number, rows: number, tags: CellTags | undefined): void {
    this.#xterm.resize(cols, rows, tags);
    this.#remembered.layout.resetMargins();
  }

  #beginProgram(): void {
    // Each spawn has a new pty, whose settings are the defaults whatever the last program left.
    this.#setTermios(null);
    // Terminals give up on a synchronized update that is never closed, long before another program starts.
    if (this.#xterm.synchronized) this.write('\x1b[?2026l');
  }

  #note({ kind, top, bottom, destroys, cause }: Change): void {
    if (destroys) this.destructions++;
    if (kind === 'print') this.prints++;
    if (kind === 'print' || destroys) this.justErased = kind === 'erase';
    const lines = this.#lines;
    if (kind === 'scroll' || kind === 'replace' || kind === 'wipe' || cause === 'ESC c') {
      this.#lines = undefined;
      this.#scrollback = undefined;
      if (kind !== 'scroll') this.#modes = undefined;
    } else if (lines) {
      for (let y = top; y <= bottom; y++) lines[y] = undefined;
    }
  }

  get termios(): Termios | null {
    return this.#termios;
  }

  #setTermios(termios: Termios | null): void {
    this.#termios = termios;
    this.#modes = undefined;
  }

  get cursor(): Cursor {
    const { position, cols, cursorVisible, cursorStyle } = this.#xterm;
    return { row: position.y, col: Math.min(position.x, cols - 1), visible: cursorVisible, style: cursorStyle };
  }

  get modes(): Modes {
    if (this.#modes) return this.#modes;
    const { modes } = this.#xterm.terminal;
    this.#modes = {
      alternateScreen: this.#xterm.alternate,
      applicationCursorKeys: modes.applicationCursorKeysMode,
      applicationKeypad: modes.applicationKeypadMode,
      autoWrap: modes.wraparoundMode,
      bracketedPaste: modes.bracketedPasteMode,
      focusReporting: modes.sendFocusMode,
      insert: modes.insertMode,
      origin: modes.originMode,
      synchronizedOutput: this.#xterm.synchronized,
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
    const xterm = this.#xterm;
    this.#lines ??= [];
    for (let y = 0; y < xterm.rows; y++) this.#lines[y] ??= xterm.row(y);
    const length = xterm.scrollbackLength;
    if (withScrollback) this.#scrollback ??= Array.from({ length }, (_, index) => xterm.row(index - length));
    return new Screen({
      cols: xterm.cols,
      lines: this.#lines.slice() as Row[],
      scrollback: withScrollback ? this.#scrollback : [],
      cursor: this.cursor,
      title: this.title,
      modes: this.modes,
    });
  }
}
