import type { Moment } from '#history';
import type { Activity, AttemptData, StepData } from '#recording';
import type { Playback } from './playback.js';
import type { Playable } from './transport.js';

/** The player's position in an attempt. */
export interface AttemptPosition {
  /** The time since the test began, in milliseconds. */
  readonly time: number;
  /** The focused terminal, which the keyboard shortcuts and the panels apply to. */
  readonly focus: Playback | undefined;
  /**
   * The exact moment of the focused terminal, for when the time is not enough: one read from the pty can hold many
   * frames.
   */
  readonly moment?: Moment | undefined;
}

/** Plays all terminals and activities of one attempt on one clock. */
export class AttemptPlayable implements Playable<AttemptPosition> {
  readonly attempt: AttemptData;
  readonly playbacks: readonly Playback[];
  readonly activities: readonly Activity[];
  readonly duration: number;
  readonly lastChange: number;

  constructor(attempt: AttemptData, playbacks: readonly Playback[]) {
    const { startedAt } = attempt;
    this.attempt = attempt;
    this.playbacks = playbacks;
    this.activities = attempt.activities.map((activity) => ({
      ...activity,
      from: Math.max(0, activity.from - startedAt),
      to: Math.max(0, activity.to - startedAt),
    }));
    const ends = playbacks.map(({ recording }) => recording.events.at(-1)?.time ?? 0);
    this.duration = this.activities.reduce((last, { to }) => Math.max(last, to), Math.max(attempt.duration, ...ends));
    const changes = playbacks.map((playback) => playback.timeOf(playback.afterEvents(Infinity)));
    this.lastChange = changes.length > 0 ? Math.max(...changes) : this.duration;
  }

  /** Returns the step of the sweep run that a terminal belongs to, or undefined if it is not part of a sweep. */
  runOf(playback: Playback | undefined): StepData | undefined {
    return this.attempt.steps[playback?.terminal.run ?? -1];
  }

  /**
   * Returns the position at a time. A sweep's runs come one after another, so within a sweep the focus moves to the run
   * at that time.
   */
  at(time: number, { focus }: Pick<AttemptPosition, 'focus'>): AttemptPosition {
    if (!this.runOf(focus)) return { time, focus };
    const runs = this.playbacks.filter((playback) => this.runOf(playback));
    return { time, focus: runs.findLast((run) => (this.runOf(run)?.from ?? 0) <= time) ?? runs[0] };
  }

  /** Returns the position at a time, with the focus on the terminal that was most recently active. */
  latestAt(time: number): AttemptPosition {
    const activeAt = ({ recording: { events } }: Playback): number =>
      events.findLast((event) => event.time <= time && event.type !== 'termios')?.time ?? -1;
    return { time, focus: this.playbacks.toSorted((a, b) => activeAt(b) - activeAt(a))[0] };
  }

  /**
   * Moves the focus to another terminal and keeps the time. Jumps to that terminal's end if it is a sweep run or has
   * not started yet.
   */
  focusOn(focus: Playback, { time }: AttemptPosition): AttemptPosition {
    const end = focus.recording.events.at(-1)?.time ?? time;
    return { time: this.runOf(focus) || time < focus.origin ? end : time, focus };
  }

  momentOf(playback: Playback, { time, focus, moment }: AttemptPosition): Moment {
    return (playback === focus && moment) || playback.atTime(time);
  }

  step(from: AttemptPosition, by: number): AttemptPosition {
    const { focus } = from;
    if (!focus) return from;
    const { number, reached } = focus.frameOf(this.momentOf(focus, from));
    const wanted = by === 1 && !reached ? number : number + by;
    const moment = focus.frames[Math.max(0, Math.min(wanted, focus.frames.length - 1))];
    return moment ? { time: focus.timeOf(moment), focus, moment } : from;
  }

  /**
   * Returns the activities to list for a terminal: all of them, or for a sweep run only those that started during it.
   */
  activitiesOf(playback: Playback | undefined): readonly Activity[] {
    const run = this.runOf(playback);
    return run ? this.activities.filter(({ from }) => from >= run.from && from <= run.to) : this.activities;
  }
}
