import { Emulator } from '#emulator';
import { LIMITS } from '#recording';
import type { Screen } from '#screen';
import { checkInteger, checkKeys, checkString } from '#values';

export { type Image, type RenderOptions, renderImage, renderPng } from '#renderer';
export { type Screen, type Theme, type ThemeOption, themes } from '#screen';

/** The screen that some output leaves, with no program or pty. As on a pty, `\n` starts a new line. */
export function screenOf(output: string, size: { readonly cols?: number; readonly rows?: number } = {}): Screen {
  checkKeys('screenOf', size, ['cols', 'rows']);
  const cols = checkInteger('cols', size.cols ?? 80, ...LIMITS.cols);
  const emulator = new Emulator({ cols, rows: checkInteger('rows', size.rows ?? 24, ...LIMITS.rows), scrollback: 0 });
  emulator.write(checkString('The output', output).replaceAll('\n', '\r\n'));
  return emulator.screen();
}
