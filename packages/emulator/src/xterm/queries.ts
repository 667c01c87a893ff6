import { cellMetrics, DEFAULT_FONT_SIZE } from '#screen';
import type { Xterm } from './terminal.js';

/** The cell size that programs are told, which is that of a default screenshot. */
export const REPORTED_CELL = cellMetrics(DEFAULT_FONT_SIZE);

/** Answers what xterm.js leaves unanswered, on which programs would stall. The kitty keyboard query stays so. */
export function answerQueries(xterm: Xterm, reply: (text: string) => void): void {
  xterm.terminal.onData(reply);
  xterm.onCsi({ prefix: '>', final: 'q' }, () => reply('\x1bP>|Stagelight\x1b\\'));
  xterm.onCsi({ final: 't' }, ([report]) => {
    const { width, height } = REPORTED_CELL;
    if (report === 14) reply(`\x1b[4;${xterm.rows * height};${xterm.cols * width}t`);
    if (report === 16) reply(`\x1b[6;${height};${width}t`);
    if (report === 19) reply(`\x1b[9;${xterm.rows};${xterm.cols}t`);
  });
}
