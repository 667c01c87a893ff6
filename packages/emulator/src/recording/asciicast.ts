import { resolveTheme, type Theme } from '#screen';
import { Code, DEFAULT_SCROLLBACK, LIMITS, parseSize, type RecordedEvent, type Recording } from './recording.js';

const VERSION = 1;
const STANDARD_CODES: readonly string[] = [Code.output, Code.input, Code.resize, Code.mark];
const ALL_CODES: readonly string[] = Object.values(Code);

interface StoredHeader {
  version?: number;
  width?: number;
  height?: number;
  term?: { cols?: number; rows?: number };
  timestamp?: number;
  stagelight?: { version: number; theme: Theme; scrollback: number; startedAt: number };
}

/** Asciicast v2. With `standard`, without the event codes that only Stagelight knows. */
export function formatRecording({ header, events }: Recording, { standard = false } = {}): string {
  const { cols, rows, theme, scrollback, startedAt } = header;
  const stored: StoredHeader = {
    version: 2,
    width: cols,
    height: rows,
    timestamp: Math.floor(startedAt / 1000),
    stagelight: { version: VERSION, theme, scrollback, startedAt },
  };
  const lines = events
    .filter(([, code]) => !standard || STANDARD_CODES.includes(code))
    .map(([time, code, data]) => JSON.stringify([Math.round(time * 1000) / 1e6, code, data]));
  return `${[JSON.stringify(stored), ...lines].join('\n')}\n`;
}

/** Reads Stagelight's recordings, and any asciicast v2 or v3. */
export function parseRecording(text: string): Recording {
  const lines = text.replace(/^\ufeff/, '').split(/\r*\n|\r/);
  const stored: StoredHeader = parseLine(lines[0] ?? '', 0) ?? {};
  if (stored.version !== 2 && stored.version !== 3) {
    throw new Error(
      `Its header has version ${JSON.stringify(stored.version)}; asciicast versions 2 and 3 can be read.`,
    );
  }
  const own = stored.stagelight;
  if (own && own.version !== VERSION) {
    throw new Error(`It is in version ${own.version} of Stagelight's format. Upgrade Stagelight to open it.`);
  }
  const header = {
    cols: checked('cols', stored.term?.cols ?? stored.width, 0),
    rows: checked('rows', stored.term?.rows ?? stored.height, 0),
    scrollback: checked('scrollback', own?.scrollback ?? DEFAULT_SCROLLBACK, 0),
    theme: resolveTheme(own?.theme),
    startedAt: own?.startedAt ?? (stored.timestamp ?? 0) * 1000,
  };
  const events: RecordedEvent[] = [];
  let time = 0;
  for (const [index, line] of lines.entries()) {
    if (index === 0 || line.trim() === '' || line.startsWith('#')) continue;
    const event = parseLine(line, index);
    if (!Array.isArray(event) || !Number.isFinite(event[0]) || typeof event[2] !== 'string') {
      throw new Error(`Line ${index + 1} is not an event of the form [seconds, code, text].`);
    }
    const [seconds, code, data] = event;
    time = Math.max(time, seconds * 1000 + (stored.version === 3 ? time : 0));
    if (code === Code.resize) {
      const [cols, rows] = parseSize(data);
      checked('cols', cols, index);
      checked('rows', rows, index);
    }
    if (own && [Code.spawn, Code.exit, Code.termios].includes(code)) parseLine(data, index);
    if ((own ? ALL_CODES : STANDARD_CODES).includes(code)) events.push([time, code, data]);
  }
  return { header, events };
}

function parseLine(line: string, index: number): object | null {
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
