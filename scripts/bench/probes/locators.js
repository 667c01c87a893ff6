import xterm from '@xterm/headless';
import { Emulator } from '#emulator';
import { resolveQuery, resolveTheme, TextPattern } from '#screen';
import { report, timeInTurns } from './timing.js';

const SIZE = { cols: 200, rows: 60 };

/** Returns output that draws four boxes, each with a coloured table. */
function redraw(round) {
  const cells = (box, row) =>
    row === 0
      ? ['NAME', 'STATE', 'AGE', 'NOTE']
      : [`pod-${box}-${row}`, row % 3 ? 'Running' : 'Failed', `${round + row}d`, `restarted after check ${round}`];
  const line = (box, row) => {
    if (row === 0) return `┌─Box ${box}${'─'.repeat(92)}┐`;
    if (row === 29) return `└${'─'.repeat(98)}┘`;
    const texts = cells(box, row - 1).map(
      (text, index) => `\x1b[3${index + 1}${row === 5 ? ';7' : ''}m${text.padEnd(index === 3 ? 38 : 20)}`,
    );
    return `│${texts.join('')}\x1b[m│`;
  };
  const rows = Array.from({ length: 60 }, (_, row) =>
    [0, 1].map((side) => line(side + (row < 30 ? 0 : 2), row % 30)).join(''),
  );
  return `\x1b[H${rows.join('\r\n')}`;
}

const pattern = (source, options) => new TextPattern(source, options);
const text = (source, options) => ({ kind: 'text', pattern: pattern(source, options) });
const query = (...steps) => ({ description: '', scrollback: false, steps });
const QUERIES = {
  text: query(text('pod-3-7')),
  style: query({ kind: 'style', style: { inverse: true } }),
  box: query({ kind: 'box', pattern: pattern('Box 3') }),
  pane: query({ kind: 'pane', pattern: pattern('pod-3-7') }),
  cell: query({ kind: 'cell', row: pattern('pod-3-7'), column: pattern('STATE') }),
  relative: query(text('Failed'), { kind: 'rightOf', other: query(text('pod-3-6')) }),
  reflow: query(text('Running restarted', { reflow: true })),
};

const bare = new xterm.Terminal({ ...SIZE, allowProposedApi: true });
const emulator = new Emulator({ ...SIZE, scrollback: 0, theme: resolveTheme('dark') });
const redraws = [redraw(0), redraw(1)];
emulator.apply({ type: 'output', text: redraws[0] });
const screen = emulator.screen(false);
const resolving = Object.entries(QUERIES).map(([name, each]) => [name, () => resolveQuery(each, screen)]);
report(
  await timeInTurns(300, {
    parse: (round) => bare._core._inputHandler.parse(redraws[round % 2]),
    ...Object.fromEntries(resolving),
  }),
);
