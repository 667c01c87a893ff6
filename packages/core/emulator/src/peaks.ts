import type { Display } from './emulator.js';

/**
 * Calls back whenever the screen is about to lose what was drawn on it: once for each redraw, and not in its half-erased
 * states. The same output gives the same calls however it is split. Gives the function that stops it.
 */
export function watchPeaks(display: Display, listener: () => void): () => void {
  const { cells } = display;
  let prints = display.prints;
  const peak = (): void => {
    if (cells.synchronized || display.prints === prints) return;
    prints = display.prints;
    listener();
  };
  return display.observe({
    before({ kind, top, start, end, destroys, continues }) {
      if (kind !== 'print') {
        if (destroys) peak();
        return;
      }
      // How far a run will reach is not known when it starts.
      const wraps = end > cells.cols;
      if (wraps ? destroys : !continues && cells.hasContent(top, start, cells.cols)) peak();
    },
    cue: (cue) => cue === 'beginUpdate' && peak(),
  });
}
