// The rows of our own below a program's screen.
import { toColumns } from '#emulator';
import { type Column, PLAIN, Row, type Style } from '#screen';

const INVERSE: Style = { ...PLAIN, inverse: true };
const BOLD: Style = { ...PLAIN, bold: true };

const columnsOf = (text: string, style: Style): Column[] =>
  toColumns(text.replace(/\p{Cc}/gu, ' ')).map((glyph) => ({ text: glyph, style }));

export const textRow = (text: string): Row => Row.from(columnsOf(text, PLAIN));

/** A band across the window. The aside is at its right end, and the text is cut to leave room for it. */
export function headingRow(text: string, aside: string, cols: number): Row {
  const right = 2 * aside.length < cols ? columnsOf(`  ${aside} `, INVERSE) : [];
  const room = cols - right.length;
  const left = columnsOf(` ${text}`, INVERSE);
  const cut = left[room - 1]?.text === '' ? room - 2 : room - 1;
  const shown = left.length > room ? [...left.slice(0, cut), ...columnsOf('…', INVERSE)] : left;
  return Row.from([...shown, ...columnsOf(' '.repeat(Math.max(0, room - shown.length)), INVERSE), ...right]);
}

/** Keys, and what each does. */
export function keysRow(keys: Readonly<Record<string, string | false | undefined>>): Row {
  return Row.from(
    Object.entries(keys).flatMap(([key, does]) =>
      does ? [...columnsOf(` ${key}`, BOLD), ...columnsOf(` ${does} `, PLAIN)] : [],
    ),
  );
}
