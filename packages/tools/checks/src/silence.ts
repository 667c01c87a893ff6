import type { TerminalEngine } from '#driver';
import { Watch } from '#driver/menus';
import type { Durations } from './durations.js';

/** True if the program seems to want input: it is in raw mode, or its last line is unfinished, as a prompt is. */
function isAtPrompt({ state }: TerminalEngine): boolean {
  const { modes, cursor } = state.display;
  const promptIsInPipe = Object.values(state.program?.captures ?? {}).some((capture) =>
    /[^\n]$/.test(capture.bytes().subarray(-1).toString()),
  );
  return Boolean(modes.raw) || cursor.col > 0 || promptIsInPipe;
}

/**
 * Waits until the program has drawn something and then written nothing for `silence()` milliseconds. These are counted
 * on the idle clock of `Watch`, so a program that is slowed by other load does not seem silent. The wait also ends,
 * without an error, at the timeout or the program's exit.
 */
export async function waitForSilence(
  engine: TerminalEngine,
  timeout: number,
  durations: Durations,
  silence = (): number => (isAtPrompt(engine) ? durations.silenceAtPrompt : durations.silenceElsewhere),
): Promise<void> {
  const { state } = engine;
  const watch = new Watch(engine, timeout);
  let written = '';
  let silentSince = 0;
  let fullScreenSince = Infinity;
  await watch.until(() => {
    const now = [state.lastOutputAt, ...Object.values(state.program?.captures ?? {}).map(({ size }) => size)].join();
    if (now !== written) {
      written = now;
      silentSince = watch.idle;
    }
    const { alternateScreen, raw } = state.display.modes;
    if (alternateScreen && raw && state.hasPrinted) fullScreenSince = Math.min(fullScreenSince, state.knownUntil);
    // A dashboard never falls silent, so a full-screen program counts as ready after a fixed time.
    const hasStartedUp = alternateScreen && state.knownUntil - fullScreenSince > durations.fullScreenStartup;
    return hasStartedUp || (state.hasDrawn && watch.idle - silentSince >= silence());
  });
}
