import { type CharProperties, JOINS, widthOf } from '../../widths.js';
import type { Columns, MarginState } from './margins.js';
import type { Sliding } from './sliding.js';

/** Makes text wrap from the right margin to the left one. Each character is put in place, and then printed as usual. */
export function printBetweenMargins(state: MarginState, sliding: Sliding, charProperties: CharProperties): void {
  const { _inputHandler: input, _bufferService: service, coreService } = state.core;
  const print = input.print;

  const printOne = (data: Uint32Array, at: number, columns: Columns): void => {
    const { buffer, cols } = service;
    const { modes, decPrivateModes } = coreService;
    const properties = charProperties(data[at] as number, input._parser.precedingJoinState);
    const width = properties & JOINS ? 0 : widthOf(properties);
    let end = Math.min(buffer.x, cols - 1) <= columns.right ? columns.right + 1 : cols;
    if (state.isWrapPending) buffer.x = end;
    if (buffer.x + width > end && decPrivateModes.wraparound) {
      buffer.x = end - 1;
      sliding.index(columns);
      buffer.x = columns.left;
      end = columns.right + 1;
    } else if (buffer.x + width > end) buffer.x = end - width;
    const { insertMode } = modes;
    if (insertMode && width > 0 && buffer.x >= columns.left && buffer.x <= columns.right)
      sliding.shift('insert mode', [buffer.y, buffer.y], buffer.x, width, columns);
    modes.insertMode = false;
    state.isInserting = insertMode;
    print(data, at, at + 1);
    state.isInserting = false;
    modes.insertMode = insertMode;
    state.isWrapPending = buffer.x >= end && end < cols;
    if (state.isWrapPending) buffer.x = end - 1;
  };

  input.print = (data, start, end) => {
    const { columns } = state;
    if (!columns) return print(data, start, end);
    for (let at = start; at < end; at++) printOne(data, at, columns);
  };
}
