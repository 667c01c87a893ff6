import { Emulator } from '#emulator';
import { ansi, SMALL } from './history.ts';

/** Returns the screen that some output leaves on an emulator, with no pty involved. */
export function screenOf(output, size = {}) {
  const emulator = new Emulator({ ...SMALL, cols: 20, rows: 8, ...size });
  emulator.apply({ type: 'output', text: ansi(output) });
  return emulator.screen(true);
}
