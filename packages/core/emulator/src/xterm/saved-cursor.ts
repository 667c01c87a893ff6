import { type Core, intercept, type Pen, type ScreenBuffer } from './internals.js';

interface SavedCursor extends Pick<Pen, 'fg' | 'bg'> {
  readonly x: number;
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

  constructor(core: Core) {
    this.#core = core;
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

  #save(): true {
    const { _bufferService: service, _inputHandler: input, _charsetService: sets, coreService } = this.#core;
    const { x, y } = service.buffer;
    const { fg, bg, extended } = input._curAttrData;
    this.#saved.set(service.buffer, {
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
    const { x, y, origin, fg, bg, extended, sets } = this.#saved.get(service.buffer) ?? HOME;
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
