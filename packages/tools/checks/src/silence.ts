import { isRepainting, QUIET, type TerminalEngine, waitForRest } from '#driver';
import { sameScreen } from '#screen';
import type { Durations } from './durations.js';

/** True if the program seems to want input: it is in raw mode, or its last line is unfinished, as a prompt is. */
function isAtPrompt({ state }: TerminalEngine): boolean {
  const { modes, cursor } = state.display;
  const promptIsInPipe = Object.values(state.program?.captures ?? {}).some((capture) =>
    /[^\n]$/.test(capture.bytes().subarray(-1).toString()),
  );
  return Boolean(modes.raw) || cursor.col > 0 || promptIsInPipe;
}

export const usualSilence = (engine: TerminalEngine, durations: Durations): number =>
  isAtPrompt(engine) ? durations.silenceAtPrompt : durations.silenceElsewhere;

/**
 * Waits until the program has drawn something and then nothing new for `silence()` idle milliseconds. The wait also
 * ends, without an error, at the timeout or the program's exit. A program that `hasNoPrompt` need not draw first.
 */
export async function waitForSilence(
  engine: TerminalEngine,
  timeout: number,
  durations: Durations,
  silence = (): number => usualSilence(engine, durations),
  hasNoPrompt = false,
): Promise<void> {
  const { state } = engine;
  let fullScreenSince = Infinity;
  await waitForRest(state, {
    read: () => ({
      screen: state.screen(),
      captured: Object.values(state.program?.captures ?? {}).reduce((sum, { size }) => sum + size, 0),
      // Equal lines that scroll past leave the screen as it was, and yet are new output.
      appended: state.lastDestructionAt < state.lastOutputAt - QUIET.erasure ? state.display.prints : 0,
    }),
    isSame: (a, b) => sameScreen(a.screen, b.screen) && a.captured === b.captured && a.appended === b.appended,
    isRepainting: (resting, now) => isRepainting(state, resting.screen, now.screen),
    quiet() {
      const { alternateScreen, raw } = state.display.modes;
      if (alternateScreen && raw && state.hasPrinted) fullScreenSince = Math.min(fullScreenSince, state.knownUntil);
      // A dashboard never falls silent, so a full-screen program counts as ready after a fixed time.
      if (alternateScreen && state.knownUntil - fullScreenSince > durations.fullScreenStartup) return 0;
      if (state.hasDrawn || hasNoPrompt) return silence();
      return raw ? durations.reaction : Infinity;
    },
    timeout,
  });
}
