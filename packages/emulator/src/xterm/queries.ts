import { cellMetrics, DEFAULT_FONT_SIZE, paletteColor, resolveColor, type Theme, toRgb } from '#screen';
import type { Xterm } from './terminal.js';

/** The cell size that programs are told, which is that of a default screenshot. */
export const REPORTED_CELL = cellMetrics(DEFAULT_FONT_SIZE);

const SPECIAL_COLORS = ['foreground', 'background', 'cursor'] as const;

function xColor(rgb: number): string {
  const channel = (shift: number): string => ((rgb >> shift) & 255).toString(16).padStart(2, '0').repeat(2);
  return `rgb:${channel(16)}/${channel(8)}/${channel(0)}`;
}

/** Answers what xterm.js leaves unanswered, on which programs would stall. The kitty keyboard query stays so. */
export function answerQueries(xterm: Xterm, theme: Theme, reply: (text: string) => void): void {
  const { parser } = xterm.terminal;
  xterm.terminal.onData(reply);
  parser.registerOscHandler(4, (data) => {
    for (const [, index] of data.matchAll(/(?:^|;)(\d{1,3});\?(?=;|$)/g)) {
      if (Number(index) > 255) continue;
      reply(`\x1b]4;${index};${xColor(resolveColor(paletteColor(Number(index)), theme, theme.foreground))}\x1b\\`);
    }
    return true;
  });
  for (const first of SPECIAL_COLORS.keys()) {
    parser.registerOscHandler(10 + first, (data) => {
      for (const [offset, field] of data.split(';', 3).entries()) {
        const name = SPECIAL_COLORS[first + offset];
        if (name && field === '?') reply(`\x1b]${10 + first + offset};${xColor(toRgb(theme[name]))}\x1b\\`);
      }
      return true;
    });
  }
  xterm.onCsi({ prefix: '>', final: 'q' }, () => reply('\x1bP>|Stagelight\x1b\\'));
  xterm.onCsi({ final: 't' }, ([report]) => {
    const { width, height } = REPORTED_CELL;
    if (report === 14) reply(`\x1b[4;${xterm.rows * height};${xterm.cols * width}t`);
    if (report === 16) reply(`\x1b[6;${height};${width}t`);
    if (report === 19) reply(`\x1b[9;${xterm.rows};${xterm.cols}t`);
  });
}
