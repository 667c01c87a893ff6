import type { Terminal } from '@xterm/headless';
import { type BufferLine, coreOf, type ScreenBuffer } from '../internals.js';
import type { SavedCursors } from '../saved-cursor.js';
import type { Page, ResizeRules, Size } from './page.js';

function resizeTerminal(terminal: Terminal, { cols, rows }: Size): void {
  terminal.resize(cols, rows);
  const { normal, alt } = coreOf(terminal)._bufferService.buffers;
  // The cleanup runs now because, left to its timer, it prints a warning to the user's console on a slow machine.
  for (const buffer of [normal, alt]) buffer._memoryCleanupQueue.flush();
  // An unused alternate screen keeps room for its old height, and would later get a scrollback of its own.
  if (alt.lines.length === 0) alt.lines.maxLength = rows;
}

/**
 * Lets xterm.js resize a terminal, and repairs its buffer. Rewrapping with a full scrollback can leave the screen
 * reaching past the buffer's end, and xterm.js would then throw on the next line of output.
 */
export function resizeAndRepair(terminal: Terminal, size: Size): void {
  resizeTerminal(terminal, size);
  const { rows } = size;
  const { normal } = coreOf(terminal)._bufferService.buffers;
  normal.ybase = Math.max(0, Math.min(normal.ybase, normal.lines.length - rows));
  while (normal.lines.length < rows) normal.lines.push(normal.getBlankLine());
}

function readPage(
  buffer: ScreenBuffer,
  height: number,
  { x, y }: Pick<ScreenBuffer, 'x' | 'y'>,
  rules: ResizeRules,
): Page {
  const lines = Array.from({ length: buffer.ybase + height }, (_, index) => buffer.lines.get(index) as BufferLine);
  return {
    rows: lines.map((line, index) => rules.rowOf(line, lines[index + 1])),
    cursor: { row: buffer.ybase + Math.min(y, height - 1), col: x },
  };
}

function writePage(
  buffer: ScreenBuffer,
  { rows, cursor }: Page,
  size: Size,
  scrollback: number,
  rules: ResizeRules,
): void {
  const top = rows.length - size.rows;
  const first = Math.max(0, top - scrollback);
  buffer.lines.length = 0;
  buffer.lines.maxLength = size.rows + scrollback;
  for (const [index, row] of rows.entries()) {
    if (index < first) continue;
    // A row of the scrollback may stay wider than the screen, since libvterm brings such rows back whole.
    if (index >= top || row.line.length < size.cols) row.line.resize(size.cols, buffer.getNullCell());
    row.line.isWrapped = rows[index - 1]?.continues ?? false;
    buffer.lines.push(row.line);
    rules.keep?.(row, rows[index + 1]?.line);
  }
  const place = cursor.row < top ? { x: 0, y: 0 } : { x: Math.min(cursor.col, size.cols), y: cursor.row - top };
  Object.assign(buffer, place, { ybase: top - first, ydisp: top - first, scrollTop: 0 });
}

/** Resizes a terminal by the rules of another one than xterm.js. */
export function resizeByRules(terminal: Terminal, to: Size, rules: ResizeRules, savedCursors?: SavedCursors): void {
  const service = coreOf(terminal)._bufferService;
  const { normal, alt } = service.buffers;
  const from = { cols: service.cols, rows: service.rows };
  const template = normal.getBlankLine();
  template.resize(to.cols, normal.getNullCell());
  const blankRow = () => ({ line: template.clone(), length: 0, continues: false });
  const isCovered = service.buffer === alt;
  const saved = isCovered ? savedCursors?.of(normal) : undefined;
  const pages = (isCovered ? [normal, alt] : [normal]).flatMap((buffer) => {
    const before = readPage(buffer, from.rows, (buffer === normal && saved) || buffer, rules);
    const page = rules.resize(before, {
      from,
      to,
      isAlternate: buffer === alt,
      isCovered: buffer !== service.buffer,
      blankRow,
    });
    return page ? [{ buffer, page }] : [];
  });
  // With its buffers emptied, xterm.js only takes note of the new size.
  for (const { buffer } of pages) buffer.lines.length = 0;
  resizeTerminal(terminal, to);
  const { scrollback = 0 } = terminal.options;
  for (const { buffer, page } of pages) writePage(buffer, page, to, buffer === alt ? 0 : scrollback, rules);
  if (saved && rules.movesSavedCursor) Object.assign(saved, { x: normal.x, y: normal.y });
  if (isCovered && !savedCursors) Object.assign(normal, { savedX: normal.x, savedY: normal.ybase + normal.y });
}
