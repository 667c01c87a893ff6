import { trimBlanks } from '#screen';
import { shorten } from '#values';
import type { TerminalState } from './state.js';

const MAX_LABEL = 60;

function drawBox(heading: string, text: string): string {
  const top = `┌─ ${heading} ─────`;
  // Playwright would take a line of a stack trace on the screen for a frame of this error.
  const body =
    text === '' ? [] : text.split('\n').map((line) => trimBlanks(`│ ${line}`).replace(/:\d+:\d+\)?$/, '$& '));
  return [top, ...body, `└${'─'.repeat(top.length - 1)}`].join('\n');
}

export function drawScreen({ display, redactor, program }: TerminalState): string {
  const screen = display.screen();
  const label = shorten(program?.label ?? 'no program', MAX_LABEL);
  return drawBox(`${label} · ${screen.cols}×${screen.rows}`, redactor.screen(screen).text());
}

/** An error that ends with the screen. */
export function failure(state: TerminalState, message: string): Error {
  return new Error(state.secrets.blankMessage(`${message}\n\n${drawScreen(state)}`));
}

export function waitFailure(state: TerminalState, what: string, timeout: number, details = ''): Error {
  const why = state.ended ? `Gave up waiting for ${what}` : `Timed out after ${timeout} ms waiting for ${what}`;
  const hints = state.hints.list(!state.ended).map((hint) => `\nNote: ${hint}.`);
  return failure(state, `${why}: ${state.programStatus}.${details}${hints.join('')}`);
}
