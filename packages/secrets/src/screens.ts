import { findText, type MaskedArea, maskedGrid, Screen, TextPattern, wholeScreen } from '#screen';
import type { Secrets } from './secrets.js';

export function secretMasks(screen: Screen, secrets: Secrets): MaskedArea[] {
  const everything = wholeScreen(screen, true);
  return secrets.values
    .flatMap((secret) => findText(screen, everything, new TextPattern(secret)))
    .map((area) => ({ area }));
}

/** The same screen with its secrets hidden. It may lose its scrollback. */
export function withoutSecrets(screen: Screen, secrets: Secrets): Screen {
  const masks = secretMasks(screen, secrets);
  if (masks.length === 0) return screen;
  const { cols, lines, cursor } = maskedGrid(screen, wholeScreen(screen), masks);
  return new Screen({ cols, lines, cursor: cursor ?? screen.cursor, title: screen.title, modes: screen.modes });
}
