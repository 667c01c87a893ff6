import { styleText } from 'node:util';

/** In a style, if stdout is a terminal that takes colour. Node 20's `styleText` does not ask. */
export function tint(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}
