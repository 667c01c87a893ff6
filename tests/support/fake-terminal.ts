import { Emulator } from '#emulator';
import { SMALL } from './history.ts';

/** A wait without a timeout counts as a hang after this many milliseconds. */
const HANG = 600_000;

/** Stands in for a terminal's state, on a clock that runs only during a wait. A program is a set of timed actions. */
export class FakeTerminal {
  knownUntil = 0;
  lastOutputAt = -1;
  ended = false;
  doing = 'idle';
  #actions = [];
  #emulator = new Emulator({ ...SMALL, cols: 80, rows: 60 });
  #screen = this.#emulator.screen();

  now = () => this.knownUntil;
  activity = () => this.doing;
  screen = () => this.#screen;

  write = (text) => {
    this.lastOutputAt = this.knownUntil;
    this.#emulator.apply({ type: 'output', text });
    this.#screen = this.#emulator.screen();
  };

  at = (time, action) => {
    this.#actions.push({ time, action });
    this.#actions.sort((a, b) => a.time - b.time);
  };

  every(period, action, from = period) {
    this.at(from, () => {
      action();
      this.every(period, action, from + period);
    });
  }

  async until(condition, { timeout, poll }) {
    const end = this.knownUntil + (timeout || HANG);
    for (;;) {
      while (this.#actions[0]?.time <= this.knownUntil) this.#actions.shift().action();
      const last = this.ended || this.knownUntil >= end;
      if (condition(last)) return true;
      if (last && !timeout && !this.ended) throw new Error('The wait hangs.');
      if (last) return false;
      this.knownUntil = Math.min(end, this.knownUntil + (poll === 'often' ? 1 : 10), this.#actions[0]?.time ?? end);
    }
  }
}
