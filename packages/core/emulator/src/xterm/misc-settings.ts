import type { Xterm } from './terminal.js';

/** Tracks settings that are not numbered modes. Real terminals act on them, but this emulator only records them. */
export class MiscSettings {
  utf8 = true;
  eightBitControls = false;
  protectsText = false;
  hasPointerShape = false;

  constructor(xterm: Xterm) {
    const set = (values: Partial<MiscSettings>) => (): void => void Object.assign(this, values);
    xterm.onEsc({ intermediates: '%', final: '@' }, set({ utf8: false }));
    xterm.onEsc({ intermediates: '%', final: 'G' }, set({ utf8: true }));
    xterm.onEsc({ intermediates: ' ', final: 'F' }, set({ eightBitControls: false }));
    xterm.onEsc({ intermediates: ' ', final: 'G' }, set({ eightBitControls: true }));
    xterm.onCsi({ intermediates: '!', final: 'p' }, set({ protectsText: false }));
    xterm.onEsc(
      { final: 'c' },
      set({ utf8: true, eightBitControls: false, protectsText: false, hasPointerShape: false }),
    );
    xterm.onCsi({ intermediates: '"', final: 'q' }, ([protection]) => {
      this.protectsText = protection === 1;
    });
    xterm.onOsc(22, (shape) => {
      // Terminals have different names for the default pointer. `<` pops kitty's stack of shapes, and `?` is a query.
      if (!shape.startsWith('?')) this.hasPointerShape = !/^=?(?:|default|text|xterm|<.*)$/.test(shape);
    });
  }
}
