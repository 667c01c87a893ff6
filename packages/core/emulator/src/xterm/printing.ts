import type { CellChange, ChangeListener } from '../change.js';
import type { Profile } from '../profiles.js';
import { charPropertiesOf, JOINS, widthOf } from '../widths.js';
import { bufferLine, type Core, HAS_EXTENDED, hasContent, intercept, WIDTH_SHIFT } from './internals.js';
import { widthAt } from './lines.js';
import { NO_GLYPH } from './packed-cells.js';

const CAUSE = 'text printed over it';

/**
 * A fast path for ASCII text. Returns false, having written nothing, if a wide character, an extended style or a
 * character set means that xterm.js has to print the text.
 */
function printAscii(core: Core, cells: Uint32Array, data: Uint32Array, start: number, end: number): boolean {
  const { buffer, cols } = core._bufferService;
  const { fg, bg } = core._inputHandler._curAttrData;
  const next = buffer.x + end - start;
  if (bg & HAS_EXTENDED || core._charsetService.charset) return false;
  if (buffer.x > 0 && (cells[buffer.x * 3 - 3] as number) >> WIDTH_SHIFT === 2) return false;
  if (next < cols && (cells[next * 3] as number) >> WIDTH_SHIFT === 0) return false;
  for (let at = start, index = buffer.x * 3; at < end; at++, index += 3) {
    cells[index] = (data[at] as number) | (1 << WIDTH_SHIFT);
    cells[index + 1] = fg;
    cells[index + 2] = bg;
  }
  buffer.x = next;
  return true;
}

/**
 * Prints a run of ASCII that fits on its row, in one pass and without describing it first. Returns false, having written
 * nothing, for any other run. This is what most of a log consists of.
 */
function printQuickly(core: Core, listener: ChangeListener, data: Uint32Array, start: number, end: number): boolean {
  const { buffer, cols } = core._bufferService;
  const { x, y } = buffer;
  if (x + end - start > cols || core.coreService.modes.insertMode) return false;
  for (let at = start; at < end; at++) if ((data[at] as number) >= 0x7f) return false;
  const line = bufferLine(buffer, y);
  const destroys = hasContent(line, x, x + end - start);
  if (!line || !printAscii(core, line._data, data, start, end)) return false;
  listener.printedQuickly(y, destroys);
  return true;
}

/**
 * Replaces xterm.js's `print`. Each run of text is split into pieces whose cells are known in advance, so that the
 * observer can be told of each piece before and after it is printed.
 */
export function interceptPrinting(core: Core, observer: ChangeListener, profile: Profile): void {
  const charProperties = charPropertiesOf(profile);
  const input = core._inputHandler;
  const service = core._bufferService;
  const original = input.print.bind(input);
  /** True at the start of a repeat (`ESC[b`). A repeat is an escape sequence, so its text starts a new run. */
  let repeating = false;

  const announce = (width: number, bottom: number, destroys: boolean): CellChange => {
    const { x, y } = service.buffer;
    const continues = input._parser.precedingJoinState !== 0 && !repeating;
    repeating = false;
    const change: CellChange = {
      kind: 'print',
      cause: CAUSE,
      top: y,
      start: x,
      bottom,
      end: x + width,
      count: 0,
      destroys,
      continues,
      away: false,
    };
    observer.before(change);
    return change;
  };

  /**
   * Prints the characters that fit on the row without wrapping or joining. Returns the index of the first one left
   * over.
   */
  const printFitting = (data: Uint32Array, start: number, end: number): number => {
    const { buffer, cols } = service;
    const { x, y } = buffer;
    let stop = start;
    for (const limit = Math.min(end, start + cols - x); stop < limit && (data[stop] as number) < 0x7f; ) stop++;
    const ascii = stop > start;
    let width = stop - start;
    for (let state = input._parser.precedingJoinState; !ascii && stop < end; stop++) {
      state = charProperties(data[stop] as number, state);
      if (state & JOINS || x + width + widthOf(state) > cols) break;
      width += widthOf(state);
    }
    if (stop === start) return stop;
    const line = bufferLine(buffer, y);
    const change = announce(width, y, hasContent(line, x, x + width));
    if (ascii && line && printAscii(core, line._data, data, start, stop))
      input._parser.precedingJoinState = charProperties(data[stop - 1] as number, 0);
    else original(data, start, stop);
    observer.after(change);
    return stop;
  };

  /** Prints one character that wraps, joins the character before it, or is printed in insert mode. */
  const printOne = (data: Uint32Array, at: number): void => {
    const { buffer, cols, rows } = service;
    const { x, y } = buffer;
    const preceding = input._parser.precedingJoinState;
    const properties = charProperties(data[at] as number, preceding);
    const width = widthOf(properties);
    const joins = (properties & JOINS) !== 0;
    // A combining mark with no character before it is dropped, or it would take a column of its own.
    if (joins && (x === 0 || bufferLine(buffer, y)?._data[x * 3 - 3] === NO_GLYPH)) return;
    const overflows = x + width - (joins ? widthOf(preceding) : 0) > cols;
    const wraps = overflows && core.coreService.decPrivateModes.wraparound;
    const bottom = wraps && y !== buffer.scrollBottom ? Math.min(y + 1, rows - 1) : y;
    const destroys =
      hasContent(bufferLine(buffer, y), overflows && !wraps ? cols - 1 : x, x + width) ||
      (bottom > y && hasContent(bufferLine(buffer, bottom), 0, width));
    const change = announce(width, bottom, destroys);
    original(data, at, at + 1);
    const dropped = overflows && !wraps && width === 2;
    const onSpill =
      buffer.x > 1 && (bufferLine(buffer, buffer.y)?._data[buffer.x * 3 - 3] as number) >> WIDTH_SHIFT === 0;
    const filled = dropped ? 0 : Math.max(width, onSpill ? 2 : 1);
    const inserted = core.coreService.modes.insertMode && !joins ? filled : 0;
    observer.after(change, { start: Math.max(0, buffer.x - filled), inserted });
  };

  /** Where the latest print left the cursor. */
  let endX = 0;
  let endY = 0;

  /** After the cursor has moved, xterm gives a combining mark to the character under it, and not to the one before. */
  const printMarkAtCursor = (data: Uint32Array, at: number): boolean => {
    const { buffer } = service;
    const { x, y } = buffer;
    if (profile.dialect !== 'xterm' || input._parser.precedingJoinState !== 0) return false;
    if ((x === endX && y === endY) || x >= service.cols) return false;
    if (!(charProperties(data[at] as number, 0) & JOINS)) return false;
    const line = bufferLine(buffer, y);
    buffer.x += line && widthAt(line, x) === 2 ? 2 : 1;
    printOne(data, at);
    buffer.x = x;
    input._parser.precedingJoinState = 0;
    return true;
  };

  input.print = (data, start, end) => {
    if (!observer.needsPrints && end > start && printQuickly(core, observer, data, start, end)) {
      input._parser.precedingJoinState = charProperties(data[end - 1] as number, 0);
      endX = service.buffer.x;
      endY = service.buffer.y;
      return;
    }
    let at = start;
    while (at < end && (data[at] as number) >= 0x7f && printMarkAtCursor(data, at)) at++;
    if (at === end) return;
    while (at < end) {
      const stop = core.coreService.modes.insertMode ? at : printFitting(data, at, end);
      if (stop > at) at = stop;
      else printOne(data, at++);
    }
    endX = service.buffer.x;
    endY = service.buffer.y;
  };
  intercept(core, 'repeatPrecedingCharacter', (repeat, list) => {
    repeating = true;
    repeat(list);
    repeating = false;
    return true;
  });
}
