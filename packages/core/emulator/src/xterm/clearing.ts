import type { ChangeHooks } from './change-hooks.js';
import type { Dialect } from './dialects/dialect.js';
import { bufferLine, type Core, hasContent, intercept } from './internals.js';
import type { Scrollback } from './scrollback.js';

function rowsInUse({ _bufferService: { buffer, rows, cols } }: Core): number {
  let count = rows;
  while (count > 0 && !hasContent(bufferLine(buffer, count - 1), 0, cols)) count--;
  return count;
}

/** Makes `ESC[2J`, and `ESC[J` in the top left corner, move the screen's rows to the scrollback before they erase. */
export function saveScreenOnClear(core: Core, hooks: ChangeHooks, scrollback: Scrollback, dialect?: Dialect): void {
  intercept(core, 'eraseInDisplay', (original, list, protect) => {
    const { buffer, buffers, rows, cols } = core._bufferService;
    const part = list.params[0] ?? 0;
    const isClear = !protect && (part === 2 || (part === 0 && buffer.x + buffer.y === 0));
    const count = isClear && buffer === buffers.normal ? (dialect?.rowsToSave?.() ?? rowsInUse(core)) : 0;
    if (count > 0) {
      const change = { kind: 'scroll', cause: `ESC[${part || ''}J`, count, away: true } as const;
      hooks.report(change, [0, 0, rows - 1, cols], () => scrollback.scrollAway(0, rows - 1, count));
    }
    return original(list, protect);
  });
}
