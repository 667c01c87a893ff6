// Turns a symptom into a finding: it is reproduced from fresh starts, shrunk, and counted.
import type { ExploreDurations } from './durations.js';
import type { Launcher } from './run/launcher.js';
import type { Trial } from './run/trial.js';
import { type Actions, type Attempt, shrink } from './shrink.js';
import { isWarning, type Symptom } from './symptoms/symptom.js';

/** A symptom as one replay showed it. */
export interface Sighting {
  readonly symptom: Symptom;
  readonly actions: Actions;
  readonly screen: string;
}

/** A fault that is known to come again. */
export interface Fault extends Sighting {
  readonly reproduced: { readonly times: number; readonly of: number };
  /** False if shrinking was stopped, or ran out of time. */
  readonly isShrunk: boolean;
  /** True if it comes only when each action follows the last without a pause. */
  readonly needsHaste: boolean;
}

export interface ReplaySettings {
  readonly isCareful?: boolean;
  /** How long to wait after the last action, in milliseconds. */
  readonly linger: number;
  readonly hangLimit: number;
  /** The title of the run's step, if the report is to show it. */
  readonly title?: string;
}

/** With this many replays, a fault that comes one time in three is reproduced in over 90% of cases. */
const MAX_TRIES = 6;
const FINAL_RUNS = 5;

/** Gives the actions to a fresh run, up to the one that shows the symptom. */
export function replay(
  launcher: Launcher,
  { signature, kind }: Symptom,
  actions: Actions,
  { isCareful = false, linger, hangLimit, title }: ReplaySettings,
): Promise<Sighting | undefined> {
  const body = async (trial: Trial): Promise<Sighting | undefined> => {
    let symptom = await trial.look();
    for (const action of actions) if (!symptom && !trial.isOver) symptom = await trial.act(action);
    const given = [...trial.actions];
    if (!symptom && !trial.isOver) symptom = await (kind === 'hang' ? trial.probe() : trial.linger(linger));
    return symptom && { symptom: trial.withoutSecrets(symptom), actions: given, screen: trial.drawScreen() };
  };
  const lookout = { isCareful, wants: (each: Symptom) => each.signature === signature, hangLimit: () => hangLimit };
  const stepFailure = (sighting: Sighting | undefined): string | undefined =>
    sighting && !isWarning(sighting.symptom) ? sighting.symptom.summary : undefined;
  return launcher.trial(lookout, body, title === undefined ? undefined : { title, stepFailure });
}

export class Investigation {
  readonly #launcher: Launcher;
  readonly #symptom: Symptom;
  readonly #durations: ExploreDurations;
  readonly #isStopped: () => boolean;
  readonly #deadline: number;
  /** The shortest replay that has shown the symptom. */
  #best: Sighting | undefined;
  #isFlaky = false;
  #isShrunk = true;

  constructor(launcher: Launcher, symptom: Symptom, durations: ExploreDurations, isStopped: () => boolean) {
    this.#launcher = launcher;
    this.#symptom = symptom;
    this.#durations = durations;
    this.#isStopped = isStopped;
    this.#deadline = performance.now() + durations.shrinking;
  }

  /** `guesses` are shorter lists that may do what `actions` did. Returns nothing if the symptom does not come again. */
  async run(actions: Actions, guesses: readonly Actions[]): Promise<Fault | undefined> {
    const { careful, late } = this.#durations;
    for (const guess of guesses) if (!this.#best && guess.length < actions.length) await this.#try(guess, careful);
    for (let count = 0; count < MAX_TRIES && !this.#best && !this.#isStopped(); count++) {
      this.#isFlaky = count > 0;
      await this.#try(actions, late);
    }
    if (!this.#best) return undefined;
    const first = this.#best;
    for (let count = 0; count < 2 && !this.#isStopped(); count++)
      this.#isFlaky ||= !(await this.#try(first.actions, late));
    const isLate = await this.#comesLate(this.#best.actions);
    await shrink(this.#best.actions, this.#attemptWith(isLate ? late : careful));
    return (await this.#count(true)) ?? (isWarning(this.#symptom) ? undefined : this.#count(false));
  }

  /**
   * True if the fault comes a while after its cause. That is so if it also comes without the last action, or if it does
   * not come when the wait after that action is short.
   */
  async #comesLate(actions: Actions): Promise<boolean> {
    const { careful, late } = this.#durations;
    if (this.#symptom.kind === 'hang' || actions.length <= 1 || this.#isStopped()) return false;
    if (await this.#try(actions.slice(0, -1), late)) return true;
    return !this.#isFlaky && !(await this.#try(actions, careful));
  }

  async #try(actions: Actions, linger: number): Promise<Sighting | undefined> {
    const settings = { linger, hangLimit: this.#durations.knownHang };
    const sighting = await replay(this.#launcher, this.#symptom, actions, settings);
    this.#best = sighting ?? this.#best;
    return sighting;
  }

  #attemptWith(linger: number): Attempt {
    return async (actions) => {
      for (let count = 0; count < (this.#isFlaky ? MAX_TRIES : 1); count++) {
        this.#isShrunk &&= !this.#isStopped() && performance.now() < this.#deadline;
        const sighting = this.#isShrunk && (await this.#try(actions, linger));
        if (sighting) return sighting.actions;
      }
      return undefined;
    };
  }

  /** Counts how often the shortest actions cause the symptom. A hang gets fewer runs, since each takes seconds. */
  async #count(isCareful: boolean): Promise<Fault | undefined> {
    const { late, provenHang } = this.#durations;
    const { actions } = this.#best as Sighting;
    const isHang = this.#symptom.kind === 'hang';
    const wanted = isHang ? 2 : this.#isFlaky ? 2 * FINAL_RUNS : FINAL_RUNS;
    const sightings: Sighting[] = [];
    let of = 0;
    for (; of < wanted && !(of > 0 && this.#isStopped()); of++) {
      const settings = { isCareful, linger: this.#isFlaky ? late / 5 : late, hangLimit: provenHang };
      const sighting = await replay(this.#launcher, this.#symptom, actions, settings);
      if (sighting) sightings.push(sighting);
    }
    const [sighting] = sightings;
    const reproduced = { times: sightings.length, of };
    return sighting && { ...sighting, actions, reproduced, isShrunk: this.#isShrunk, needsHaste: !isCareful };
  }
}
