// Makes a list of actions as short and plain as it can be while it still causes a fault.
import type { ExploreAction } from '#harness';

export type Actions = readonly ExploreAction[];

/** Tries some actions from a fresh start. Returns those that it took to cause the fault, or nothing if they did not. */
export type Attempt = (actions: Actions) => Promise<Actions | undefined>;

/** Up to this length, each character of a text is tried without. A longer one is only cut. */
const SHORT_TEXT = 12;

/** Drops ever smaller runs of actions. The last action is dropped last, since it is nearly always needed. */
async function dropActions(given: Actions, attempt: Attempt): Promise<Actions> {
  let actions = given;
  for (let size = Math.max(1, actions.length >> 1); ; size = Math.max(1, size >> 1)) {
    const before = actions;
    for (let start = 0; start < actions.length - Number(size > 1); ) {
      const end = Math.min(start + size, actions.length - Number(size > 1));
      const shorter = await attempt([...actions.slice(0, start), ...actions.slice(end)]);
      if (shorter) actions = shorter;
      else start = end;
    }
    if (size === 1 && actions === before) return actions;
  }
}

/** Two actions may undo each other, as ArrowDown and ArrowUp do, so that neither can go alone. */
async function dropPair(actions: Actions, attempt: Attempt): Promise<Actions | undefined> {
  for (let start = 0; start + 2 < actions.length; start++) {
    const shorter = await attempt(actions.toSpliced(start, 2));
    if (shorter) return shorter;
  }
  return undefined;
}

function* shorterTexts(text: string): Generator<string> {
  const characters = [...text];
  const { length } = characters;
  if (length > SHORT_TEXT) {
    for (let cut = length >> 1; cut >= 1; cut >>= 1) yield characters.slice(0, length - cut).join('');
  } else if (length > 1) {
    for (let index = length - 1; index >= 0; index--) yield characters.toSpliced(index, 1).join('');
  }
}

async function shortenText(actions: Actions, attempt: Attempt): Promise<Actions | undefined> {
  for (const [index, action] of actions.entries()) {
    if (!('text' in action)) continue;
    for (const text of shorterTexts(action.text)) {
      const plainer = await attempt(actions.with(index, { ...action, text }));
      if (plainer) return plainer;
    }
  }
  return undefined;
}

/** Returns actions of which no single one can be dropped. The given ones must cause the fault. */
export async function shrink(given: Actions, attempt: Attempt): Promise<Actions> {
  const failures = new Set<string>();
  const attemptOnce: Attempt = async (actions) => {
    const id = JSON.stringify(actions);
    if (failures.has(id)) return undefined;
    const result = await attempt(actions);
    if (!result) failures.add(id);
    return result;
  };
  let actions = await dropActions(given, attemptOnce);
  for (;;) {
    const better = (await dropPair(actions, attemptOnce)) ?? (await shortenText(actions, attemptOnce));
    if (!better) return actions;
    actions = await dropActions(better, attemptOnce);
  }
}
