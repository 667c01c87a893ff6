import { styleText } from 'node:util';

/** Styles a text if stdout is a terminal with colour. Node 20's `styleText` does not check that itself. */
export function styleIfColored(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}
