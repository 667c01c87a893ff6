import { readFileSync } from 'node:fs';
import { dateAt, realTime, type Timeline, ticksAt } from '../clock/timeline.js';
import { BriefWork, inNextTurn } from './event-loop.js';
import { type QueuedTimer, TimerQueue } from './timer-queue.js';

export const MAX_DELAY = 2 ** 31 - 1;

const { setTimeout, clearTimeout } = globalThis;

/** The time of one thread of the program. It follows the test's timeline, and fires the timers that become due. */
export class FakeTime {
  readonly #file: string;
  readonly #queue = new TimerQueue();
  readonly #briefWork = new BriefWork();
  #timeline: Timeline;
  /** The timeline's ticks at which this thread's own time was 0. */
  #start: number;
  /** The time of the timer that is firing, while the clock runs from one timer to the next. */
  #stepTime: number | undefined;
  /** Resolves when no more timers are due. It is undefined while none are being fired. */
  #firing: Promise<void> | undefined;
  #referenced = 0;
  /** The one real timer. It wakes the process for the next fake one, and keeps it alive as long as they would. */
  #alarm: NodeJS.Timeout | undefined;
  #alarmDue: number | undefined;
  #isMoving = false;

  constructor(file: string) {
    this.#file = file;
    this.#timeline = this.#readTimeline();
    this.#start = Math.floor(ticksAt(this.#timeline, realTime()));
  }

  /** Returns the milliseconds since the thread started. They never go back. */
  now(): number {
    return this.#stepTime ?? this.#timelineNow();
  }

  date(): number {
    return dateAt(this.#timeline, this.now() + this.#start);
  }

  get hasReferencedTimers(): boolean {
    return this.#referenced > 0;
  }

  schedule(callback: () => void, delay: number): QueuedTimer {
    const timer = this.#queue.add(callback, Math.floor(this.now()), delay);
    this.#setAlarm();
    return timer;
  }

  cancel(timer: QueuedTimer): void {
    this.#queue.remove(timer);
  }

  /** Changes the number of timers that keep the process alive. */
  countReferenced(change: number): void {
    this.#referenced += change;
    this.#setAlarm();
  }

  /** Moves to a new timeline, and resolves when its due timers have fired and the work that they began is done. */
  async follow(timeline: Timeline): Promise<void> {
    if (timeline.revision > this.#timeline.revision) {
      const from = Math.floor(this.now());
      this.#adopt(timeline);
      if (timeline.runsTimers) this.#stepTime = from;
    }
    this.#isMoving = this.#timeline.flowingSince === null;
    // While the time flows, timers may be due without end, so they are left to the alarm.
    if (this.#isMoving) await this.#fireDueTimers();
    this.#isMoving = false;
    this.#stepTime = undefined;
    this.#setAlarm();
  }

  /** Jumps to the latest timeline, after a blocking call during which the test may have moved the clock. */
  catchUp(): void {
    const timeline = this.#readTimeline();
    if (this.#isMoving || timeline.revision <= this.#timeline.revision) return;
    this.#adopt(timeline);
    this.#setAlarm();
  }

  #readTimeline(): Timeline {
    return JSON.parse(readFileSync(this.#file, 'utf8'));
  }

  #timelineNow(): number {
    return ticksAt(this.#timeline, realTime()) - this.#start;
  }

  #adopt(timeline: Timeline): void {
    const before = Math.floor(this.now());
    this.#timeline = timeline;
    // The time went on flowing here while the order to pause was on its way.
    this.#start -= Math.max(0, Math.ceil(before - this.#timelineNow()));
    this.#alarmDue = undefined;
  }

  /** Fires one timer in each turn of the event loop, so that promises and uncaught errors behave as they really do. */
  #fireDueTimers(): Promise<void> {
    this.#firing ??= new Promise((resolve) => {
      const turn = (): void => {
        const isWorking = this.#isMoving && this.#briefWork.isGoingOn();
        const due = this.#queue.nextDue;
        if (!isWorking && due > this.#timelineNow()) {
          this.#firing = undefined;
          this.#setAlarm();
          resolve();
          return;
        }
        inNextTurn(turn);
        if (isWorking) return;
        if (this.#stepTime !== undefined) this.#stepTime = Math.max(this.#stepTime, due);
        this.#queue.fireNext();
      };
      inNextTurn(turn);
    });
    return this.#firing;
  }

  #setAlarm(): void {
    const due = this.#timeline.flowingSince === null || this.#firing ? Infinity : this.#queue.nextDue;
    if (due !== this.#alarmDue) {
      clearTimeout(this.#alarm);
      this.#alarmDue = due;
      const ring = (): void => {
        this.#alarmDue = undefined;
        void this.#fireDueTimers();
        this.#setAlarm();
      };
      this.#alarm = setTimeout(ring, Math.max(1, Math.min(Math.ceil(due - this.now()), MAX_DELAY)));
    }
    if (this.hasReferencedTimers) this.#alarm?.ref();
    else this.#alarm?.unref();
  }
}
