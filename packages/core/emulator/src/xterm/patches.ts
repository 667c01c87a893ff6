// Fixes for bugs in xterm.js, and limits on work that it would otherwise do without bound.
import type { Terminal } from '@xterm/headless';
import { widthProvider } from '../widths.js';
import { applyConformanceFixes } from './conformance-fixes.js';
import { type Core, coreOf, intercept } from './internals.js';
import type { LinkTable } from './link-table.js';

/** The limit on a sequence's count of rows or tabs. No screen is larger, so clamping to it only saves time. */
const MAX_COUNT = 1000;
/** The largest repeat count that the real xterm accepts. */
const MAX_REPEAT = 65535;

const REPEATING = [
  'insertLines',
  'deleteLines',
  'scrollUp',
  'scrollDown',
  'cursorForwardTab',
  'cursorBackwardTab',
] as const;

function clampCounts(core: Core): void {
  for (const method of [...REPEATING, 'repeatPrecedingCharacter'] as const) {
    const limit = method === 'repeatPrecedingCharacter' ? MAX_REPEAT : MAX_COUNT;
    intercept(core, method, (original, list) => {
      list.params[0] = Math.min(list.params[0] ?? 0, limit);
      return original(list);
    });
  }
}

/** With the cursor in the last column, xterm.js's `ESC[1J` unwraps the wrong row, and on the last row it throws. */
function fixEraseAbove(core: Core): void {
  const eraseInLine = core._inputHandler.eraseInLine.bind(core._inputHandler);
  intercept(core, 'eraseInDisplay', (original, list, protect) => {
    const { buffer, cols } = core._bufferService;
    const { x } = buffer;
    if (list.params[0] !== 1 || x + 1 < cols) return original(list, protect);
    eraseInLine({ params: [2], length: 1 }, protect);
    buffer.x = 0;
    original(list, protect);
    buffer.x = cols - 1;
    return true;
  });
}

/**
 * In xterm.js, `ESC[S` drops the rows that scroll off the top. Real terminals keep them in the scrollback, as for a
 * line feed.
 */
function fixScrollUp(core: Core): void {
  const service = core._bufferService;
  const scroll = service.scroll.bind(service);
  intercept(core, 'scrollUp', (original, list) => {
    const { buffer } = service;
    if (buffer.scrollTop > 0) return original(list);
    const attributes = core._inputHandler._eraseAttrData();
    for (let count = Math.min(list.params[0] || 1, buffer.scrollBottom + 1); count > 0; count--) scroll(attributes);
    return true;
  });
}

export function applyPatches(terminal: Terminal, links: LinkTable): void {
  const core = coreOf(terminal);
  terminal.unicode.register(widthProvider);
  terminal.unicode.activeVersion = widthProvider.version;
  // The link table of xterm.js keeps a marker for each row of each link, which makes scrolling take quadratic time.
  core._oscLinkService.registerLink = ({ uri }) => links.add(uri);
  core._oscLinkService.addLineToLink = () => {};
  applyConformanceFixes(core);
  fixScrollUp(core);
  clampCounts(core);
  fixEraseAbove(core);
  terminal.parser.registerEscHandler({ final: 'c' }, () => {
    core.coreService.isCursorHidden = false;
    return false;
  });
}

/**
 * Resizes a terminal and repairs its buffer. Rewrapping with a full scrollback can leave the screen reaching past the
 * buffer's end, and xterm.js would then throw on the next line of output.
 */
export function resizeAndRepair(terminal: Terminal, cols: number, rows: number): void {
  terminal.resize(cols, rows);
  const { normal, alt } = coreOf(terminal)._bufferService.buffers;
  // The cleanup runs now because, left to its timer, it prints a warning to the user's console on a slow machine.
  for (const buffer of [normal, alt]) buffer._memoryCleanupQueue.flush();
  normal.ybase = Math.max(0, Math.min(normal.ybase, normal.lines.length - rows));
  while (normal.lines.length < rows) normal.lines.push(normal.getBlankLine());
}
