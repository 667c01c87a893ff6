import { refuseAsText } from '#values';
import type { Rect } from './geometry/shape.js';
import { type Cell, joinLines, Row } from './row.js';
import type { ChangedColors } from './theme.js';

/** The shape of the cursor. */
export type CursorStyle = 'block' | 'underline' | 'bar';

/** The cursor's position, counted from zero, and its appearance. */
export interface Cursor {
  readonly row: number;
  readonly col: number;
  readonly visible: boolean;
  readonly style: CursorStyle;
}

/**
 * The mouse events that the program asked for: presses only (`x10`), presses and releases (`click`), drags too
 * (`drag`), or every move (`any`).
 */
export type MouseTracking = 'none' | 'x10' | 'click' | 'drag' | 'any';

/** The format in which mouse events are sent to the program. */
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
  /** The active flags of the kitty keyboard protocol, or 0 if it is off. */
  readonly kittyKeyboard: number;
  /** The level of xterm's modifyOtherKeys, or 0 if it is off. */
  readonly modifyOtherKeys: number;
  /** True if the kernel echoes input. Null on systems where termios cannot be read. */
  readonly echo: boolean | null;
  /**
   * True if the kernel passes keys on without waiting for a whole line. Null on systems where termios cannot be read.
   */
  readonly raw: boolean | null;
}

/** An image as a program sent it. */
export interface SentImage {
  readonly protocol: 'sixel' | 'kitty' | 'iterm2';
  readonly format: 'sixel' | 'rgb' | 'rgba' | 'png' | 'jpeg' | 'gif' | 'tiff';
  readonly width: number;
  readonly height: number;
  readonly bytes: Uint8Array;
  /** A hash of the image's format, width and bytes, for comparing images cheaply. */
  readonly digest: string;
}

/** An image placed on a screen. */
export interface Picture {
  readonly image: SentImage;
  /** The part of the image that is drawn, in pixels. */
  readonly crop: Rect;
  /**
   * The rectangle to which the cropped image is scaled, in cells, which may be fractional. It may reach past the
   * screen.
   */
  readonly box: { readonly row: number; readonly col: number; readonly rows: number; readonly cols: number };
  /** The cells in which the image is visible. */
  readonly spans: readonly { readonly row: number; readonly start: number; readonly end: number }[];
  /** The stacking order. Higher layers cover lower ones, and text is just below layer 0. */
  readonly layer: number;
}

/**
 * What a screen shows apart from its cells: changed colours and images. Each field is left out when it would be empty.
 */
export interface ColorsAndImages {
  readonly colors?: ChangedColors | undefined;
  /** The images, lowest layer first. */
  readonly pictures?: readonly Picture[] | undefined;
}

/** Rows of cells, with the cursor if it is visible. This is all that a snapshot or a screenshot holds. */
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

/** A screen's content without its rows, for a subclass that supplies `lines` and `scrollback` on demand. */
export interface ScreenOutline extends Omit<ScreenContent, 'lines' | 'scrollback'> {
  readonly rows: number;
}

/** What the terminal showed at one moment. A screen is immutable: later output does not change it. */
export class Screen {
  /** The width, in columns. */
  readonly cols: number;
  /** The height, in rows. */
  readonly rows: number;
  /** The cursor's position and appearance. */
  readonly cursor: Cursor;
  /** The window title that the program set. */
  readonly title: string;
  /** The terminal modes that were set at that moment. */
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
   * Returns the rows joined by `\n`, without trailing spaces or trailing empty rows. With `scrollback`, the text starts
   * with any scrollback that this screen holds: see `terminal.screen({ scrollback: true })` and `Frame`.
   */
  text(options: { scrollback?: boolean } = {}): string {
    const lines = options.scrollback ? [...this.scrollback, ...this.lines] : this.lines;
    return joinLines(lines.map((line) => line.text));
  }

  /**
   * Returns the cell at a row and column, counted from zero. Negative rows are in the scrollback, if this screen holds
   * it. Throws if there is no such cell.
   */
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

/** A screen from the history. Its scrollback holds the rows that scrolled away since the previous frame. */
export class Frame extends Screen {
  /** The time at which the frame was drawn, in milliseconds since the terminal's first `spawn`. */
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
