import { boundsOf, type Query, type Region, resolveQuery, sameScreen, wholeScreen } from '#screen';
import { checkPattern, checkString, formatValue } from '#values';
import { parseChord } from '../input/key-names.js';
import type { WaitOptions } from '../options.js';
import { QUIET } from '../rest/durations.js';
import { holdUpOf, waitForRest } from '../rest/wait-for-rest.js';
import { failure, waitFailure } from '../state/describe.js';
import type { TerminalState } from '../state/state.js';
import type { TerminalEngine } from '../terminal-engine.js';
import { goToEntry } from './go-to-entry.js';
import { Tier } from './labels.js';
import { answerTimeout, pressKey, untilListening } from './listening.js';
import { type MenuTerminal, Refusal, UnfinishedWait } from './menu-terminal.js';

/** The options of `choose`. `timeout` applies to the menu's appearance, and to the program's response to each key. */
export interface ChooseOptions extends WaitOptions {
  /**
   * The key to press on the entry. The default is `'Enter'`. With `false`, the highlight moves to the entry and no key
   * is pressed.
   */
  readonly press?: string | false;
}

/** Waits for the region to search for a menu: the locator's only match, or the whole screen if there is no locator. */
async function regionOf(state: TerminalState, query: Query | undefined, timeout: number): Promise<Region> {
  let region: Region | undefined;
  const isFound = (): boolean => {
    const screen = state.screen();
    const [area, ...more] = query ? resolveQuery(query, screen) : [wholeScreen(screen)];
    region = area && more.length === 0 ? boundsOf(area) : undefined;
    return region !== undefined;
  };
  if ((await state.until(isFound, { timeout })) && region) return region;
  throw waitFailure(state, `exactly one ${query?.description}`, timeout);
}

function isAnswerDue({ log, lastOutputAt }: TerminalState): boolean {
  const sentAt = log.events.findLast(({ type }) => type === 'input')?.time ?? -Infinity;
  return sentAt > lastOutputAt || log.clock.now() - sentAt < QUIET.answer;
}

export async function choose(
  engine: TerminalEngine,
  query: Query | undefined,
  label: string | RegExp,
  options: ChooseOptions,
): Promise<void> {
  const { state } = engine;
  const timeout = engine.timeoutOf('choose', options, 'press');
  checkPattern('The label', label);
  const press = options.press ?? 'Enter';
  if (press !== false) parseChord(checkString('press', press));
  const terminal: MenuTerminal = {
    state,
    timeout: answerTimeout(options, timeout),
    press: (key) => pressKey(engine, key),
  };
  await untilListening(engine, timeout);
  const scope = {
    region: () => regionOf(state, query, timeout),
    isAnswerDue: isAnswerDue(state),
    waitsForLoading: timeout === 0,
  };
  try {
    const { tier } = await goToEntry(terminal, scope, label);
    if (tier === Tier.part) {
      const shown = state.secrets.blank(formatValue(label));
      engine.host.warn(
        `choose(${shown}) took an entry that has that text only as a part of a word. Name the entry in full.`,
      );
    }
  } catch (error) {
    if (error instanceof Refusal) throw failure(state, `Did not choose ${formatValue(label)}: ${error.message}`);
    if (!(error instanceof UnfinishedWait)) throw error;
    if (state.ended) throw failure(state, `No more keys can be pressed: ${state.programStatus}.`);
    const cause = `\nCause: ${holdUpOf(error.rest) ?? 'the menu kept changing'}.`;
    throw waitFailure(state, 'the program to read its keys and finish drawing', terminal.timeout, cause);
  }
  if (press === false) return;
  const chosenOn = state.screen();
  await terminal.press(press);
  // The program gets time to redraw, or a following `choose` could match an entry of the same name in this menu.
  await waitForRest(state, {
    read: () => !sameScreen(state.screen(), chosenOn),
    quiet: (hasRedrawn) => (hasRedrawn ? QUIET.burst : QUIET.redraw),
    isBrief: true,
    timeout: terminal.timeout,
  });
}
