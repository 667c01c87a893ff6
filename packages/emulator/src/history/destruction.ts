import type { Xterm } from '../xterm/terminal.js';

/** Cells that a sequence is about to erase or move: from a column of the first row to one of the last. */
export interface Destruction {
  readonly first: number;
  readonly start: number;
  readonly last: number;
  readonly end: number;
  readonly erases: boolean;
  readonly cause: string;
}

/** Reports each escape sequence that changes part of the screen, before it does. */
export function watchDestruction(xterm: Xterm, report: (destruction: Destruction) => void): void {
  type Extent = readonly [first: number, start: number, last: number, end: number];
  const on = (sequence: string, erases: boolean, extent: (param: number) => Extent | undefined): void => {
    const [, prefix = '', intermediates = '', final = ''] = /^(\??)(.?)(.)$/.exec(sequence) ?? [];
    const causes = [0, 1, 2].map((param) => `ESC[${prefix}${param || ''}${intermediates}${final}`);
    xterm.onCsi({ prefix, intermediates, final }, ([param = 0]) => {
      const cells = extent(param);
      if (!cells) return;
      const cause = causes[param] ?? `ESC[${prefix}${param}${intermediates}${final}`;
      report({ first: cells[0], start: cells[1], last: cells[2], end: cells[3], erases, cause });
    });
  };
  const region = (first = xterm.position.scrollTop): Extent => [first, 0, xterm.position.scrollBottom, xterm.cols];
  const erased = (part: number, first: number, last: number): Extent | undefined => {
    const { x, y } = xterm.position;
    if (part === 0) return [y, x, last, xterm.cols];
    if (part === 1) return [first, 0, y, x + 1];
    return part === 2 ? [first, 0, last, xterm.cols] : undefined;
  };
  const fromCursor = (count: number): Extent => {
    const { x, y } = xterm.position;
    const start = Math.min(x, xterm.cols - 1);
    return [y, start, y, start + count];
  };

  for (const prefix of ['', '?']) {
    on(`${prefix}J`, true, (part) => erased(part, 0, xterm.rows - 1));
    on(`${prefix}K`, true, (part) => erased(part, xterm.position.y, xterm.position.y));
  }
  on('X', true, (count) => fromCursor(count || 1));
  for (const final of '@P') on(final, false, () => fromCursor(xterm.cols));
  for (const final of 'LM') on(final, false, () => region(Math.min(xterm.position.y, xterm.position.scrollBottom)));
  for (const sequence of ['S', 'T', ' @', ' A', "'}", "'~"]) on(sequence, false, () => region());
  xterm.onEsc({ final: 'M' }, () => {
    const { y, scrollTop, scrollBottom } = xterm.position;
    if (y === scrollTop)
      report({ first: y, start: 0, last: scrollBottom, end: xterm.cols, erases: false, cause: 'ESC M' });
  });
}
