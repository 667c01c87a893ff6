import type { Theme } from '#screen';
import type { LoggedEvent } from './events.js';
import type { ProfileChoice } from './profile.js';

export interface RecordingHeader extends ProfileChoice {
  readonly cols: number;
  readonly rows: number;
  readonly scrollback: number;
  readonly theme: Theme;
  /** The time from which the events' times are counted, in milliseconds since 1970. */
  readonly startedAt: number;
}

/** One terminal's events, live or read from a file. Everything about the terminal's past is replayed from them. */
export interface Recording {
  readonly header: RecordingHeader;
  readonly events: readonly LoggedEvent[];
}

export const LIMITS = { cols: [2, 1000], rows: [1, 1000], scrollback: [0, 1_000_000] } as const;
export const DEFAULT_SCROLLBACK = 10_000;

/** Returns the time of the first spawn. The times of frames, marks and stored recordings are counted from it. */
export function originOf({ events }: Recording): number | undefined {
  return events.find(({ type }) => type === 'spawn')?.time;
}
