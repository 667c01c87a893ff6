import type { ProfileChoice, Recording, TerminalEvent, Termios } from '#recording';
import {
  type ChangedColors,
  type ColorsAndImages,
  type Cursor,
  type Modes,
  type Row,
  Screen,
  type Theme,
  themes,
} from '#screen';
import type { Cells } from './cells.js';
import type { CellChange, ChangeListener, Observer } from './change.js';
import { DesktopEffects } from './desktop-effects.js';
import { Images } from './images/images.js';
import type { ReadFile } from './images/kitty-command.js';
import { Mode, type Profile, profileOf } from './profiles.js';
import type { Settings } from './settings/names.js';
import { readSettings } from './settings/read.js';
import type { SettingsSource } from './settings/terminal.js';
import { Colors } from './xterm/colors.js';
import { InputModes } from './xterm/input-modes.js';
import { MarginsAndTabs } from './xterm/margins-and-tabs.js';
import { MiscSettings } from './xterm/misc-settings.js';
import { ModeTable } from './xterm/mode-table.js';
import { Queries } from './xterm/queries.js';
import type { CellTags } from './xterm/tagged-resize.js';
import { Xterm } from './xterm/terminal.js';
import { VendorSettings } from './xterm/vendor-settings.js';

export interface EmulatorOptions extends ProfileChoice {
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

/** The read-only view of an emulator. */
export interface Display {
  readonly cols: number;
  readonly rows: number;
  readonly cursor: Cursor;
  readonly modes: Modes;
  readonly title: string;
  readonly termios: Termios | null;
  readonly cells: Cells;
  readonly profile: Profile;
  readonly desktopEffects: Readonly<DesktopEffects>;
  /**
   * The protocol of the current program's latest image that could not be drawn, and the reason, for use in a message.
   */
  readonly undrawnImage: string | undefined;
  readonly wheelSendsKeys: boolean;
  /** A count of the changes that printed text, plus the images drawn. */
  readonly prints: number;
  /** A count of the changes that erased, overwrote or moved text or colour. */
  readonly destructions: number;
  /** True if the last drawing operation was an erasure, which is often the first half of a redraw. */
  readonly justErased: boolean;
  screen(withScrollback?: boolean): Screen;
  /** Returns the settings that differ from those of a new terminal. */
  settings(): Settings;
  /** Reports every later change to `observer`. Returns a function that unsubscribes it. */
  observe(observer: Observer): () => void;
}

/** Turns output into screens. The live terminal, the history and `stagelight export` each run one. */
export class Emulator implements Display {
  title = '';
  readonly profile: Profile;
  readonly desktopEffects: DesktopEffects;
  destructions = 0;
  justErased = false;
  readonly #xterm: Xterm;
  readonly #listener: ChangeListener;
  readonly #inputModes: InputModes;
  readonly #trackers: Pick<SettingsSource, 'modeTable' | 'marginsAndTabs' | 'colors' | 'misc' | 'vendor'>;
  readonly #images: Images;
  #queries: Queries | undefined;
  #prints = 0;
  #colors: { readonly version: number; readonly modes: Modes; readonly changed: ChangedColors | undefined } | undefined;
  #observers: readonly Observer[] = [];
  #termios: Termios | null = null;
  #modes: Modes | undefined;
  /** A cache of the screen's rows. An entry is cleared when its row changes. */
  #lines: (Row | undefined)[] | undefined;
  #scrollback: Row[] | undefined;

  constructor(options: EmulatorOptions, readFile: ReadFile = () => '') {
    const profile = profileOf(options);
    this.#listener = {
      needsPrints: false,
      printedQuickly: (row, destroys) => this.#afterQuickPrint(row, destroys),
      before: (change) => {
        this.#images.before(change);
        for (const observer of this.#observers) observer.before?.(change);
      },
      after: (change, printed) => {
        this.#afterChange(change);
        for (const observer of this.#observers) observer.after?.(change, printed);
      },
      cue: (cue) => {
        for (const observer of this.#observers) observer.cue?.(cue);
        this.#modes = undefined;
      },
    };
    const xterm = new Xterm(options, options.scrollback, profile, this.#listener);
    this.#xterm = xterm;
    const modeTable = new ModeTable(xterm, profile);
    const colors = new Colors(xterm, options.theme ?? themes.dark);
    this.#trackers = {
      modeTable,
      marginsAndTabs: new MarginsAndTabs(xterm, modeTable, profile),
      colors,
      vendor: new VendorSettings(xterm, colors),
      misc: new MiscSettings(xterm),
    };
    this.profile = profile;
    this.desktopEffects = new DesktopEffects(xterm);
    this.#images = new Images(xterm, modeTable, profile, readFile);
    this.#inputModes = new InputModes(xterm, modeTable, profile);
    xterm.terminal.onTitleChange((title) => {
      this.title = title;
    });
    const forgetModes = (): void => {
      this.#modes = undefined;
    };
    for (const id of MODE_SEQUENCES) xterm.onCsi(id, forgetModes);
    for (const final of 'c=>8') xterm.onEsc({ final }, forgetModes);
  }

  /**
   * Creates an emulator for replaying a recording. Image files are read from its `file` events, in order, not from
   * disk.
   */
  static replaying({ header, events }: Recording, scrollback = header.scrollback): Emulator {
    let next = 0;
    return new Emulator({ ...header, scrollback }, () => {
      while (next < events.length && events[next]?.type !== 'file') next++;
      const event = events[next++];
      return event?.type === 'file' ? event.text : '';
    });
  }

  get prints(): number {
    return this.#prints + this.#images.drawn;
  }

  get undrawnImage(): string | undefined {
    return this.#images.undrawn;
  }

  get wheelSendsKeys(): boolean {
    const { alternateScreen, mouseTracking } = this.modes;
    const { scrollsWithKeys, modes } = this.profile;
    const isAsked = modes.includes(Mode.alternateScroll) && this.#trackers.modeTable.isOn(Mode.alternateScroll);
    return alternateScreen && mouseTracking === 'none' && (scrollsWithKeys || isAsked);
  }

  /**
   * The changed colours and the images on screen. Each keeps its identity until it changes, so `===` can compare them.
   */
  get colorsAndImages(): ColorsAndImages {
    const { colors, modeTable } = this.#trackers;
    const { modes } = this;
    if (this.#colors?.version !== colors.version || this.#colors.modes !== modes) {
      const { features } = this.profile;
      const changed = {
        ...colors.changed(!features.includes('colors')),
        ...(features.includes('reverseVideo') && modeTable.isOn(Mode.reverseVideo) && { reversed: true as const }),
      };
      this.#colors = { version: colors.version, modes, changed: Object.keys(changed).length > 0 ? changed : undefined };
    }
    return { colors: this.#colors.changed, pictures: this.#images.pictures };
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
      {
        ...this.#trackers,
        cursor: this.cursor,
        modes: this.modes,
        xterm: this.#xterm,
        desktopEffects: this.desktopEffects,
      },
      this.#termios,
    );
  }

  observe(observer: Observer): () => void {
    const current = (): boolean => this.#observers.includes(observer);
    if (observer.moved) this.#xterm.watchMoves((move, row, col) => current() && observer.moved?.(move, row, col));
    this.#observers = [...this.#observers, observer];
    this.#listener.needsPrints = true;
    return () => {
      this.#observers = this.#observers.filter((other) => other !== observer);
      this.#listener.needsPrints = this.#observers.length > 0;
    };
  }

  answerQueries(reply: (text: string) => void): void {
    const { answers, replies } = this.profile;
    if (!answers) return;
    this.#xterm.terminal.onData((text) => (replies?.test(text.slice(1)) ?? true) && reply(text));
    this.#queries = new Queries(this.#xterm, this.profile, { ...this.#trackers, inputModes: this.#inputModes });
  }

  /** Listens for an operating system command (OSC) with a number that terminals ignore. */
  onOsc(number: number, listener: (data: string) => void): void {
    this.#xterm.onOsc(number, listener);
  }

  /** Applies an event, whether live or replayed. On a resize, `tags` lets the caller track where each cell ends up. */
  apply(event: TerminalEvent, tags?: CellTags): void {
    if (event.type === 'output') this.write(event.text);
    else if (event.type === 'resize') this.#resize(event.cols, event.rows, tags);
    else if (event.type === 'termios') this.#setTermios(event.termios);
    else if (event.type === 'theme') this.#setTheme(event.theme);
    else if (event.type === 'spawn') this.#beginProgram();
  }

  /** Takes text and not bytes: fed bytes, xterm.js drops some characters that are split between chunks. */
  write(text: string): void {
    this.#xterm.write(text);
  }

  #resize(cols: number, rows: number, tags: CellTags | undefined): void {
    this.#xterm.resize({ cols, rows }, tags);
    this.#trackers.marginsAndTabs.resetMargins();
    this.#queries?.changed('size');
  }

  #setTheme(theme: Theme): void {
    this.#trackers.colors.theme = theme;
    this.#queries?.changed('theme');
  }

  #beginProgram(): void {
    // Each spawn gets a new pty with default settings, whatever the previous program left behind.
    this.#setTermios(null);
    this.#images.undrawn = undefined;
    // Terminals give up on a synchronized update that is never closed, long before another program starts.
    if (this.#xterm.synchronized) this.write('\x1b[?2026l');
  }

  #afterQuickPrint(row: number, destroys: boolean): void {
    this.#images.afterPrint();
    if (destroys) this.destructions++;
    this.#prints++;
    this.justErased = false;
    if (this.#lines) this.#lines[row] = undefined;
  }

  #afterChange(change: CellChange): void {
    const { kind, top, bottom, destroys, cause } = change;
    this.#images.after(change);
    if (destroys) this.destructions++;
    if (kind === 'print') this.#prints++;
    if (kind === 'print' || destroys) this.justErased = kind === 'erase' || cause[cause.length - 1] === 'J';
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
      insert: this.#xterm.insertMode,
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
      ...this.colorsAndImages,
    });
  }
}
