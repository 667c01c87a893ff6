// The framed screen at the end of an error message.
import { trimBlanks } from '../row.js';

const SCREEN_BOX = /\n\n *┌─ .*(?:\n *│.*)*\n *└─+(?=\n\n|$)/g;

export function drawScreenBox(heading: string, text: string): string {
  const top = `┌─ ${heading} ─────`;
  // Without the added space, Playwright would take a stack trace on the screen for the stack of this error.
  const body =
    text === '' ? [] : text.split('\n').map((line) => trimBlanks(`│ ${line}`).replace(/:\d+:\d+\)?$/, '$& '));
  return [top, ...body, `└${'─'.repeat(top.length - 1)}`].join('\n');
}

/**
 * Removes the framed screens from a message, for a view that shows the screen itself. Runners hand reporters only the
 * text of an error. Code that holds the error object should use `failureDetails` instead.
 */
export function withoutScreenBoxes(message: string): string {
  return message.replace(SCREEN_BOX, '');
}
