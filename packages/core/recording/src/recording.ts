import type { Theme } from '#screen';
import type { LoggedEvent } from './events.js';

export const PROFILE_NAMES = ['xterm', 'modern', 'dumb'] as const;

/**
 * The kind of terminal to emulate. `modern` has what kitty, Ghostty and WezTerm have in common, and `dumb` answers no
 * queries.
 */
export type ProfileName = 'xterm' | 'modern' | 'dumb';

export interface RecordingHeader {
  readonly cols: number;
  readonly rows: number;
  readonly scrollback: number;
  readonly theme: Theme;
  readonly profile?: ProfileName | undefined;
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

/** Returns the time of the first spawn. The times shown to users are counted from it. */
export function originOf({ events }: Recording): number | undefined {
  return events.find(({ type }) => type === 'spawn')?.time;
}
