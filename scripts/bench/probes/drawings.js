// Generates the output of two kinds of program, a progress bar and a dashboard. The text that the benchmarks search for
// comes only at the end.

function* progress(count) {
  for (let n = 0; n < count; n++) {
    yield `\r\x1b[K\x1b[32m[${'#'.repeat((n * 20) / count).padEnd(20)}]\x1b[0m ${n}/${count}`;
  }
  yield '\r\x1b[KFinished in 12 s\r\n';
}

/** Yields a full screen in true colour, and then `count` redraws that each change 400 cells. */
function* dashboard(count) {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const colour = () => `\x1b[38;2;${below(256)};${below(256)};${below(256)}m`;
  const times = (length, make) => Array.from({ length }, (_, index) => make(index)).join('');
  yield `\x1b[?1049h${times(100, (row) => `\x1b[${row + 1};1H${times(30, () => `${colour()}xxxxxxxxxx`)}`)}`;
  for (let n = 0; n < count; n++) {
    yield times(400, (index) => {
      const cell = index * 75 + below(74);
      return `\x1b[${Math.floor(cell / 300) + 1};${(cell % 300) + 1}H${colour()}${String.fromCharCode(97 + below(26))}`;
    });
  }
  yield '\x1b[m\x1b[?1049lFinished in 12 s\r\n';
}

const last = { lastText: 'Finished in', lastRegExp: /\w+ in \d+ s/ };
export const DRAWINGS = {
  progress: { cols: 80, rows: 24, redraws: progress, ...last },
  dashboard: { cols: 300, rows: 100, redraws: dashboard, ...last },
};

/**
 * Splits output into events as a pty would deliver it, about 4 kB each. The trip through a Buffer makes each a flat
 * string.
 */
export function* inReads(pieces) {
  let rest = '';
  const read = (text) => ({ time: 0, type: 'output', text: Buffer.from(text).toString() });
  for (const piece of pieces) {
    for (rest += piece; rest.length >= 4096; rest = rest.slice(4096)) yield read(rest.slice(0, 4096));
  }
  yield read(rest);
}
