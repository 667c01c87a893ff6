// Where xterm.js is wrong, or has no limit.
import type { Terminal } from '@xterm/headless';
import { widthProvider } from '../widths.js';
import { agreeWithXterm } from './agreement.js';
import { type Core, coreOf, intercept } from './internals.js';
import type { LinkTable } from './link-table.js';

/** Above any screen, so that clamping a count to it changes nothing but the time taken. */
const MAX_COUNT = 1000;
/** The largest count that xterm, the terminal, takes. */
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

/** From the last column, `ESC[1J` unwraps the wrong row, and throws on the last one. */
function mendEraseAbove(core: Core): void {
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

/** Its `ESC[S` drops the rows that leave by the top, which terminals keep as they do for a line feed. */
function mendScrollUp(core: Core): void {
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
  // Its own table keeps a marker for each row of each link, which makes scrolling quadratic.
  core._oscLinkService.registerLink = ({ uri }) => links.add(uri);
  core._oscLinkService.addLineToLink = () => {};
  agreeWithXterm(core);
  mendScrollUp(core);
  clampCounts(core);
  mendEraseAbove(core);
  terminal.parser.registerEscHandler({ final: 'c' }, () => {
    core.coreService.isCursorHidden = false;
    return false;
  });
}

/** Rewrapping with a full scrollback can leave the screen reaching past the buffer's end, and the next line would throw. */
export function resizeWhole(terminal: Terminal, cols: number, rows: number): void {
  terminal.resize(cols, rows);
  const { normal, alt } = coreOf(terminal)._bufferService.buffers;
  // On its timer, this work prints a warning to the user's console whenever the machine is slow.
  for (const buffer of [normal, alt]) buffer._memoryCleanupQueue.flush();
  normal.ybase = Math.max(0, Math.min(normal.ybase, normal.lines.length - rows));
  while (normal.lines.length < rows) normal.lines.push(normal.getBlankLine());
}
