import { describeExit, type LoggedEvent } from '#recording';
import { describeCursor } from '#screen';
import { formatValue, quote, shorten } from '#values';
import type { AttemptPlayable } from '../player/attempt-playable.js';
import type { Playback } from '../player/playback.js';

const MAX_VALUE = 160;

/** What an attempt did, as lines of text under a name such as "Input". No line depends on timing alone. */
type Facts = Record<string, readonly string[]>;

export interface Difference {
  readonly what: string;
  readonly values: readonly [failing: string, passing: string];
}

const distinct = (lines: readonly string[]): string[] => [...new Set(lines)].sort();
const inOneLine = (parts: readonly string[]): string[] => (parts.length > 0 ? [parts.join(', ')] : []);

function textOf(events: readonly LoggedEvent[], type: LoggedEvent['type']): string[] {
  const text = events.map((event) => (event.type === type && 'text' in event ? event.text : '')).join('');
  return text === '' ? [] : text.split('\n').map((line) => quote(line));
}

function terminalFacts(playback: Playback): Facts {
  const { recording, settings, desktopEffects, history } = playback;
  const { header, events } = recording;
  const resizes = events.filter((event) => event.type === 'resize');
  const end = playback.afterEvents(Infinity);
  const screen = playback.screenOf(end);
  const left = settings.filter(({ to }) => to === null).map(({ state }) => state);
  return {
    'Command line': events.flatMap((event) => (event.type === 'spawn' ? [event.command] : [])),
    Size: inOneLine([header, ...resizes].map(({ cols, rows }) => `${cols}×${rows}`)),
    Profile: [formatValue({ name: header.profile, ...header.traits })],
    Ending: events.flatMap((event) => (event.type === 'exit' ? [describeExit(event.status)] : [])),
    'Modes left on': inOneLine(distinct(left)),
    'Modes set and reset': inOneLine(
      distinct(settings.map(({ state }) => state).filter((state) => !left.includes(state))),
    ),
    'Last cursor': [describeCursor(screen)],
    'Last screen': screen.lines.map(({ text }) => quote(text.trimEnd())),
    Title: screen.title ? [quote(screen.title)] : [],
    stdout: textOf(events, 'stdout'),
    stderr: textOf(events, 'stderr'),
    Scrollback: history.scrolledRows(0, end.top).map(({ text }) => quote(text.trimEnd())),
    Input: textOf(events, 'input'),
    Themes: [header, ...events.filter((event) => event.type === 'theme')].map(({ theme }) => formatValue(theme)),
    Signals: events.flatMap((event) => (event.type === 'signal' ? [event.signal] : [])),
    'Beside the screen': desktopEffects.map(({ kind, text }) => `${kind} ${quote(text)}`),
  };
}

function factsOf({ playbacks, activities }: AttemptPlayable, factsFor: (playback: Playback) => Facts): Facts {
  const named = playbacks.flatMap((playback, place) =>
    Object.entries(factsFor(playback)).map(([name, lines]) => [
      playbacks.length > 1 ? `Terminal ${place + 1}: ${name}` : name,
      lines,
    ]),
  );
  return {
    Terminals: [String(playbacks.length)],
    ...Object.fromEntries(named),
    'Runs, stub calls and requests': activities.map(({ title, outcome }) => `${title}: ${outcome}`),
    'What those sent and got': activities.flatMap(({ details }) => Object.values(details).map((text) => quote(text))),
  };
}

/** Shortens two long lines, so that both start a little before their first difference. */
function excerpts(a: string, b: string): [string, string] {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const from = same > MAX_VALUE / 2 ? same - MAX_VALUE / 4 : 0;
  const cut = (text: string): string => `${from > 0 ? '…' : ''}${shorten(text.slice(from), MAX_VALUE)}`;
  return [cut(a), cut(b)];
}

function compare(first: Facts, second: Facts): Difference[] {
  return Object.keys(first).flatMap((name) => {
    const a = first[name] ?? [];
    const b = second[name] ?? [];
    const length = Math.max(a.length, b.length);
    const line = Array.from({ length }).findIndex((_, index) => a[index] !== b[index]);
    if (line < 0 || !(name in second)) return [];
    return [
      { what: length > 1 ? `${name}, line ${line + 1}` : name, values: excerpts(a[line] ?? 'none', b[line] ?? 'none') },
    ];
  });
}

/**
 * Returns the first difference in each kind of fact. If there is none, compares the raw output, which can differ
 * without leaving a trace on the screen.
 */
export function differencesOf(failing: AttemptPlayable, passing: AttemptPlayable): Difference[] {
  const by = (facts: (playback: Playback) => Facts): Difference[] =>
    compare(factsOf(failing, facts), factsOf(passing, facts));
  const found = by(terminalFacts);
  return found.length > 0 ? found : by(({ recording }) => ({ 'Raw output': textOf(recording.events, 'output') }));
}
