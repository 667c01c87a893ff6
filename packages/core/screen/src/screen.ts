import { refuseAsText } from '#values';
import type { Rect } from './geometry/shape.js';
import { type Cell, joinLines, Row } from './row.js';
import type { ChangedColors } from './theme.js';

/** The shape of the cursor. */
export type CursorStyle = 'block' | 'underline' | 'bar';

/** Where the cursor is, counted from zero, and how it looks. */
export interface Cursor {
  readonly row: number;
  readonly col: number;
  readonly visible: boolean;
  readonly style: CursorStyle;
}

/** Which mouse events the program asked for: presses alone, presses and releases, drags too, or every move. */
export type MouseTracking = 'none' | 'x10' | 'click' | 'drag' | 'any';

/** How mouse events are written to the program. */
export type MouseEncoding = 'default' | 'utf8' | 'sgr' | 'urxvt' | 'sgrPixels';

/** The modes that the program set on the terminal. */
export interface Modes {
  readonly alternateScreen: boolean;
  readonly applicationCursorKeys: boolean;
  readonly applicationKeypad: boolean;
  readonly autoWrap: boolean;
  readonly bracketedPaste: boolean;
  readonly focusReporting: boolean;
  readonly insert: boolean;
  readonly origin: boolean;
  readonly synchronizedOutput: boolean;
  readonly mouseTracking: MouseTracking;
  readonly mouseEncoding: MouseEncoding;
  /** The flags of the kitty keyboard protocol; 0 when off. */
  readonly kittyKeyboard: number;
  /** The level of xterm's modifyOtherKeys; 0 when off. */
  readonly modifyOtherKeys: number;
  /** Whether the kernel echoes input; null where termios cannot be read. */
  readonly echo: boolean | null;
  /** Whether the kernel passes keys on without waiting for a whole line; null where termios cannot be read. */
  readonly raw: boolean | null;
}

/** An image as a program sent it. */
export interface SentImage {
  readonly protocol: 'sixel' | 'kitty' | 'iterm2';
  readonly format: 'sixel' | 'rgb' | 'rgba' | 'png' | 'jpeg' | 'gif' | 'tiff';
  readonly width: number;
  readonly height: number;
  readonly bytes: Uint8Array;
  /** Equal for equal bytes. */
  readonly digest: string;
}

/** An image in its place on a screen. */
export interface Picture {
  readonly image: SentImage;
  /** The pixels of the image that are drawn. */
  readonly crop: Rect;
  /** What they are scaled to, in cells and parts of cells. It may reach past the screen. */
  readonly box: { readonly row: number; readonly col: number; readonly rows: number; readonly cols: number };
  /** The cells in which it shows. */
  readonly spans: readonly { readonly row: number; readonly start: number; readonly end: number }[];
  /** Higher ones cover lower ones, and text is just below 0. */
  readonly layer: number;
}

/** What is drawn beside the cells. Each is left out while there is none. */
export interface ColorsAndImages {
  readonly colors?: ChangedColors | undefined;
  /** From the lowest up. */
  readonly pictures?: readonly Picture[] | undefined;
}

/** Rows of cells, with a cursor if one shows: all that a snapshot or a picture holds. */
export interface Grid extends ColorsAndImages {
  readonly cols: number;
  readonly lines: readonly Row[];
  readonly cursor: Cursor | null;
}

export interface ScreenContent extends Grid {
  readonly cursor: Cursor;
  readonly title: string;
  readonly modes: Modes;
  readonly scrollback?: readonly Row[];
}

/** For a subclass that supplies `lines` and `scrollback` on demand. */
export interface ScreenOutline extends Omit<ScreenContent, 'lines' | 'scrollback'> {
  readonly rows: number;
}

/** What the terminal showed at one moment. It never changes. */
export class Screen {
  /** The width, in columns. */
  readonly cols: number;
  /** The height, in rows. */
  readonly rows: number;
  /** The cursor's position and look. */
  readonly cursor: Cursor;
  /** The window title that the program set. */
  readonly title: string;
  /** The modes in force. */
  readonly modes: Modes;
  /** @internal */
  declare readonly lines: readonly Row[];
  /** @internal */
  declare readonly scrollback: readonly Row[];
  /** @internal */
  declare readonly colors: ColorsAndImages['colors'];
  /** @internal */
  declare readonly pictures: ColorsAndImages['pictures'];

  /** @internal */
  constructor(content: ScreenContent | ScreenOutline) {
    this.cols = content.cols;
    this.rows = 'lines' in content ? content.lines.length : content.rows;
    this.cursor = Object.freeze(content.cursor);
    this.title = content.title;
    this.modes = Object.freeze(content.modes);
    if (content.colors) this.colors = content.colors;
    if (content.pictures) this.pictures = content.pictures;
    if (!('lines' in content)) return;
    this.lines = content.lines;
    this.scrollback = content.scrollback ?? [];
  }

  /**
   * The rows joined by `\n`, without trailing spaces or trailing empty rows. `scrollback` puts first the rows that this
   * screen holds above its top: see `terminal.screen({ scrollback: true })` and `Frame`.
   */
  text(options: { scrollback?: boolean } = {}): string {
    const lines = options.scrollback ? [...this.scrollback, ...this.lines] : this.lines;
    return joinLines(lines.map((line) => line.text));
  }

  /** The cell at a position. Negative rows are in the scrollback, if this screen holds it. */
  cell(row: number, col: number): Cell {
    const inside = row >= -this.scrollback.length && row < this.rows && col >= 0 && col < this.cols;
    if (!inside || !Number.isInteger(row) || !Number.isInteger(col)) {
      throw new RangeError(
        `There is no cell at row ${row}, column ${col}: rows go from 0 to ${this.rows - 1} and columns from 0 to ${this.cols - 1}.`,
      );
    }
    return this.line(row).cell(col);
  }

  /** @internal */
  get length(): never {
    return refuseAsText('A screen', 'Assert on its text().');
  }

  /** @internal */
  slice(): never {
    return this.length;
  }

  /** @internal */
  line(row: number): Row {
    return (row < 0 ? this.scrollback[this.scrollback.length + row] : this.lines[row]) ?? Row.BLANK;
  }
}

/** A screen from the history. Its scrollback is what scrolled away since the frame before. */
export class Frame extends Screen {
  /** When it was drawn, in milliseconds since the terminal's first `spawn`. */
  readonly time: number;
  /** True for a half-erased or half-drawn state in the middle of a redraw. */
  readonly partial: boolean;

  /** @internal */
  constructor(content: ScreenContent | ScreenOutline, time: number, partial: boolean) {
    super(content);
    this.time = time;
    this.partial = partial;
  }
}
