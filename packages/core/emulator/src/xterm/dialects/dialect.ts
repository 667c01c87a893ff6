import type { CellChange, Printed } from '../../change.js';
import type { ChangeHooks } from '../change-hooks.js';
import { type BufferLine, bufferLine, type Core, intercept, type SequenceMethod } from '../internals.js';
import type { ResizeRules } from '../resize/page.js';

/**
 * The details in which one real terminal draws and resizes differently from xterm.js. `npm run conformance` holds each
 * dialect to its terminal.
 */
export interface Dialect extends ResizeRules {
  /** How many rows a clear moves to the scrollback, where the profile has `clearSavesScreen`. */
  rowsToSave?(): number;
  before(change: CellChange): void;
  after(change: CellChange, printed?: Printed): void;
}

export const lineAt = (core: Core, y: number): BufferLine => bufferLine(core._bufferService.buffer, y) as BufferLine;

/** True if a print has just made the text go on in a new row. */
export function hasWrapped({ kind, end }: CellChange, printed: Printed | undefined, core: Core): boolean {
  const { cols } = core._bufferService;
  return kind === 'print' && end > cols && printed?.start === 0 && core.coreService.decPrivateModes.wraparound;
}

/** Returns the rows that a scroll has just brought in. xterm.js reuses old rows for them, so notes on those must go. */
export function rowsScrolledIn({ kind, top, bottom, count }: CellChange, core: Core): BufferLine[] {
  const first = count > 0 ? bottom - count + 1 : top;
  return kind === 'scroll' ? Array.from({ length: Math.abs(count) }, (_, index) => lineAt(core, first + index)) : [];
}

/** Makes some sequences leave the cursor's column as it is, even while a wrap is pending. */
export function keepColumn(core: Core, methods: readonly SequenceMethod[]): void {
  for (const method of methods) {
    intercept(core, method, (original, list, protect) => {
      const { x } = core._bufferService.buffer;
      original(list, protect);
      core._bufferService.buffer.x = x;
      return true;
    });
  }
}

/** Makes a move to the left start from past the last column while a wrap is pending, and not from that column. */
export function moveLeftFromPendingWrap(core: Core): void {
  for (const method of ['backspace', 'cursorBackward'] as const) {
    intercept(core, method, (original, list) => {
      const { buffer, cols } = core._bufferService;
      const wasPending = buffer.x === cols;
      original(list);
      if (wasPending) buffer.x = Math.max(0, cols - (list?.params[0] || 1));
      return true;
    });
  }
}

/** Makes a backspace in the first column go to the end of the row above, where `goesUp` allows it. */
export function backspaceAcrossRows(core: Core, goesUp: (above: BufferLine) => boolean): void {
  intercept(core, 'backspace', (original, list) => {
    const { buffer, cols } = core._bufferService;
    if (buffer.x > 0 || buffer.y === 0 || !goesUp(lineAt(core, buffer.y - 1))) return original(list);
    Object.assign(buffer, { x: cols - 1, y: buffer.y - 1 });
    return true;
  });
}

/** Makes an erasure from the cursor take the row's last character too while a wrap is pending. The wrap stays pending. */
export function eraseLastCellWhileWrapIsPending(core: Core): void {
  const methods = ['eraseInLine', 'eraseInDisplay'] as const;
  for (const method of methods) {
    intercept(core, method, (original, list, protect) => {
      core._inputHandler._restrictCursor();
      return original(list, protect);
    });
  }
  keepColumn(core, methods);
}

/** Makes `ESC[3J` wipe the scrollback even while the alternate screen shows. */
export function wipeCoveredScrollback(core: Core, hooks: ChangeHooks): void {
  intercept(core, 'eraseInDisplay', (original, list, protect) => {
    const { buffer, buffers } = core._bufferService;
    if (list.params[0] !== 3 || buffer === buffers.normal) return original(list, protect);
    return hooks.wipe('ESC[3J', () => {
      buffers.normal.lines.trimStart(buffers.normal.ybase);
      Object.assign(buffers.normal, { ybase: 0, ydisp: 0 });
    });
  });
}
