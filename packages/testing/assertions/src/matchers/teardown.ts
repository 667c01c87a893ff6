import { describeLeftover, type SinceOptions, type TerminalState, type WaitOptions } from '#driver';
import {
  type ChangedSetting,
  isKernelSetting,
  isSettingName,
  SETTING_NAMES,
  type SettingName,
  type Settings,
  settingSpans,
  TERMIOS_SETTINGS,
} from '#emulator';
import { type Leftover, platform } from '#platform';
import { globalRegExp } from '#screen';
import { checkPattern, listSome, show } from '#values';
import type { Assertion } from '../assertion.js';
import { type Verdict, withFacts } from '../host.js';

/** The options of `toBeRestored`. */
export interface RestoredOptions extends WaitOptions, SinceOptions {
  /** Settings that may stay changed. */
  readonly ignore?: readonly SettingName[];
}

/** The options of `toHaveNoLeftoverProcesses`. */
export interface LeftoverOptions extends WaitOptions {
  /** Processes that may live on, such as a daemon that is meant to. Each is a part of a command line, or a RegExp. */
  readonly ignore?: string | RegExp | readonly (string | RegExp)[];
}

const MAX_LEAKS = 30;

function describeLeaks({ log, times }: TerminalState, now: Settings, leaked: readonly SettingName[]): string {
  const spans = log.truncated || leaked.length === 0 ? [] : settingSpans(log);
  return listSome(leaked, MAX_LEAKS, (name) => {
    const { state, undo, effect } = now[name] as ChangedSetting;
    const span = spans.findLast((candidate) => candidate.name === name);
    const event = span && log.events.findLastIndex(({ time }) => time <= span.from);
    const since = event === undefined ? '' : ` ${times.cite('since', { event })}`;
    return `${state}${since}; undo with ${undo} ('${name}')\n  Effect: ${effect}`;
  });
}

function checkIgnored(ignore: unknown): void {
  if (!Array.isArray(ignore)) throw new TypeError(`ignore is ${show(ignore)}; it must be an array of names.`);
  for (const name of ignore) {
    if (isSettingName(name)) continue;
    throw new TypeError(
      `A name in ignore is ${show(name)}; it must be one of ${SETTING_NAMES.map(show).join(', ')}, ` +
        'or be like "mode20", "privateMode2048" or "stty:icrnl". A failure gives the name of each leak.',
    );
  }
}

export function toBeRestored(assertion: Assertion, options: RestoredOptions = {}): Promise<Verdict> {
  assertion.checkOptions(options, 'ignore', 'since');
  const { state } = assertion;
  const { ignore = [] } = options;
  checkIgnored(ignore);
  if (state.program?.isShell) {
    throw new Error(
      'toBeRestored proves nothing under shell(), as a shell repairs the terminal itself. Start the program with spawn().',
    );
  }
  if (state.program?.hungUp) throw new Error('toBeRestored proves nothing after hangUp(), as the terminal is gone.');
  const before = state.history.startOf(options.since).settings;
  const { termios, consoleSettings } = platform.capabilities;
  const ignoresKernel = !termios || TERMIOS_SETTINGS.every((name) => ignore.includes(name));
  const isIgnored = (name: SettingName): boolean =>
    ignore.includes(name) || consoleSettings.includes(name) || (ignoresKernel && isKernelSetting(name));
  return assertion.afterExit(async () => {
    // Under a wrapper such as npm, the real program may be the last to end.
    await assertion.untilOutputEnds(() => false);
    if (!state.display.termios && !ignoresKernel) {
      throw new Error(
        `termios could not be read at the exit. To compare the rest, pass { ignore: ${JSON.stringify(TERMIOS_SETTINGS)} }.`,
      );
    }
    const now = state.display.settings();
    const leaked = (Object.keys(now) as SettingName[]).filter(
      (name) => !isIgnored(name) && now[name]?.state !== before[name]?.state,
    );
    const verdict = assertion.conclude((leaked.length === 0) !== assertion.isNot, () => ({
      Expected: assertion.expected('the terminal as it was at the start'),
      Received: assertion.received(
        leaked.length === 0
          ? 'nothing was left changed'
          : `${leaked.length} ${leaked.length === 1 ? 'setting was' : 'settings were'} left changed`,
      ),
      Leaks: describeLeaks(state, now, leaked) || undefined,
    }));
    return withFacts(verdict, () => ({ leakEffects: leaked.map((name) => (now[name] as ChangedSetting).effect) }));
  });
}

export function toHaveNoLeftoverProcesses(assertion: Assertion, options: LeftoverOptions = {}): Promise<Verdict> {
  assertion.checkOptions(options, 'ignore');
  const ignored = [options.ignore ?? []]
    .flat()
    .map((pattern) => globalRegExp(checkPattern('A command in ignore', pattern)));
  return assertion.afterExit(async () => {
    const { certain = [], possible = [] } = (await assertion.state.program?.leftovers) ?? {};
    const counts = ({ command }: Leftover): boolean => !ignored.some((pattern) => command.search(pattern) >= 0);
    const leftovers = certain.filter(counts);
    if (assertion.state.closed)
      throw new Error('toHaveNoLeftoverProcesses must come before close(), which kills what it looks for.');
    if (leftovers.length === 0 && possible.some(counts)) {
      throw new Error(
        'Whether a process was left behind is not known. These processes began while the program ran, and macOS hides who ' +
          `started them:\n${possible.filter(counts).map(describeLeftover).join('\n')}\n` +
          "If they are not the program's, name them in { ignore }.",
      );
    }
    return assertion.conclude((leftovers.length === 0) !== assertion.isNot, () => ({
      Expected: `${assertion.isNot ? 'some' : 'no'} process to outlive the program`,
      Received: leftovers.map(describeLeftover).join('\n') || 'none did',
    }));
  });
}
