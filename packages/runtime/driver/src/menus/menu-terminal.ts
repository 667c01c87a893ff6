// What `choose` needs of a terminal, and the two ways in which it can fail.
import { type Screen, sameScreen } from '#screen';
import { type Rest, type RestQuery, type RestSource, waitForRest } from '../rest/wait-for-rest.js';

export interface MenuTerminal {
  readonly state: RestSource & { screen(): Screen };
  /** The timeout of each wait, in milliseconds. */
  readonly timeout: number;
  press(key: string): Promise<void>;
}

/** No entry can be chosen with certainty. The message says why. */
export class Refusal extends Error {}

/** A wait ran into its timeout, or the program ended. */
export class UnfinishedWait extends Error {
  constructor(readonly rest: Rest<unknown>) {
    super(rest.outcome);
  }
}

/** Waits until something on the screen has come to rest. `read` is called only when the screen has changed. */
export async function restOf<Value>(
  { state, timeout }: MenuTerminal,
  read: (screen: Screen) => Value,
  query: Pick<RestQuery<Value>, 'quiet' | 'isSame'>,
): Promise<Rest<Value>> {
  let last: { screen: Screen; value: Value } | undefined;
  const readIfChanged = (): Value => {
    const screen = state.screen();
    if (!last || !sameScreen(last.screen, screen) || last.screen.cursor.visible !== screen.cursor.visible)
      last = { screen, value: read(screen) };
    return last.value;
  };
  const rest = await waitForRest(state, { ...query, read: readIfChanged, isBrief: true, timeout });
  if (rest.outcome === 'timeout' || rest.outcome === 'ended') throw new UnfinishedWait(rest);
  return rest;
}
