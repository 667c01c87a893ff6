import { isMultiplexer, type Profile } from '../profiles.js';
import { type BufferLine, type Core, intercept } from './internals.js';

/** What makes rows move up. */
export type Scroller = 'lineFeed' | 'scrollUp' | 'deleteLines';

/** Decides which of the rows that scroll away go to the scrollback, and makes xterm.js act on that. */
export class Scrollback {
  readonly #core: Core;
  readonly #profile: Profile;
  readonly #scroll: Core['_bufferService']['scroll'];

  constructor(core: Core, profile: Profile) {
    const service = core._bufferService;
    this.#core = core;
    this.#profile = profile;
    this.#scroll = service.scroll.bind(service);
    if (profile.regionScrollSaves === false || isMultiplexer(profile)) this.#steerLineFeeds();
    for (const method of ['scrollUp', 'deleteLines'] as const) {
      intercept(core, method, (original, list) => {
        const { buffer } = service;
        const top = method === 'scrollUp' ? buffer.scrollTop : buffer.y;
        if (!this.takes(method, top)) return original(list);
        this.scrollAway(top, buffer.scrollBottom, list.params[0] || 1);
        return true;
      });
    }
  }

  /** True if the rows that leave at row `top` scroll away, and false if they are deleted. */
  takes(by: Scroller, top: number): boolean {
    const { buffer, buffers, rows } = this.#core._bufferService;
    const { regionScrollSaves, dialect } = this.#profile;
    if (buffer === buffers.alt) return top === 0 && by !== 'deleteLines';
    if (!regionScrollSaves) return by === 'lineFeed' && top === 0 && buffer.scrollBottom === rows - 1;
    if (by === 'scrollUp' && regionScrollSaves === 'except-scroll-up') return false;
    if (by === 'deleteLines' && dialect !== 'gnu-screen' && dialect !== 'libvterm') return false;
    return top === 0 || (top === buffer.scrollTop && isMultiplexer(this.#profile));
  }

  /** Scrolls the rows from `top` to `bottom` up, and puts those that leave into the scrollback. */
  scrollAway(top: number, bottom: number, count: number, isWrapped = false): void {
    const { buffer } = this.#core._bufferService;
    const { scrollTop, scrollBottom, lines } = buffer;
    Object.assign(buffer, { scrollTop: 0, scrollBottom: bottom });
    for (let left = Math.min(count, bottom - top + 1); left > 0; left--) {
      // xterm.js only keeps the screen's first row, so the row that leaves is moved there.
      const leaving = lines.get(buffer.ybase + top) as BufferLine;
      lines.shiftElements(buffer.ybase, top, 1);
      lines.set(buffer.ybase, leaving);
      this.#scroll(this.#core._inputHandler._eraseAttrData(), isWrapped);
    }
    Object.assign(buffer, { scrollTop, scrollBottom });
  }

  #steerLineFeeds(): void {
    const service = this.#core._bufferService;
    service.scroll = (attributes, isWrapped) => {
      const { buffer } = service;
      const { scrollTop, scrollBottom, ybase, lines } = buffer;
      if (this.takes('lineFeed', scrollTop)) return this.scrollAway(scrollTop, scrollBottom, 1, isWrapped);
      lines.shiftElements(ybase + scrollTop + 1, scrollBottom - scrollTop, -1);
      lines.set(ybase + scrollBottom, buffer.getBlankLine(attributes, isWrapped));
    };
  }
}
