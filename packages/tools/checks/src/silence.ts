import type { TerminalEngine } from '#driver';
import { Watch } from '#driver/menus';

/** In milliseconds of an idle program. */
const AT_PROMPT = 300;
const ELSEWHERE = 2000;
/** A dashboard never rests. */
const FULL_SCREEN = 2000;

/** Whether it looks as if it wants input: it takes single keys, or has left the cursor after a prompt. */
export function isAtPrompt({ state }: TerminalEngine): boolean {
  const { modes, cursor } = state.display;
  const piped = Object.values(state.program?.captures ?? {}).some((capture) =>
    /[^\n]$/.test(capture.bytes().subarray(-1).toString()),
  );
  return Boolean(modes.raw) || cursor.col > 0 || piped;
}

/** Resolves to whether the program has drawn and then fallen silent, by a clock that load does not fool. */
export async function untilSilent(
  engine: TerminalEngine,
  timeout: number,
  span = (): number => (isAtPrompt(engine) ? AT_PROMPT : ELSEWHERE),
): Promise<boolean> {
  const { state } = engine;
  const watch = new Watch(engine, timeout);
  let written = '';
  let since = 0;
  let filledAt = Infinity;
  return watch.until(() => {
    const now = [state.lastOutputAt, ...Object.values(state.program?.captures ?? {}).map(({ size }) => size)].join();
    if (now !== written) {
      written = now;
      since = watch.idle;
    }
    const { alternateScreen, raw } = state.display.modes;
    if (alternateScreen && raw && state.hasPrinted) filledAt = Math.min(filledAt, state.knownUntil);
    const isDashboard = state.knownUntil - filledAt > FULL_SCREEN && alternateScreen;
    return !state.ended && (isDashboard || (state.hasDrawn && watch.idle - since >= span()));
  });
}
