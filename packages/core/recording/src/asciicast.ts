import { COLOR_NAMES, resolveTheme, type Theme } from '#screen';
import type { ExitStatus, LoggedEvent, TerminalEvent, Termios } from './events.js';
import { PROFILE_NAMES, type ProfileName, type ProfileTraits, pickTraits } from './profile.js';
import { DEFAULT_SCROLLBACK, LIMITS, originOf, type Recording } from './recording.js';

const VERSION = 1;
/** A recording that stores no traits was made when `modern` did not rewrap the cursor's line. */
const FIRST_MODERN_TRAITS = { rewrap: 'except-cursor-line' } as const;
const STANDARD_CODES = { output: 'o', input: 'i', resize: 'r', mark: 'm' } as const;
const CODES: Readonly<Record<TerminalEvent['type'], string>> = {
  ...STANDARD_CODES,
  spawn: 's',
  exit: 'e',
  signal: 'k',
  termios: 't',
  stdout: '1',
  stderr: '2',
  reply: 'y',
  file: 'f',
  theme: 'c',
  look: 'l',
  truncated: '!',
};
const TYPES = new Map(Object.entries(CODES).map(([type, code]) => [code, type as TerminalEvent['type']]));

interface StandardTheme {
  fg?: string;
  bg?: string;
  /** The palette: 8 or 16 colours, joined by colons. */
  palette?: string;
}

interface StoredHeader {
  version?: number;
  width?: number;
  height?: number;
  theme?: StandardTheme;
  term?: { cols?: number; rows?: number; theme?: StandardTheme };
  timestamp?: number;
  stagelight?: {
    version: number;
    theme: Theme;
    scrollback: number;
    startedAt: number;
    profile?: ProfileName | undefined;
    traits?: Partial<ProfileTraits> | undefined;
  };
}

function dataOf(event: TerminalEvent): string {
  if ('text' in event) return event.text;
  if (event.type === 'resize') return `${event.cols}x${event.rows}`;
  if (event.type === 'spawn') return JSON.stringify({ command: event.command });
  if (event.type === 'exit') return JSON.stringify(event.status);
  if (event.type === 'termios') return JSON.stringify(event.termios);
  if (event.type === 'theme') return JSON.stringify(event.theme);
  if (event.type === 'signal') return event.signal;
  return event.type === 'mark' ? event.label : '';
}

function eventOf(type: TerminalEvent['type'], data: string, index: number): TerminalEvent {
  if (type === 'resize') {
    const [cols, rows] = data.split('x').map(Number);
    return { type, cols: checked('cols', cols, index), rows: checked('rows', rows, index) };
  }
  if (type === 'spawn') return { type, command: String(parseLine<{ command: string }>(data, index)?.command ?? '') };
  if (type === 'exit') return { type, status: { exitCode: null, signal: null, ...parseLine<ExitStatus>(data, index) } };
  if (type === 'termios') return { type, termios: parseLine<Termios>(data, index) };
  if (type === 'theme') return { type, theme: resolveTheme(parseLine<Theme>(data, index) ?? undefined) };
  if (type === 'signal') return { type, signal: data };
  if (type === 'mark') return { type, label: data };
  return type === 'look' || type === 'truncated' ? { type } : { type, text: data };
}

/**
 * Writes a recording as asciicast v2, with times counted from the first spawn. `standard` leaves out the events whose
 * codes only Stagelight knows.
 */
export function formatRecording(recording: Recording, { standard = false } = {}): string {
  const { cols, rows, theme, scrollback, profile, traits } = recording.header;
  const origin = originOf(recording) ?? 0;
  const startedAt = recording.header.startedAt + origin;
  const stored: StoredHeader = {
    version: 2,
    width: cols,
    height: rows,
    timestamp: Math.floor(startedAt / 1000),
    stagelight: {
      version: VERSION,
      theme,
      scrollback,
      startedAt,
      profile: profile === 'xterm' ? undefined : profile,
      traits,
    },
  };
  const seconds = (time: number): number => Math.round(Math.max(0, time - origin) * 1000) / 1e6;
  const lines = recording.events
    .filter(({ type }) => !standard || type in STANDARD_CODES)
    .map((event) => JSON.stringify([seconds(event.time), CODES[event.type], dataOf(event)]));
  return `${[JSON.stringify(stored), ...lines].join('\n')}\n`;
}

/** Parses one of Stagelight's recordings, or any asciicast v2 or v3. */
export function parseRecording(text: string): Recording {
  const lines = text.replace(/^\ufeff/, '').split(/\r*\n|\r/);
  const first = Math.max(
    0,
    lines.findIndex((line) => line.trim() !== ''),
  );
  // Asciicast v1 is a single JSON object, often over many lines. It is recognised only to give a better error.
  const isFirstVersion = lines[first]?.trim() === '{' && /^\s*"version"\s*:\s*1\b/m.test(text);
  const stored = isFirstVersion ? { version: 1 } : (parseLine<StoredHeader>(lines[first] ?? '', first) ?? {});
  if (stored.version !== 2 && stored.version !== 3) {
    throw new Error(
      `Its header has version ${JSON.stringify(stored.version)}; asciicast versions 2 and 3 can be read.${stored.version === 1 ? ' Convert it with: asciinema convert' : ''}`,
    );
  }
  const own = stored.stagelight;
  if (own && own.version !== VERSION) {
    throw new Error(`It is in version ${own.version} of Stagelight's format. Upgrade Stagelight to open it.`);
  }
  const header = {
    cols: checked('cols', stored.term?.cols ?? stored.width, first),
    rows: checked('rows', stored.term?.rows ?? stored.height, first),
    scrollback: checked('scrollback', own?.scrollback ?? DEFAULT_SCROLLBACK, first),
    theme: resolveTheme(own?.theme ?? colorsOf(stored.term?.theme ?? stored.theme ?? {})),
    profile: PROFILE_NAMES.find((name) => name === own?.profile),
    traits: own?.traits ? pickTraits(own.traits) : own?.profile === 'modern' ? FIRST_MODERN_TRAITS : undefined,
    startedAt: own?.startedAt ?? (stored.timestamp ?? 0) * 1000,
  };
  const events: LoggedEvent[] = [];
  let time = 0;
  for (const [index, line] of lines.entries()) {
    if (index <= first || line.trim() === '' || line.startsWith('#')) continue;
    const event = parseLine<[number, string, string]>(line, index);
    if (!Array.isArray(event) || !Number.isFinite(event[0]) || typeof event[2] !== 'string') {
      throw new Error(`Line ${index + 1} is not an event of the form [seconds, code, text].`);
    }
    const [seconds, code, data] = event;
    time = Math.max(time, seconds * 1000 + (stored.version === 3 ? time : 0));
    const type = TYPES.get(code);
    if (type && (own || type in STANDARD_CODES)) events.push({ ...eventOf(type, data, index), time });
  }
  return { header, events };
}

/**
 * Converts an asciicast theme, skipping colours that are not `#rrggbb`. A palette of eight also supplies the bright
 * colours.
 */
function colorsOf({ fg, bg, palette }: StandardTheme): Partial<Theme> {
  const colors = String(palette).split(':');
  const named = COLOR_NAMES.map((name, index) => [name, colors[index] ?? colors[index - 8]]);
  const all = [['foreground', fg], ['cursor', fg], ['background', bg], ...named];
  return Object.fromEntries(all.filter(([, color]) => /^#[\da-f]{6}$/i.test(String(color))));
}

function parseLine<T>(line: string, index: number): T | null {
  try {
    return JSON.parse(line);
  } catch {
    throw new Error(`Line ${index + 1} is not JSON, so this is not an asciicast or it was cut short.`);
  }
}

function checked(name: keyof typeof LIMITS, value: number | undefined, index: number): number {
  const [least, most] = LIMITS[name];
  if (value !== undefined && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Error(`Line ${index + 1} gives ${name} as ${value}; it must be a whole number from ${least} to ${most}.`);
}
