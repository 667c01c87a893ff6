import type { Theme } from '#screen';
import type { Emulator, EmulatorOptions } from '../emulator.js';

/** The first four are asciicast's. The data of `spawn`, `exit` and `termios` is JSON. */
export const Code = {
  output: 'o',
  input: 'i',
  resize: 'r',
  mark: 'm',
  spawn: 's',
  exit: 'e',
  signal: 'k',
  termios: 't',
  stdout: '1',
  stderr: '2',
  truncated: '!',
} as const;

/** The time is in milliseconds since the first spawn. */
export type RecordedEvent = readonly [time: number, code: (typeof Code)[keyof typeof Code], data: string];

export interface RecordingHeader extends EmulatorOptions {
  readonly theme: Theme;
  /** Time zero, in milliseconds since 1970. */
  readonly startedAt: number;
}

/** One terminal's timed log, from which everything about its past is replayed. */
export interface Recording {
  readonly header: RecordingHeader;
  readonly events: readonly RecordedEvent[];
}

/** How a program ended: by itself with a code, or by a signal. Exactly one of the two is null. */
export interface ExitStatus {
  readonly exitCode: number | null;
  readonly signal: string | null;
}

export const LIMITS = { cols: [2, 1000], rows: [1, 1000], scrollback: [0, 1_000_000] } as const;
export const DEFAULT_SCROLLBACK = 10_000;

export function describeExit({ exitCode, signal }: ExitStatus): string {
  return signal ? `was ended by ${signal}` : `exited with code ${exitCode}`;
}

export function parseSize(data: string): [cols: number, rows: number] {
  const [cols = Number.NaN, rows = Number.NaN] = data.split('x').map(Number);
  return [cols, rows];
}

export function applyEvent(emulator: Emulator, [, code, data]: RecordedEvent): void {
  if (code === Code.output) emulator.write(data);
  else if (code === Code.resize) emulator.resize(...parseSize(data));
  else if (code === Code.spawn) emulator.endUpdate();
  else if (code === Code.termios) emulator.termios = JSON.parse(data);
}
