// Builds the rows of the status bar that is shown below a program's screen.
import { labelColumns } from '#emulator';
import { Row } from '#screen';

const INVERSE = { inverse: true };
const BOLD = { bold: true };

export const textRow = (text: string): Row => Row.from(labelColumns(text));

/**
 * Returns a row in inverse video as wide as the window. `aside` is at its right end, and `text` is shortened to leave
 * room for it.
 */
export function headingRow(text: string, aside: string, cols: number): Row {
  const right = 2 * aside.length < cols ? labelColumns(`  ${aside} `, INVERSE) : [];
  const room = cols - right.length;
  const left = labelColumns(` ${text}`, INVERSE);
  const cut = left[room - 1]?.text === '' ? room - 2 : room - 1;
  const shown = left.length > room ? [...left.slice(0, cut), ...labelColumns('…', INVERSE)] : left;
  return Row.from([...shown, ...labelColumns(' '.repeat(Math.max(0, room - shown.length)), INVERSE), ...right]);
}

/** Returns a row that lists keys and what each does. A key with no description is left out. */
export function keysRow(keys: Readonly<Record<string, string | false | undefined>>): Row {
  return Row.from(
    Object.entries(keys).flatMap(([key, does]) =>
      does ? [...labelColumns(` ${key}`, BOLD), ...labelColumns(` ${does} `)] : [],
    ),
  );
}
