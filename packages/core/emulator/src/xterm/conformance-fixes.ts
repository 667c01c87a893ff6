// Fixes for the places where xterm.js differs from the real xterm on output that programs send. `npm run conformance`
// finds such differences.
import { type Core, intercept } from './internals.js';

/** In origin mode, xterm.js adds the top margin to the row again on every cursor move that does not set the row. */
function fixRelativeMoves(core: Core): void {
  const { _inputHandler: input, _bufferService: service } = core;
  input._moveCursor = (right, down) => {
    input._restrictCursor();
    service.buffer.x += right;
    service.buffer.y += down;
    input._restrictCursor();
  };
  for (const method of ['cursorCharAbsolute', 'charPosAbsolute'] as const) {
    input[method] = ({ params }) => {
      service.buffer.x = (params[0] || 1) - 1;
      input._restrictCursor();
      return true;
    };
  }
  intercept(core, 'cursorBackwardTab', (original, list) => {
    input._restrictCursor();
    return original(list);
  });
}

/** The cursor position that xterm.js reports is past the edge while a wrap is pending, and ignores origin mode. */
function fixPositionReports(core: Core, leftMargin: () => number): void {
  const { _bufferService: service, coreService } = core;
  for (const [method, prefix] of [
    ['deviceStatus', ''],
    ['deviceStatusPrivate', '?'],
  ] as const) {
    intercept(core, method, (original, list) => {
      if (list.params[0] !== 6) return original(list);
      const { x, y, scrollTop } = service.buffer;
      const [top, left] = coreService.decPrivateModes.origin ? [scrollTop, leftMargin()] : [0, 0];
      coreService.triggerDataEvent(`\x1b[${prefix}${y + 1 - top};${Math.min(x + 1, service.cols) - left}R`);
      return true;
    });
  }
}

/**
 * Makes the normal and alternate screens share their margins and tab stops, and makes mode 1049 clear the alternate
 * screen even if it is already active.
 */
function fixScreenSwitches(core: Core): void {
  const { _inputHandler: input, _bufferService: service } = core;
  for (const method of ['setModePrivate', 'resetModePrivate'] as const) {
    intercept(core, method, (original, list) => {
      const before = service.buffer;
      const { scrollTop, scrollBottom, tabs } = before;
      original(list);
      if (service.buffer !== before) Object.assign(service.buffer, { scrollTop, scrollBottom, tabs });
      const clears = list.params[0] === (method === 'setModePrivate' ? 1049 : 1047);
      if (clears && (method === 'setModePrivate' || service.buffer !== before)) input._restrictCursor();
      if (clears && method === 'setModePrivate' && service.buffer === before)
        input.eraseInDisplay({ params: [2], length: 1 });
      return true;
    });
  }
}

/** Gives the rows that `ESC[T` scrolls in the current background colour, as with any other scroll. */
function fixScrollDown(core: Core): void {
  intercept(core, 'scrollDown', (original, list) => {
    original(list);
    const { buffer } = core._bufferService;
    const end = Math.min(buffer.scrollTop + (list.params[0] || 1), buffer.scrollBottom + 1);
    for (let y = buffer.scrollTop; y < end; y++)
      buffer.lines.set(buffer.ybase + y, buffer.getBlankLine(core._inputHandler._eraseAttrData()));
    return true;
  });
}

/** Cancels a pending wrap when the row's last cell is erased. */
function fixErasures(core: Core): void {
  for (const method of ['eraseInDisplay', 'eraseInLine'] as const) {
    intercept(core, method, (original, list, protect) => {
      original(list, protect);
      if (list.params[0] === 1 || list.params[0] === 2) core._inputHandler._restrictCursor();
      return true;
    });
  }
}

/** Accepts `38:2:r:g:b`, which omits the colour space and is as common as the standard form. */
function fixColors({ _inputHandler: input }: Core): void {
  const original = input._extractColor.bind(input);
  input._extractColor = (list, index, pen) => {
    const parts = list.getSubParams?.(index);
    if (parts?.length !== 4 || parts[0] !== 2) return original(list, index, pen);
    const params = [list.params[index] ?? 0, ...parts];
    original({ params, length: params.length, ...{ hasSubParams: () => false } }, 0, pen);
    return 0;
  };
}

export function applyConformanceFixes(core: Core, leftMargin: () => number): void {
  fixRelativeMoves(core);
  fixPositionReports(core, leftMargin);
  fixScreenSwitches(core);
  fixScrollDown(core);
  fixErasures(core);
  fixColors(core);
}
