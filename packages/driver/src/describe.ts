import { trimBlanks } from '#screen';
import { withoutSecrets } from '#secrets';
import { shorten } from '#values';
import type { Session } from './session.js';

const MAX_LABEL = 60;

function drawBox(heading: string, text: string): string {
  const top = `┌─ ${heading} ─────`;
  // Playwright would take a line of a stack trace on the screen for a frame of this error.
  const body =
    text === '' ? [] : text.split('\n').map((line) => trimBlanks(`│ ${line}`).replace(/:\d+:\d+\)?$/, '$& '));
  return [top, ...body, `└${'─'.repeat(top.length - 1)}`].join('\n');
}

export function drawScreen(session: Session): string {
  const screen = session.emulator.screen();
  const { secrets } = session.host;
  const label = shorten(secrets.blank(session.program?.label ?? 'no program'), MAX_LABEL);
  return drawBox(`${label} · ${screen.cols}×${screen.rows}`, withoutSecrets(screen, secrets).text());
}
