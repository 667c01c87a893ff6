import { type BufferLine, bufferLine, type Core, intercept } from './internals.js';
import { copyCells } from './lines.js';

/**
 * Keeps the alternate screen's cells while the normal screen shows, as xterm does. Only entering by mode 1049 and
 * leaving by mode 1047 clear them, where xterm.js always does.
 */
export function keepAlternateScreen(core: Core): void {
  const service = core._bufferService;
  let kept: BufferLine[] = [];
  intercept(core, 'resetModePrivate', (original, list) => {
    const { buffer, rows } = service;
    const mode = list.params[0];
    if (buffer === service.buffers.alt && (mode === 47 || mode === 1047 || mode === 1049))
      kept = Array.from({ length: mode === 1047 ? 0 : rows }, (_, y) => bufferLine(buffer, y) as BufferLine);
    return original(list);
  });
  intercept(core, 'setModePrivate', (original, list) => {
    const before = service.buffer;
    original(list);
    const { buffer, rows, cols } = service;
    if (buffer === before || list.params[0] === 1049) return true;
    for (let y = 0; y < rows; y++) {
      const line = buffer.getBlankLine(undefined, kept[y]?.isWrapped);
      const old = kept[y];
      if (old) copyCells(old, 0, line, 0, Math.min(old.length, cols));
      buffer.lines.set(y, line);
    }
    return true;
  });
  intercept(core, 'fullReset', (original, list) => {
    kept = [];
    return original(list);
  });
}
