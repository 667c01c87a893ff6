// Draws the two screens of a difference as text, with carets under what differs.
import { describeStyle, MASK_GLYPH, type Screen, type Span, trimBlanks } from '#screen';
import type { Difference, Side } from './difference.js';
import type { Word } from './words.js';

const MAX_ROWS = 12;
const ROWS_ABOVE = 4;

/** Returns the parts of a screen that show a secret. */
export type FindSecrets = (screen: Screen) => readonly Span[];

const covers = (spans: readonly Span[], row: number, col: number): boolean =>
  spans.some((span) => span.row === row && span.start <= col && col < span.end);

/** Returns the row at which to start, so that the first mark is shown. A side with no marks follows the other. */
function firstRowOf({ screen, marks }: Side, other: Side, lastRow: number): number {
  const top = -screen.scrollback.length;
  const shift = screen.modes.alternateScreen ? 0 : top + other.screen.scrollback.length;
  const marked = marks[0]?.row ?? (other.marks[0] as Span).row + shift;
  return Math.max(screen.modes.alternateScreen ? 0 : top, Math.min(marked - ROWS_ABOVE, lastRow + 1 - MAX_ROWS));
}

/** Plain text cannot show that two equal words differ in style, so the style is named. */
function styleNote({ screen }: Side, other: Side, marks: readonly Word[]): string {
  const same = marks.find(({ row, start, text }) =>
    other.marks.some((mark) => mark.row === row && mark.start === start && mark.text === text && text !== ''),
  );
  if (!same) return '';
  const [own, others] = [screen, other.screen].map((each) => describeStyle(each.line(same.row).styleAt(same.start)));
  return own === others ? '' : ` ${own || 'plain'}`;
}

function drawSide(side: Side, other: Side, findSecrets: FindSecrets): string {
  const { label, screen, marks } = side;
  const secrets = findSecrets(screen);
  const lastText = screen.lines.findLastIndex(({ text }) => text.trim() !== '');
  const lastRow = Math.max(lastText, marks.at(-1)?.row ?? -1);
  const from = firstRowOf(side, other, lastRow);
  const to = Math.min(lastRow + 1, from + MAX_ROWS);
  const omitted = (count: number): string[] => (count > 0 ? [`┆ (${count} more ${count > 1 ? 'rows' : 'row'})`] : []);
  const body = Array.from({ length: to - from }, (_, index) => from + index).flatMap((row) => {
    const columns = screen.line(row).columns(0, screen.cols);
    const own = marks.filter((mark) => mark.row === row);
    const text = columns.map(({ text }, col) => (covers(secrets, row, col) ? MASK_GLYPH : text)).join('');
    const carets = columns.map((_, col) => (covers(own, row, col) ? '^' : ' ')).join('');
    return [`│ ${text}`, ...(own.length > 0 ? [`! ${trimBlanks(carets)}${styleNote(side, other, own)}`] : [])].map(
      trimBlanks,
    );
  });
  const top = `╭─ ${label} · ${screen.cols}×${screen.rows} ─────`;
  const above = from + (screen.modes.alternateScreen ? 0 : screen.scrollback.length);
  return [top, ...omitted(above), ...body, ...omitted(lastRow + 1 - to), `╰${'─'.repeat(top.length - 1)}`].join('\n');
}

export function drawDifference({ sides: [expected, received] }: Difference, findSecrets: FindSecrets): string {
  return `${drawSide(expected, received, findSecrets)}\n${drawSide(received, expected, findSecrets)}`;
}
