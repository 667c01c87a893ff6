// What a test and the preload in its Node programs tell each other.
import type { Timeline } from '../clock/timeline.js';

/** The environment variable that holds the `PreloadSettings`, as JSON. */
export const SETTINGS_VARIABLE = 'STAGELIGHT_PRELOAD';

export const requireOption = (file: string): string => `--require "${file.replace(/["\\]/g, '\\$&')}"`;

export interface InspectorSettings {
  readonly port: number;
  /** The process that creates this file is the one to be debugged. */
  readonly claimFile: string;
}

export interface PreloadSettings {
  readonly inspector?: InspectorSettings | undefined;
  readonly seed?: number | undefined;
  /** How to reach the test. It is absent if the preload needs no commands. */
  readonly link?: { readonly folder: string; readonly address: string } | undefined;
  /** The file that holds the latest `Timeline`. It is absent if the test uses no clock. */
  readonly timelineFile?: string | undefined;
  /** The folder with the commands that put the preloads back. Each of them takes it off PATH. */
  readonly shimFolder?: string | undefined;
  /** The pids of the Node processes that this one descends from. */
  readonly ancestors?: readonly number[];
}

/**
 * A process announces itself with a file named after its pid, which lists its ancestors. A file can be written before
 * the program's first line runs, whereas a connection needs the event loop.
 */
export const REGISTRATION = /^\d+$/;

/** Returns the name of the file that exists while a thread is in a call that blocks it for long. */
export const blockedFile = (pid: number, thread: number): string => `${pid}-${thread}.blocked`;

/** Returns the name of the file by which a process tells the test that it has begun to exit. */
export const exitingFile = (pid: number): string => `${pid}.exiting`;

export type Order =
  | { readonly kind: 'follow'; readonly timeline: Timeline }
  | { readonly kind: 'writeCoverage' }
  | { readonly kind: 'ping' };

export interface PreloadCommand {
  readonly id: number;
  readonly order: Order;
}

/** Each thread sends one as it connects, with the id 0, and one for each command that it has carried out. */
export interface PreloadReply {
  readonly id: number;
  readonly pid: number;
  readonly thread: number;
  /** True if a timer was keeping the thread alive as the command came. */
  readonly hadTimers: boolean;
}
