import type { SnapshotStatus } from '#recording';
import { listSome } from '#values';
import { Assertion, unlessAmbiguous } from '../assertion.js';
import type { BaseAssertion } from '../base-assertion.js';
import type { SnapshotHost, UpdateMode, Verdict } from '../host.js';
import { notFound } from '../matchers/visibility.js';
import type { BaselineLocation } from './baseline-location.js';
import type { Baseline, Difference, SnapshotFormat, SnapshotSource } from './format.js';
import { outdateChanges } from './outdated-changes.js';
import { RecentValues } from './recent-values.js';
import { claimBaseline } from './store.js';

const MAX_CHANGES = 20;
const MAX_REPORTED_CHANGES = 500;

interface ResultDetails<State> {
  readonly state?: State | undefined;
  readonly difference?: Difference | undefined;
  readonly reason?: string | undefined;
  readonly unfit?: string | undefined;
}

/** Runs one snapshot assertion: compares with the baseline, and writes or replaces it as the update mode says. */
export class UpdateCycle<State> {
  readonly #assertion: BaseAssertion;
  readonly #format: SnapshotFormat<State>;
  readonly #source: SnapshotSource<State>;
  readonly #host: SnapshotHost;
  readonly #place: BaselineLocation;
  readonly #stored: Buffer | undefined;

  constructor(
    assertion: BaseAssertion,
    place: BaselineLocation,
    format: SnapshotFormat<State>,
    source: SnapshotSource<State>,
  ) {
    this.#assertion = assertion;
    this.#format = format;
    this.#source = source;
    this.#host = assertion.host.snapshots();
    this.#place = place;
    this.#stored = place.stored;
  }

  async run(): Promise<Verdict> {
    const assertion = this.#assertion;
    const mode = this.#host.updateMode;
    const replacing = !assertion.isNot && (mode === 'changed' || mode === 'all');
    const baseline = this.#open(replacing);
    if (assertion.isNot) return this.#runNegated(baseline);
    if (replacing || !this.#stored) this.#host.extendTimeout(assertion.timeout + this.#source.settleTime);
    if (!this.#stored) return this.#create(mode);

    let state: State | undefined;
    let matchedOnce = false;
    const recent = new RecentValues<State>(Math.min(this.#source.settleTime, assertion.timeout / 2));
    const matches = (current: State | undefined): boolean => {
      state = current;
      recent.add(current);
      const equal = state !== undefined && Boolean(baseline?.matches(state));
      matchedOnce ||= equal;
      return equal;
    };
    const source = this.#source;
    // Unless the mode is `all`, the old baseline gets the whole timeout to match, so that a slow program is not taken
    // for a changed one.
    const matched =
      baseline !== undefined &&
      mode !== 'all' &&
      (await (source.lasting?.(matches) ?? assertion.until(() => matches(source.current()))));
    if (!matched && !replacing) return this.#mismatch(baseline, state, matchedOnce, recent.earlier());
    const final = matched && state !== undefined ? state : await this.#settled(baseline);
    if (matched || baseline?.matches(final)) {
      if (mode === 'all') await this.#write(final);
      else if (replacing) this.#claim(final);
      this.#attach('unchanged');
    } else {
      await this.#write(final);
      this.#attach('updated', { state: final, difference: baseline?.explain(final) });
    }
    return assertion.conclude(true, () => ({}));
  }

  get #howToUpdate(): string {
    return `If this is right, accept it with: ${this.#host.updateCommand}`;
  }

  get #whyNoState(): string {
    const query = this.#assertion instanceof Assertion && this.#assertion.query;
    return query ? `${query.description} matched nothing` : 'nothing has been drawn';
  }

  async #settled(baseline?: Baseline<State>): Promise<State> {
    try {
      return await this.#source.settled((state) => Boolean(baseline?.matches(state)));
    } catch (error) {
      const state = unlessAmbiguous(() => this.#source.current());
      this.#attach('failed', { reason: state === undefined ? this.#whyNoState : 'the screen never settled' });
      throw error;
    }
  }

  /** Parses the stored baseline, if there is one. Throws if it cannot be read, unless it is about to be replaced. */
  #open(replacing: boolean): Baseline<State> | undefined {
    if (!this.#stored) return undefined;
    const { shown } = this.#place;
    if (this.#stored.subarray(0, 64).includes('version https://git-lfs')) {
      throw new Error(`${shown} is a Git LFS pointer, and not the baseline itself. Run git lfs pull.`);
    }
    try {
      const baseline = this.#format.open(this.#stored);
      const matchesUnfitted = (state: State): boolean => {
        const unfitted = this.#source.unfitted?.(state);
        return unfitted !== undefined && baseline.matches(unfitted);
      };
      return {
        matches: (state) => baseline.matches(state) || matchesUnfitted(state),
        explain: (state) => baseline.explain(state),
      };
    } catch (error) {
      if (replacing) return undefined;
      this.#attach('failed', { reason: `the baseline cannot be read: ${(error as Error).message}` });
      throw new Error(
        `The baseline ${shown} cannot be read: ${(error as Error).message}. Restore it, or replace it with: ${this.#host.updateCommand}`,
      );
    }
  }

  async #create(mode: UpdateMode): Promise<Verdict> {
    const assertion = this.#assertion;
    const { shown } = this.#place;
    const state = await this.#settled();
    if (mode === 'none' || (mode === 'default' && process.env.CI)) {
      const reason = `there is no baseline, and none was written because ${mode === 'none' ? 'updates are off' : 'CI is set'}`;
      this.#attach('failed', { state, reason });
      return assertion.conclude(
        false,
        () => ({ Snapshot: shown, Received: reason }),
        () => this.#howToUpdate,
      );
    }
    await this.#write(state);
    this.#attach('new', { state });
    if (mode !== 'default') return assertion.conclude(true, () => ({}));
    const message = assertion.describe(() => ({
      Snapshot: shown,
      Received: 'there was no baseline, so this one was written. Look it over, and run again',
    }));
    return { met: false, message, wroteBaseline: true };
  }

  async #mismatch(
    baseline: Baseline<State> | undefined,
    last: State | undefined,
    matchedOnce: boolean,
    earlier: State | undefined,
  ): Promise<Verdict> {
    const assertion = this.#assertion;
    const difference = last === undefined || baseline?.matches(last) ? undefined : baseline?.explain(last);
    const briefMatch = matchedOnce ? `it matched, but not for ${this.#source.settleTime} ms` : undefined;
    const { identify } = this.#format;
    const isMoving = !assertion.hasEnded && earlier && last && identify(earlier) !== identify(last);
    this.#attach('failed', {
      state: last,
      difference,
      reason: briefMatch ?? (difference ? undefined : this.#whyNoState),
      unfit: isMoving ? 'the screen was still changing. Mask what moves' : undefined,
    });
    const nothing =
      assertion instanceof Assertion && assertion.query
        ? notFound(assertion)
        : { Received: assertion.received('nothing has been drawn') };
    return assertion.conclude(
      false,
      () => ({
        Snapshot: this.#place.shown,
        ...(difference ? { Received: assertion.received('it differs from the baseline') } : nothing),
        ...(briefMatch && { Received: assertion.received(briefMatch) }),
        Changes: listSome(difference?.changes ?? [], MAX_CHANGES) || undefined,
      }),
      () => (difference ? [difference.text, this.#howToUpdate].filter(Boolean).join('\n\n') : ''),
    );
  }

  async #runNegated(baseline: Baseline<State> | undefined): Promise<Verdict> {
    const assertion = this.#assertion;
    const differs = (): boolean => {
      const state = this.#source.current();
      return state !== undefined && !baseline?.matches(state);
    };
    const isRefuted = (): boolean => {
      const state = unlessAmbiguous(() => this.#source.current());
      return state !== undefined && Boolean(baseline?.matches(state));
    };
    const met =
      baseline !== undefined &&
      (await assertion.untilAbsent({ holds: differs, isRefuted })) &&
      ((await this.#source.lasting?.((state) => state === undefined || !baseline.matches(state))) ?? true);
    const Received = baseline
      ? assertion.received('no difference from the baseline')
      : 'there is no baseline, and .not never writes one';
    this.#attach(met ? 'unchanged' : 'failed', met ? {} : { reason: Received });
    return assertion.conclude(met, () => ({ Snapshot: this.#place.shown, Received }));
  }

  #claim(state: State): void {
    const conflictingTest = claimBaseline(this.#host, this.#place.key(), this.#format.identify(state));
    if (conflictingTest === undefined) return;
    const reason = `"${conflictingTest}" gave it different content in this run`;
    this.#attach('failed', { state, reason, unfit: reason });
    const advice =
      conflictingTest === this.#host.titlePath.join(' › ')
        ? 'Give each snapshot its own name, or mask what varies between runs.'
        : 'Give each snapshot its own name.';
    throw new Error(
      `${this.#place.shown} was already given different content in this run, by "${conflictingTest}". ${advice}`,
    );
  }

  async #write(state: State): Promise<void> {
    this.#claim(state);
    await this.#place.write(this.#format.encode(state));
  }

  #attach(status: SnapshotStatus, { state, difference, reason, unfit }: ResultDetails<State> = {}): void {
    const site = status === 'unchanged' ? undefined : this.#place.site?.();
    const record = {
      path: this.#place.path,
      inline: typeof site === 'string' ? undefined : site,
      unfit: typeof site === 'string' && state !== undefined ? site : unfit,
      kind: this.#format.kind,
      status,
      changes: difference?.changes.length ? listSome(difference.changes, MAX_REPORTED_CHANGES).split('\n') : [],
      reason: reason && this.#assertion.secrets.blank(reason),
    };
    const sides =
      state === undefined
        ? {}
        : { expected: difference && this.#stored, actual: this.#format.encode(state), diff: difference?.image };
    this.#host.attach(record, sides);
    outdateChanges(this.#host.projectFolder, record, sides.actual, () => {
      const found = this.#place.site?.();
      return typeof found === 'string' ? undefined : found;
    });
  }
}
