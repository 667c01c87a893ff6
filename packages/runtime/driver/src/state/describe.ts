import { drawScreenBox } from '#screen';
import { shorten } from '#values';
import { errorWithDetails } from './failure-details.js';
import type { TerminalState } from './state.js';

const MAX_LABEL = 60;

export function drawScreen({ display, redactor, program }: TerminalState): string {
  const screen = display.screen();
  const label = shorten(program?.label ?? 'no program', MAX_LABEL);
  return drawScreenBox(`${label} · ${screen.cols}×${screen.rows}`, redactor.screen(screen).text());
}

/** Makes an error whose message ends with the screen. */
export function failure(state: TerminalState, summary: string): Error {
  const { secrets } = state;
  return errorWithDetails(secrets.blankMessage(`${summary}\n\n${drawScreen(state)}`), {
    summary: secrets.blankMessage(summary),
  });
}

export function waitFailure(state: TerminalState, what: string, timeout: number, details = ''): Error {
  const why = state.ended ? `Gave up waiting for ${what}` : `Timed out after ${timeout} ms waiting for ${what}`;
  const hints = state.hints.list(!state.ended).map((hint) => `\nNote: ${hint}.`);
  return failure(state, `${why}: ${state.programStatus}.${details}${hints.join('')}`);
}
