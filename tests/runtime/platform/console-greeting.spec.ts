import { ConsoleGreeting } from '../../../dist/platform/windows/greeting.js';
import { expect, test } from '../../support/index.ts';

const GREETING = '\x1b[6n\x1b[c\x1b[?1004h\x1b[?9001h';
const ANSWER = '\x1b[3;5R\x1b[?61c';

for (const [name, reads, output, answer] of [
  ['a greeting alone', [GREETING], '', ANSWER],
  ['a greeting and output in one read', [`${GREETING}é`], 'é', ANSWER],
  ['a greeting in single bytes', [...GREETING, 'hi'], 'hi', ANSWER],
  ['a greeting that shows the window', ['\x1b[1t', `${GREETING}hi`], 'hi', ANSWER],
  ['a greeting that does not ask for the cursor', [`${GREETING.slice(4)}hi`], 'hi', '\x1b[?61c'],
  ["the program's own queries", [GREETING, GREETING], GREETING, ANSWER],
  ['a console with no greeting', ['\x1b[', '?25lhi'], '\x1b[?25lhi', ''],
  ['a farewell', [GREETING, 'bye\x1b[?1004l\x1b[?9001l'], 'bye', ANSWER],
  ["the program's own end of focus reports", [GREETING, 'bye\x1b[?1004l'], 'bye\x1b[?1004l', ANSWER],
] as const) {
  test(`the Windows console's own bytes are kept from the output: ${name}`, () => {
    let answered = '';
    const greeting = new ConsoleGreeting(
      (bytes) => {
        answered += bytes;
      },
      { row: 2, col: 4 },
    );
    const passed = Buffer.concat(reads.map((read) => greeting.strip(Buffer.from(read))));
    expect([passed.toString(), answered]).toEqual([output, answer]);
  });
}
