import { Row } from '#screen';
import type { Emulator } from '../emulator.js';
import type { Xterm } from '../xterm/terminal.js';
import { type Destruction, watchDestruction } from './destruction.js';
import { type Flicker, FlickerLog } from './flicker.js';
import { Mirror } from './mirror.js';
import { type Moment, type MomentKind, positionOf } from './moment.js';

/** Long scrolling gets a still this often, so that searches need not start over from the last frame. */
const ROWS_PER_STILL = 256;
const SCREEN_SWITCHES = [47, 1047, 1049];
const SYNCHRONIZED = 2026;
const NO_STROKES: readonly number[] = [];

/**
 * Takes a frame just before output destroys something. Programs draw in reading order, so a frame is complete when the
 * destruction goes back over what was just drawn, and partial when it only carries on ahead.
 */
export class FrameRecorder {
  readonly moments: Moment[] = [];
  /** Every row that left by the top of the screen. */
  readonly scrolled: Row[] = [];
  /** The rows that fell off the end of the scrollback, and that nothing has erased. */
  forgotten: Row[] = [];
  /** The event being replayed. */
  event = 0;
  offset = 0;
  now = 0;

  readonly #emulator: Emulator;
  readonly #xterm: Xterm;
  readonly #mirror: Mirror;
  readonly #flicker = new FlickerLog();
  /** The latest moment that is not a `read`. */
  #last: Moment | undefined;
  #changed = false;
  #changedAt = 0;
  /** The furthest position printed since the last complete frame. */
  #drawnTo = -1;
  #pen = -1;
  #printLine = 0;
  #strokes: number[] = [];
  #scrollBottom = 0;

  constructor(emulator: Emulator) {
    const { xterm } = emulator;
    this.#emulator = emulator;
    this.#xterm = xterm;
    this.#mirror = new Mirror(xterm);
    watchDestruction(xterm, (destruction) => this.#destroy(destruction));
    xterm.aroundPrint({ before: () => this.#beforePrint(), after: () => this.#afterPrint() });
    // A task list draws a row, parks the cursor below, and comes back up for the next.
    for (const final of 'AF') xterm.onCsi({ final }, () => this.#beforeMovingUp());
    xterm.beforeLineFeed(() => this.#beforeLineFeed());
    xterm.beforeScroll((wrapped) => this.#beforeScroll(wrapped));
    xterm.onCsi({ prefix: '?', final: 'h' }, (modes) => this.#beforeModes(modes, 'h'));
    xterm.onCsi({ prefix: '?', final: 'l' }, (modes) => this.#beforeModes(modes, 'l'));
    xterm.onCsi({ final: 'J' }, ([part]) => part === 3 && !xterm.alternate && this.#wipeScrollback('ESC[3J'));
    xterm.onEsc({ intermediates: '#', final: '8' }, () => this.replaceScreen('ESC#8'));
    xterm.onEsc({ final: 'c' }, () => {
      this.#destroy({ first: 0, start: 0, last: xterm.rows - 1, end: xterm.cols, erases: true, cause: 'ESC c' });
      this.#wipeScrollback('ESC c');
      this.#change(0, Infinity);
    });
  }

  /** Call before something that may change every row. */
  replaceScreen(cause: string): void {
    this.#capture('complete', cause);
    this.#change(0, Infinity);
  }

  /** Ends what was drawn so far with a complete frame, even inside a synchronized update. */
  finish(): void {
    this.#changed ||= this.#last?.kind !== 'complete';
    this.#take('complete', '');
  }

  still(): void {
    const changed = this.#changed;
    this.#keep(this.#snapshot('still'));
    this.#changed = changed;
  }

  endRead(): void {
    if (!this.#xterm.synchronized) this.moments.push(this.#snapshot('read'));
  }

  /** The present state, unless it is in the middle of a synchronized update. */
  present(): Moment | undefined {
    return this.#xterm.synchronized ? undefined : this.#snapshot('complete');
  }

  flickers(includeUnfinished: boolean): readonly Flicker[] {
    return includeUnfinished ? this.#flicker.all(this.#lineAt) : this.#flicker.found;
  }

  #snapshot(kind: MomentKind): Moment {
    const { cursor, title, modes } = this.#emulator;
    return {
      kind,
      cols: this.#xterm.cols,
      lines: this.#mirror.lines(),
      top: this.scrolled.length,
      cursor,
      title,
      modes,
      time: this.#changedAt,
      index: this.moments.length,
      event: this.event,
      offset: this.offset,
      strokes: kind === 'read' ? NO_STROKES : this.#strokes.slice(),
      scrollBottom: this.#scrollBottom,
      cause: '',
      until: this.now,
    };
  }

  readonly #lineAt = (line: number): Row =>
    this.scrolled[line] ?? this.#mirror.lines()[line - this.scrolled.length] ?? Row.BLANK;

  #positionOf(y: number, x: number): number {
    return positionOf(this.scrolled.length + y, x);
  }

  #kindAt(position: number): MomentKind {
    return position < this.#drawnTo ? 'complete' : 'partial';
  }

  #capture(kind: MomentKind, cause: string, endsRedraw = true): void {
    if (!this.#xterm.synchronized) this.#take(kind, cause, endsRedraw);
  }

  #take(kind: MomentKind, cause: string, endsRedraw = true): void {
    if (this.#changed || (kind === 'complete' && this.#last?.kind === 'partial')) this.#keep(this.#snapshot(kind));
    if (this.#last) {
      this.#last.cause = cause;
      this.#last.until = this.now;
    }
    if (kind !== 'complete') return;
    this.#drawnTo = -1;
    if (endsRedraw) this.#flicker.endRedraw(this.#lineAt);
  }

  #keep(moment: Moment): void {
    this.moments.push(moment);
    this.#last = moment;
    this.#changed = false;
    this.#strokes.length = 0;
  }

  #change(first: number, last: number): void {
    this.#mirror.touch(first, last);
    this.#changed = true;
    this.#changedAt = this.now;
  }

  #destroy({ first, start, last, end, erases, cause }: Destruction): void {
    const xterm = this.#xterm;
    let captured = false;
    for (let y = first; y <= last; y++) {
      if (!xterm.hasContent(y, y === first ? start : 0, y === last ? end : xterm.cols) && !xterm.isWrapped(y)) continue;
      if (!captured) this.#capture(this.#kindAt(this.#positionOf(first, start)), cause);
      captured = true;
      const old = erases && !xterm.synchronized ? this.#mirror.lines()[y] : undefined;
      if (old && old.end > (y === first ? start : 0)) {
        const flicker = { time: this.now, event: this.event, row: y, text: old.text, cause };
        this.#flicker.erased(this.scrolled.length + y, old, flicker);
      }
    }
    // Erasing blanks can still paint a background.
    if (captured || xterm.pen.bg !== 'default') this.#change(first, last);
    else this.#mirror.touch(first, last);
  }

  #beforePrint(): void {
    const { x, y } = this.#xterm.position;
    const position = this.#positionOf(y, x);
    this.#printLine = this.scrolled.length + y;
    // Text that carries on is one stroke, however the reads split it.
    const carriesOn = position === this.#pen;
    if (!carriesOn) {
      const overwrites = this.#xterm.hasContent(y, x, this.#xterm.cols);
      // Going back to fill in blanks is still the same redraw.
      if (overwrites || position < this.#drawnTo)
        this.#capture(this.#kindAt(position), 'text printed over it', overwrites);
    }
    if (!carriesOn || this.#strokes.length === 0) this.#strokes.push(position, position);
    this.#change(y, y);
  }

  #afterPrint(): void {
    const { x, y } = this.#xterm.position;
    const first = this.#printLine - this.scrolled.length;
    this.#change(first, y);
    this.#pen = this.#positionOf(y, x);
    this.#strokes[this.#strokes.length - 1] = this.#pen;
    if (this.#pen > this.#drawnTo) this.#drawnTo = this.#pen;
  }

  #beforeMovingUp(): void {
    const { x, y } = this.#xterm.position;
    if (this.#drawnTo >= 0) this.#drawnTo = Math.max(this.#drawnTo, this.#positionOf(y, x));
  }

  /** A line feed cuts the soft wrap of the row that it enters. */
  #beforeLineFeed(): void {
    const { y, scrollBottom } = this.#xterm.position;
    if (y === scrollBottom || y + 1 >= this.#xterm.rows || !this.#xterm.isWrapped(y + 1)) return;
    this.#capture(this.#kindAt(this.#positionOf(y + 1, 0)), 'a line feed');
    this.#change(y + 1, y + 1);
  }

  #beforeScroll(wrapped: boolean): void {
    const xterm = this.#xterm;
    const { scrollTop, scrollBottom } = xterm.position;
    if (wrapped) {
      this.#change(this.#printLine - this.scrolled.length, scrollBottom);
      this.#strokes[this.#strokes.length - 1] = this.#positionOf(scrollBottom, xterm.cols);
    }
    if (scrollTop > 0) {
      this.#capture('partial', 'scrolling');
      this.#drawnTo = Math.min(this.#drawnTo, this.#positionOf(scrollBottom, 0));
      this.#pen = -1;
      if (wrapped) this.#strokes.push(this.#positionOf(scrollBottom, 0), 0);
      this.#change(scrollTop, scrollBottom);
      return;
    }
    this.#scrollBottom = scrollBottom;
    const due = this.scrolled.length - (this.#last?.top ?? 0) >= ROWS_PER_STILL;
    if (due && !wrapped && !xterm.synchronized) this.still();
    if (xterm.scrollbackIsFull && !xterm.alternate) pushShared(this.forgotten, xterm.row(-xterm.scrollbackLength));
    pushShared(this.scrolled, this.#mirror.scroll(scrollBottom));
    this.#change(scrollBottom, scrollBottom);
  }

  #beforeModes(modes: readonly number[], final: 'h' | 'l'): void {
    if (modes.includes(SYNCHRONIZED)) {
      if (final === 'h') this.#capture(this.#kindAt(0), 'a synchronized update');
      else if (this.#xterm.synchronized && this.#changed) this.#take('complete', '');
    }
    const switched = modes.find((mode) => SCREEN_SWITCHES.includes(mode));
    if (switched) this.replaceScreen(`ESC[?${switched}${final}`);
  }

  #wipeScrollback(cause: string): void {
    this.forgotten = [];
    this.#flicker.wiped({ time: this.now, event: this.event, row: null, text: '', cause });
  }
}

/** A flood of equal lines then costs a pointer each. */
function pushShared(rows: Row[], row: Row): void {
  const last = rows[rows.length - 1];
  rows.push(last?.equals(row) ? last : row);
}
