// Histories made of events alone, and the naive model that they are held to.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Emulator } from '#emulator';
import { ErasureSearch, FlickerSearch, framesOf, History, OrderedSearch } from '#history';
import { parseRecording } from '#recording';
import { extendQuery, findText, resolveQuery, resolveTheme, TextPattern, wholeScreen } from '#screen';
import { fixture } from './index.ts';

export const SMALL = { cols: 10, rows: 4, scrollback: 1000, theme: resolveTheme(), startedAt: 0 };
export const PROGRAMS = ['ncurses', 'ink', 'neovim', 'vim', 'lazygit', 'helix', 'textual', 'tmux', 'fzf', 'less'];
export const recordingOf = (name) => parseRecording(readFileSync(fixture(`programs/${name}.cast`), 'utf8'));

export const MARK = { type: 'mark' };
export const LOOK = { type: 'look' };
export const INPUT = { type: 'input', text: 'x' };
export const resize = (cols, rows) => ({ type: 'resize', cols, rows });
const toEvent = (part) => (typeof part === 'string' ? { type: 'output', text: part } : part);

/** Writes `^` for `ESC[`, and turns line feeds into new lines as a pty does. */
export const ansi = (text) => text.replaceAll('^', '\x1b[').replaceAll('\n', '\r\n');

export const region = (where) => extendQuery(undefined, 'region', [{ kind: 'region', region: where }]);
const patternOf = (text) => (text instanceof TextPattern ? text : new TextPattern(text));
export const exactly = (text) => new TextPattern(text, { exact: true });

/** A program's whole life; each string is one read. Questions are about what follows the last mark, or else the spawn. */
export function lifeOf(parts, { exits = true, ...size } = {}) {
  const events = [{ type: 'spawn' }, ...parts.map(toEvent), ...(exits ? [{ type: 'exit' }] : [])];
  const history = new History({ header: { ...SMALL, ...size }, events }).catchUp();
  const since = Math.max(0, events.lastIndexOf(MARK));
  const chain = (texts, query) => new OrderedSearch(history, texts.map(patternOf), since, query).chain();
  return {
    history,
    chain,
    shows: (texts, query) => chain([texts].flat(), query).sightings.length === [texts].flat().length,
    frames: (only) => framesOf(history, since, { only }),
    film: () => framesOf(history, since, { only: 'complete' }).map((frame) => frame.text({ scrollback: true })),
    flickers: () => new FlickerSearch(history, since).result(true).count,
    erasure: (text, query) => new ErasureSearch(history, patternOf(text), since, query).result(),
  };
}

const TOKEN = /\x1b\[[ -?]*[@-~]|\x1b[\]P_][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[ -/]*[0-~]|[\0-\x1f]|[^\0-\x1f]+/g;

/** Joins the reads that no other event parts. */
export function joined(parts) {
  const whole = [];
  for (const part of parts) {
    if (typeof part === 'string' && typeof whole.at(-1) === 'string') whole[whole.length - 1] += part;
    else whole.push(part);
  }
  return whole;
}

/** The naive model: a copy of the whole screen after each sequence or run of text, outside synchronized updates. */
export function modelOf(parts, size = {}) {
  const emulator = new Emulator({ ...SMALL, ...size });
  const screens = [];
  for (const token of joined(parts).flatMap((part) =>
    typeof part === 'string' ? (part.match(TOKEN) ?? []) : [part],
  )) {
    emulator.apply(toEvent(token));
    if (token === MARK) screens.length = 0;
    else if (!emulator.cells.synchronized) screens.push(emulator.screen(true));
  }
  return [...screens, emulator.screen(true)];
}

export function holds(screen, text, query) {
  const areas = query ? resolveQuery(query, screen) : [wholeScreen(screen, true)];
  return areas.some((area) => findText(screen, area, patternOf(text)).length > 0);
}

/** The same output in other reads. */
export function cut(parts, points) {
  return joined(parts).flatMap((part) => {
    if (typeof part !== 'string') return [part];
    const characters = [...part];
    const edges = [
      0,
      ...points.map((point) => point % (characters.length + 1)).sort((a, b) => a - b),
      characters.length,
    ];
    return edges.slice(1).map((end, index) => characters.slice(edges[index], end).join(''));
  });
}

const SEQUENCES =
  'K 1K 2K J 1J 2J 3J A B 2C D H 3;4H 2;9H G L M P @ 2X S 2S T 2;3r 1;3r r 4h 4l 31m 44m m ?25l ?25h ?7l ?7h';
export const CONTROLS = [
  '\r',
  '\n',
  '\r\n',
  '\b',
  '\t',
  '\x1bM',
  '\x1b7',
  '\x1b8',
  '\x1bc',
  ...SEQUENCES.split(' ').map((tail) => `\x1b[${tail}`),
];
export const SWITCHES = ['\x1b[?1049h', '\x1b[?1049l'];
export const UPDATES = ['\x1b[?2026h', '\x1b[?2026l'];
export const RESIZES = [resize(10, 4), resize(5, 3), resize(14, 6)];
export const WORDS = ['a', 'hello ', 'wider than one row', '日本', '👍🏽', 'e\u0301', '   ', '\x1b[3b'];

export const streams = (words, controls) =>
  fc.array(fc.oneof(fc.constantFrom(...words), fc.constantFrom(...controls)), { maxLength: 50, size: 'max' });
export const cuts = (most = 40) => fc.array(fc.nat(), { maxLength: most, size: 'max' });

/** `STAGELIGHT_RUNS=100` makes every property run a hundred times as long. */
export const check = (property, seed, runs) =>
  fc.assert(property, { seed, numRuns: runs * Number(process.env.STAGELIGHT_RUNS ?? 1) });
