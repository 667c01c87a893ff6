// Fixes for bugs in xterm.js, and limits on work that it would otherwise do without bound.
import type { Terminal } from '@xterm/headless';
import { type CharProperties, widthOf } from '../widths.js';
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

export function applyPatches(terminal: Terminal, links: LinkTable, charProperties: CharProperties): void {
  const core = coreOf(terminal);
  const wcwidth = (code: number): 0 | 1 | 2 => widthOf(charProperties(code, 0)) as 0 | 1 | 2;
  terminal.unicode.register({ version: 'stagelight', wcwidth, charProperties });
  terminal.unicode.activeVersion = 'stagelight';
  // The link table of xterm.js keeps a marker for each row of each link, which makes scrolling take quadratic time.
  core._oscLinkService.registerLink = ({ uri }) => links.add(uri);
  core._oscLinkService.addLineToLink = () => {};
  clampCounts(core);
  fixEraseAbove(core);
  terminal.parser.registerEscHandler({ final: 'c' }, () => {
    core.coreService.isCursorHidden = false;
    return false;
  });
}
