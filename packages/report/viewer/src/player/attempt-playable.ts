import { findMoment, type Moment } from '#history';
import type { Activity, AttemptData, RecordedMoment, StepData } from '#recording';
import type { Playback } from './playback.js';
import type { Playable, PlayedRange } from './transport.js';

/** The player's position in an attempt. */
export interface AttemptPosition {
  /** The time since the attempt began, in milliseconds. */
  readonly time: number;
  /** The focused terminal, which the keyboard shortcuts and the panels apply to. */
  readonly focus: Playback | undefined;
  /**
   * The exact moment of the focused terminal, for when the time is not enough: one read from the pty can hold many
   * frames.
   */
  readonly moment?: Moment | undefined;
}

/** Plays all terminals and activities of one attempt on one clock. Each run of a sweep is played by itself. */
export class AttemptPlayable implements Playable<AttemptPosition> {
  readonly attempt: AttemptData;
  readonly playbacks: readonly Playback[];
  readonly activities: readonly Activity[];
  readonly duration: number;
  /** When the first thing happened. The runner's set-up before that would only leave the timeline blank. */
  readonly #start: number;
  readonly #ranges = new Map<Playback | undefined, PlayedRange>();

  constructor(attempt: AttemptData, playbacks: readonly Playback[]) {
    const { startedAt } = attempt;
    this.attempt = attempt;
    this.playbacks = playbacks;
    this.activities = attempt.activities.map((activity) => ({
      ...activity,
      from: Math.max(0, activity.from - startedAt),
      to: Math.max(0, activity.to - startedAt),
    }));
    const starts = [attempt.steps[0]?.from, this.activities[0]?.from, ...playbacks.map(({ origin }) => origin)];
    this.#start = Math.min(attempt.duration, ...starts.filter((time) => time !== undefined));
    const ends = playbacks.map(({ end }) => end);
    this.duration = this.activities.reduce((last, { to }) => Math.max(last, to), Math.max(attempt.duration, ...ends));
  }

  /** Returns the step of the sweep run that a terminal belongs to, or undefined if it is not part of a sweep. */
  runOf(playback: Playback | undefined): StepData | undefined {
    return this.attempt.steps[playback?.terminal.run ?? -1];
  }

  /** Returns the terminals that are played together with one: none but itself for a sweep run, or else all others. */
  playedWith(focus: Playback | undefined): readonly Playback[] {
    return focus && this.runOf(focus) ? [focus] : this.playbacks.filter((playback) => !this.runOf(playback));
  }

  rangeAt({ focus }: Pick<AttemptPosition, 'focus'>): PlayedRange {
    const range = this.#ranges.get(focus) ?? this.#rangeOf(focus);
    this.#ranges.set(focus, range);
    return range;
  }

  #rangeOf(focus: Playback | undefined): PlayedRange {
    const run = this.runOf(focus);
    const to = run && focus ? Math.max(run.to, focus.end) : this.duration;
    const changes = this.playedWith(focus).map((playback) => playback.frameAt(Infinity).time);
    const lastChange = changes.length > 0 ? Math.max(...changes) : to;
    return { from: run?.from ?? this.#start, to, zero: focus?.zero ?? 0, lastChange };
  }

  at(time: number, { focus }: Pick<AttemptPosition, 'focus'>): AttemptPosition {
    return { time, focus };
  }

  /** Returns the position of a moment that a failure names, or undefined if its terminal has no recording. */
  atRecorded(terminal: number, recorded: RecordedMoment): AttemptPosition | undefined {
    const focus = this.playbacks.find(({ index }) => index === terminal);
    const event = focus?.recording.events[recorded.event];
    return focus && event && { time: event.time, focus, moment: findMoment(focus.history, recorded) };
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
    return { time: this.runOf(focus) || time < focus.origin ? focus.end : time, focus };
  }

  momentOf(playback: Playback, { time, focus, moment }: AttemptPosition): Moment {
    return (playback === focus && moment) || playback.atTime(time);
  }

  step(from: AttemptPosition, by: number): AttemptPosition {
    const { focus } = from;
    if (!focus) return from;
    const { number, reached } = focus.frameOf(this.momentOf(focus, from));
    const wanted = by === 1 && !reached ? number : number + by;
    return { ...focus.frameAt(wanted), focus };
  }

  /**
   * Returns the activities to list for a terminal: all of them, or for a sweep run only those that started during it.
   */
  activitiesOf(playback: Playback | undefined): readonly Activity[] {
    const run = this.runOf(playback);
    return run ? this.activities.filter(({ from }) => from >= run.from && from <= run.to) : this.activities;
  }
}
