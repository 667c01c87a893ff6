// The rows of our own below a program's screen.
import { labelColumns } from '#emulator';
import { Row } from '#screen';

const INVERSE = { inverse: true };
const BOLD = { bold: true };

export const textRow = (text: string): Row => Row.from(labelColumns(text));

/** A band across the window. The aside is at its right end, and the text is cut to leave room for it. */
export function headingRow(text: string, aside: string, cols: number): Row {
  const right = 2 * aside.length < cols ? labelColumns(`  ${aside} `, INVERSE) : [];
  const room = cols - right.length;
  const left = labelColumns(` ${text}`, INVERSE);
  const cut = left[room - 1]?.text === '' ? room - 2 : room - 1;
  const shown = left.length > room ? [...left.slice(0, cut), ...labelColumns('…', INVERSE)] : left;
  return Row.from([...shown, ...labelColumns(' '.repeat(Math.max(0, room - shown.length)), INVERSE), ...right]);
}

/** Keys, and what each does. */
export function keysRow(keys: Readonly<Record<string, string | false | undefined>>): Row {
  return Row.from(
    Object.entries(keys).flatMap(([key, does]) =>
      does ? [...labelColumns(` ${key}`, BOLD), ...labelColumns(` ${does} `)] : [],
    ),
  );
}
