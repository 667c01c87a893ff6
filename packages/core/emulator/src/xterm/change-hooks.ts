// Hooks into xterm.js so that each change to the cells is reported to an observer, before and after it happens.
import {
  type CellChange,
  type ChangeKind,
  type ChangeListener,
  type CursorMove,
  type Observer,
  SCROLLING,
} from '../change.js';
import type { Profile } from '../profiles.js';
import { bufferLine, type Core, hasContent, intercept, type SequenceMethod, type SequenceParams } from './internals.js';
import { interceptPrinting } from './printing.js';
import type { Scrollback } from './scrollback.js';

type Extent = readonly [top: number, start: number, bottom: number, end: number];
type Description = Pick<CellChange, 'kind' | 'cause'> & Partial<Pick<CellChange, 'count' | 'continues' | 'away'>>;

const SCREEN_SWITCHES = [47, 1047, 1049];
/** The private modes that change input: cursor keys, mouse tracking, focus reporting and bracketed paste. */
const INPUT_MODES = [1, 1000, 1002, 1003, 1004, 2004];
const CURSOR_VISIBLE = 25;
const SYNCHRONIZED = 2026;

const MOVES: Readonly<Record<CursorMove, readonly SequenceMethod[]>> = {
  jump: ['cursorPosition'],
  column: ['cursorForward', 'cursorCharAbsolute', 'charPosAbsolute', 'hPositionRelative'],
  up: ['cursorUp'],
  step: [
    'cursorDown',
    'cursorBackward',
    'linePosAbsolute',
    'vPositionRelative',
    'carriageReturn',
    'backspace',
    'reverseIndex',
    'restoreCursor',
  ],
};

export class ChangeHooks {
  readonly #core: Core;
  readonly #observer: ChangeListener;

  constructor(core: Core, observer: ChangeListener, profile: Profile, scrollback: Scrollback) {
    this.#core = core;
    this.#observer = observer;
    interceptPrinting(core, observer, profile);
    this.#watchErasures();
    this.#watchShifts();
    this.#watchScrolls(scrollback);
    this.#watchWraps();
    this.#watchScreens(profile);
  }

  /** Runs `change`, such as a resize or a switch of screens, and reports it as replacing every cell. */
  replace(cause: string, change: () => void): void {
    this.#report('replace', cause, this.#everything(), 0, change);
  }

  /**
   * Starts reporting cursor moves. Only the history needs them, so they are off by default to keep a live terminal
   * fast.
   */
  watchMoves(moved: NonNullable<Observer['moved']>): void {
    for (const [move, methods] of Object.entries(MOVES)) {
      for (const method of methods) {
        intercept(this.#core, method, (original, list) => {
          const { x, y } = this.#core._bufferService.buffer;
          original(list);
          moved(move as CursorMove, y, x);
          return true;
        });
      }
    }
  }

  /** Runs `apply`, and tells the observer before and after it. */
  report(description: Description, extent: Extent, apply: () => unknown): true {
    const { kind, cause, count = 0, continues = false, away = false } = description;
    const [top, start, bottom, end] = extent;
    const destroys = kind === 'unwrap' || this.#holdsAnything(extent);
    const change = { kind, cause, top, start, bottom, end, count, destroys, continues, away };
    this.#observer.before(change);
    apply();
    this.#observer.after(change);
    return true;
  }

  #report(kind: ChangeKind, cause: string, extent: Extent, count: number, apply: () => unknown): true {
    return this.report({ kind, cause, count }, extent, apply);
  }

  #holdsAnything([top, start, bottom, end]: Extent): boolean {
    const { buffer, cols } = this.#core._bufferService;
    for (let y = top; y <= bottom; y++) {
      const line = bufferLine(buffer, y);
      const from = y === top ? start : 0;
      if (hasContent(line, from, y === bottom ? end : cols) || (line?.isWrapped && from === 0)) return true;
    }
    return false;
  }

  #everything(): Extent {
    const { cols, rows } = this.#core._bufferService;
    return [0, 0, rows - 1, cols];
  }

  /** Returns the extent from row `top` to the bottom of the scroll region. */
  #region(top = this.#core._bufferService.buffer.scrollTop, start = 0): Extent {
    const { buffer, cols } = this.#core._bufferService;
    return [top, start, buffer.scrollBottom, cols];
  }

  #cursorIsInRegion(): boolean {
    const { y, scrollTop, scrollBottom } = this.#core._bufferService.buffer;
    return y >= scrollTop && y <= scrollBottom;
  }

  #watchErasures(): void {
    const core = this.#core;
    const service = core._bufferService;
    for (const [method, final] of [
      ['eraseInDisplay', 'J'],
      ['eraseInLine', 'K'],
    ] as const) {
      intercept(core, method, (original, list, protect) => {
        core._inputHandler._restrictCursor(service.cols);
        const { x, y } = service.buffer;
        const part = list.params[0] ?? 0;
        const cause = nameOf(part, final, protect ? '?' : '');
        const apply = (): boolean => original(list, protect);
        if (part === 3 && final === 'J' && service.buffer === service.buffers.normal) return this.wipe(cause, apply);
        if (part > 2) return apply();
        const [top, bottom] = final === 'J' ? [0, service.rows - 1] : [y, y];
        const extent: Extent =
          part === 0 ? [y, x, bottom, service.cols] : part === 1 ? [top, 0, y, x + 1] : [top, 0, bottom, service.cols];
        return this.#report('erase', cause, extent, 0, apply);
      });
    }
    intercept(core, 'eraseChars', (original, list) => {
      core._inputHandler._restrictCursor();
      const { x, y } = service.buffer;
      return this.#report('erase', nameOf(list.params[0], 'X'), [y, x, y, x + countOf(list)], 0, () => original(list));
    });
  }

  wipe(cause: string, apply: () => unknown): true {
    return this.#report('wipe', cause, [0, 0, -1, 0], 0, apply);
  }

  #watchShifts(): void {
    const core = this.#core;
    const service = core._bufferService;
    for (const [method, final, sign] of [
      ['insertChars', '@', 1],
      ['deleteChars', 'P', -1],
    ] as const) {
      intercept(core, method, (original, list) => {
        core._inputHandler._restrictCursor();
        const { x, y } = service.buffer;
        return this.#report('shift', nameOf(list.params[0], final), [y, x, y, service.cols], sign * countOf(list), () =>
          original(list),
        );
      });
    }
    const columnShifts = [
      ['scrollRight', ' A', 1],
      ['scrollLeft', ' @', -1],
      ['insertColumns', "'}", 1],
      ['deleteColumns', "'~", -1],
    ] as const;
    for (const [method, final, sign] of columnShifts) {
      intercept(core, method, (original, list) => {
        if (!this.#cursorIsInRegion()) return true;
        const start = method.endsWith('Columns') ? service.buffer.x % service.cols : 0;
        return this.#report(
          'shift',
          nameOf(list.params[0], final),
          this.#region(undefined, start),
          sign * countOf(list),
          () => original(list),
        );
      });
    }
  }

  #watchScrolls(scrollback: Scrollback): void {
    const core = this.#core;
    const service = core._bufferService;
    const scroll = service.scroll.bind(service);
    service.scroll = (attributes, wrapped = false) => {
      const away = scrollback.takes('lineFeed', service.buffer.scrollTop);
      this.report({ kind: 'scroll', cause: SCROLLING, count: 1, continues: wrapped, away }, this.#region(), () =>
        scroll(attributes, wrapped),
      );
    };
    for (const [method, final, sign] of [
      ['scrollUp', 'S', 1],
      ['scrollDown', 'T', -1],
      ['deleteLines', 'M', 1],
      ['insertLines', 'L', -1],
    ] as const) {
      intercept(core, method, (original, list) => {
        const fromCursor = method.endsWith('Lines');
        if (fromCursor) core._inputHandler._restrictCursor();
        if (fromCursor && !this.#cursorIsInRegion()) return true;
        const extent = this.#region(fromCursor ? service.buffer.y : undefined);
        const count = Math.min(countOf(list), extent[2] - extent[0] + 1);
        const away = (method === 'scrollUp' || method === 'deleteLines') && scrollback.takes(method, extent[0]);
        const cause = nameOf(list.params[0], final);
        return this.report({ kind: 'scroll', cause, count: sign * count, away }, extent, () => original(list));
      });
    }
    intercept(core, 'reverseIndex', (original, list) => {
      core._inputHandler._restrictCursor();
      if (service.buffer.y !== service.buffer.scrollTop) return original(list);
      return this.#report('scroll', 'ESC M', this.#region(), -1, () => original(list));
    });
  }

  /** Reports broken soft wraps. A line feed unwraps the row that it enters, and a backspace the row that it leaves. */
  #watchWraps(): void {
    const core = this.#core;
    const service = core._bufferService;
    intercept(core, 'lineFeed', (original, list) => {
      const { buffer } = service;
      const y = buffer.y + 1;
      if (buffer.y === buffer.scrollBottom || y >= service.rows || !bufferLine(buffer, y)?.isWrapped)
        return original(list);
      return this.#report('unwrap', 'a line feed', [y, 0, y, 0], 0, () => original(list));
    });
    intercept(core, 'backspace', (original, list) => {
      const { buffer } = service;
      const goesUp = core.coreService.decPrivateModes.reverseWraparound && buffer.x === 0;
      if (!goesUp || !bufferLine(buffer, buffer.y)?.isWrapped) return original(list);
      return this.#report('unwrap', 'a backspace', [buffer.y, 0, buffer.y, 0], 0, () => original(list));
    });
  }

  #watchScreens({ missingModes }: Profile): void {
    const core = this.#core;
    intercept(core, 'screenAlignmentPattern', (original, list) =>
      this.#report('fill', 'ESC#8', this.#everything(), 0, () => original(list)),
    );
    intercept(core, 'fullReset', (original, list) => {
      this.#report('erase', 'ESC c', this.#everything(), 0, () => original(list));
      return this.wipe('ESC c', () => {});
    });
    for (const [method, final] of [
      ['setModePrivate', 'h'],
      ['resetModePrivate', 'l'],
    ] as const) {
      intercept(core, method, (original, list) => {
        // A sequence can list several modes. They are applied one at a time, so that each is reported in order.
        for (const mode of Array.from({ length: list.length }, (_, index) => list.params[index] ?? 0)) {
          if (missingModes.includes(mode)) continue;
          const apply = (): boolean => original({ params: [mode], length: 1 });
          if (mode === CURSOR_VISIBLE) this.#observer.cue(final === 'h' ? 'showCursor' : 'hideCursor');
          if (mode === SYNCHRONIZED) this.#observer.cue(final === 'h' ? 'beginUpdate' : 'endUpdate');
          if (INPUT_MODES.includes(mode)) this.#observer.cue('changeInput');
          const { buffer, buffers } = core._bufferService;
          if (SCREEN_SWITCHES.includes(mode) && (buffer === buffers.normal) === (final === 'h'))
            this.replace(`ESC[?${mode}${final}`, apply);
          else apply();
        }
        return true;
      });
    }
  }
}

const countOf = ({ params }: SequenceParams): number => params[0] || 1;
const nameOf = (param: number | undefined, final: string, prefix = ''): string => `ESC[${prefix}${param || ''}${final}`;
