import type { Display } from './emulator.js';

/**
 * Calls `listener` at each peak, the moment just before the screen loses what was drawn on it. That is once for each
 * redraw, and never in its half-erased states. The same output gives the same calls however it is split into chunks.
 * Returns a function that stops watching.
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
      // The length of a run of text is unknown when it starts, so any content in the rest of the row counts as at risk.
      const wraps = end > cells.cols;
      if (wraps ? destroys : !continues && cells.hasContent(top, start, cells.cols)) peak();
    },
    cue: (cue) => cue === 'beginUpdate' && peak(),
  });
}
