import type { Profile } from '../profiles.js';
import { type Core, intercept, type Pen, type ScreenBuffer } from './internals.js';

interface SavedCursor extends Pick<Pen, 'fg' | 'bg'> {
  x: number;
  y: number;
  readonly origin: boolean;
  readonly extended: Pen['extended'] | undefined;
  readonly sets: Core['_charsetService'];
}

const HOME: SavedCursor = {
  ...{ x: 0, y: 0, origin: false, fg: 0, bg: 0, extended: undefined },
  sets: { charset: undefined, glevel: 0, _charsets: [] },
};

const copySets = ({ charset, glevel, _charsets }: SavedCursor['sets']): SavedCursor['sets'] => ({
  charset,
  glevel,
  _charsets: [..._charsets],
});

/**
 * Saves and restores each screen's cursor as the real xterm does. The saved cursor of xterm.js moves up as text
 * scrolls, and loses a pending wrap, origin mode, the underline style and the active character sets.
 */
export class SavedCursors {
  readonly #core: Core;
  /** The saved cursor of each buffer. A full reset creates new buffers, and so clears these too. */
  readonly #saved = new WeakMap<ScreenBuffer, SavedCursor>();
  readonly #dialect: Profile['dialect'];
  #isInModeChange = false;

  constructor(core: Core, dialect: Profile['dialect']) {
    this.#core = core;
    this.#dialect = dialect;
    for (const method of dialect === 'xterm' ? [] : (['setModePrivate', 'resetModePrivate'] as const)) {
      intercept(core, method, (original, list) => {
        this.#isInModeChange = true;
        original(list);
        this.#isInModeChange = false;
        return true;
      });
    }
    core._inputHandler.saveCursor = () => this.#save();
    core._inputHandler.restoreCursor = () => this.#restore();
    intercept(core, 'softReset', (original, list) => {
      this.#saved.delete(core._bufferService.buffer);
      return original(list);
    });
  }

  /**
   * Runs a resize, and moves the saved cursor along with its rewrapped text. A full-screen program relies on that when
   * it quits and restores the cursor.
   */
  trackThroughResize(resize: () => void): void {
    const { normal } = this.#core._bufferService.buffers;
    const saved = this.#saved.get(normal);
    normal.savedY = normal.ybase + (saved?.y ?? 0);
    resize();
    if (saved) saved.y = Math.max(0, normal.savedY - normal.ybase);
  }

  /** The place of a screen's saved cursor, which a resize may change. */
  of(buffer: ScreenBuffer): Pick<SavedCursor, 'x' | 'y'> | undefined {
    return this.#saved.get(buffer);
  }

  /**
   * The buffer under which the cursor is saved now. libvterm has one place for both screens. tmux and GNU screen have
   * one for mode 1049, and one for `ESC 7`.
   */
  get #place(): ScreenBuffer {
    const { buffer, buffers } = this.#core._bufferService;
    if (this.#dialect === 'xterm') return buffer;
    return this.#dialect === 'libvterm' || this.#isInModeChange ? buffers.normal : buffers.alt;
  }

  #save(): true {
    const { _bufferService: service, _inputHandler: input, _charsetService: sets, coreService } = this.#core;
    const { x, y } = service.buffer;
    const { fg, bg, extended } = input._curAttrData;
    this.#saved.set(this.#place, {
      x,
      y,
      origin: coreService.decPrivateModes.origin,
      fg,
      bg,
      extended,
      sets: copySets(sets),
    });
    return true;
  }

  #restore(): true {
    const { _bufferService: service, _inputHandler: input, _charsetService, coreService } = this.#core;
    const saved = this.#saved.get(this.#place);
    if (!saved && this.#isInModeChange && this.#dialect !== 'libvterm') return true;
    const { x, y, origin, fg, bg, extended, sets } = saved ?? HOME;
    const pen = input._curAttrData;
    // The pen keeps its current hyperlink, which is not part of the saved style.
    Object.assign(pen, { fg, bg, extended: Object.assign(pen.extended.clone(), { _ext: extended?._ext ?? 0 }) });
    pen.updateExtended();
    Object.assign(_charsetService, copySets(sets));
    coreService.decPrivateModes.origin = origin;
    Object.assign(service.buffer, { x, y });
    input._restrictCursor(x === service.cols ? x : undefined);
    return true;
  }
}
