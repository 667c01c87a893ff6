import { Emulator } from '#emulator';
import { expect, test } from '../../support/index.ts';

test('setting the terminal up does not count as printing', () => {
  const emulator = new Emulator({ cols: 10, rows: 2, scrollback: 0 });
  emulator.write('\x1b[?1049h\x1b[2J\r\n\n\x1b[K');
  expect(emulator.prints).toBe(0);
  emulator.write('a');
  expect(emulator.prints).toBe(1);
});
