// The loop of exploration: choose an action, give it, and look into whatever goes wrong.
import { proveConfinement } from '#confinement';
import type { CallSite, ExploreAction, ExploreOptions, ExploreResult, TestContext } from '#harness';
import type { Screen } from '#screen';
import { type Chooser, GuidedChooser } from './choose/guided-chooser.js';
import { EXPLORE_DURATIONS, type ExploreDurations } from './durations.js';
import { FaultList, findingOf } from './findings.js';
import { type Fault, Investigation, replay } from './investigate.js';
import { checkExploreOptions, type Limits } from './options.js';
import { Launcher } from './run/launcher.js';
import { Pace } from './run/pace.js';
import type { Lookout, Trial, TrialSettings } from './run/trial.js';
import { isWarning, type Symptom } from './symptoms/symptom.js';

/** A longer run would take long to shrink, and its log would grow without end. */
const MAX_ACTIONS_IN_A_RUN = 1000;
/** After this many actions with no output at all, the program is probed for a hang. */
const SUSPICIOUS_SILENCE = 300;
/** How often exploration may stop to wait for a late crash. A thousand actions could be tried during each wait. */
const MAX_LINGERS = 3;
/** The share of the exploration's time that those waits may take together. */
const MAX_LINGERING_SHARE = 0.2;
const MAX_RECORDING_TRIES = 10;

/** The parts of an explorer that its tests and benchmarks may replace. */
export interface ExplorerParts {
  readonly durations?: Partial<ExploreDurations>;
  readonly chooser?: Chooser;
}

interface Suspicion {
  readonly symptom: Symptom;
  readonly actions: readonly ExploreAction[];
}

export class Explorer {
  /** The symptom that is being reproduced and shrunk. */
  investigated: Symptom | undefined;
  /** The error that ended exploration after it had found something. */
  earlyEnd: string | undefined;
  /** Called with each fault, as soon as it is shrunk. */
  onFault: (fault: Fault) => void = () => {};
  readonly limits: Limits;
  readonly launcher: Launcher;
  readonly chooser: Chooser;
  readonly list: FaultList;
  readonly #context: TestContext;
  readonly #site: CallSite;
  readonly #settings: TrialSettings;
  readonly #counts = { actions: 0, starts: 0 };
  /** How often each key has ended the program with no symptom. */
  readonly #endings = new Map<string, number>();
  #latestTrial: Trial | undefined;
  #deadline = Infinity;
  #lingerCount = 0;
  #isStopped = false;

  constructor(context: TestContext, site: CallSite, options: ExploreOptions, parts: ExplorerParts = {}) {
    const durations = { ...EXPLORE_DURATIONS, ...parts.durations };
    this.limits = checkExploreOptions(options);
    this.#context = context;
    this.#site = site;
    this.#settings = { options, durations, pace: new Pace(durations) };
    this.launcher = new Launcher(context, site, this.#settings, this.limits.seed);
    this.chooser = parts.chooser ?? new GuidedChooser(this.limits.seed);
    this.list = new FaultList(options.ignore);
  }

  /** The screen of the latest run that explored, with its secrets hidden. */
  get screen(): Screen | undefined {
    const state = this.#latestTrial?.engine.state;
    return state?.redactor.screen(state.display.screen());
  }

  get result(): ExploreResult {
    const { secrets } = this.#context;
    const findings = this.list.faults
      .map(findingOf)
      .map((each) => ({ ...each, message: secrets.blankMessage(each.message) }));
    return { findings, seed: this.limits.seed, counts: { ...this.#counts, screens: this.chooser.screenCount } };
  }

  /** The key that is most likely to end the program, on any of its screens. */
  get endingKey(): string {
    const [[commonest] = []] = [...this.#endings].sort(([, a], [, b]) => b - a);
    return commonest === undefined || this.#endings.has('Control+c') ? 'Control+c' : commonest;
  }

  /** Makes `explore` return soon, with what it has found. */
  stop(): void {
    this.#isStopped = true;
  }

  /** Throws if the program cannot be confined or started. `wayOut` tells the user how to do without confinement. */
  async explore(wayOut: string): Promise<void> {
    const { options, durations } = this.#settings;
    if (!options.unconfined) await proveConfinement(wayOut);
    const lookout: Lookout = {
      isCareful: false,
      // A known crash still ends its run. Anything else that is known must not hold exploration up.
      wants: (symptom) =>
        ['crash', 'refused', 'hang'].includes(symptom.kind)
          ? !this.list.isIgnored(symptom)
          : this.list.isNew(symptom, []),
      hangLimit: (actions) => (this.list.isKnownStall(actions) ? durations.knownHang : durations.suspectedHang),
    };
    try {
      while (!this.#isDone()) {
        const suspicion = await this.launcher.trial(lookout, (trial) => this.#exploreRun(trial));
        if (suspicion && this.list.isNew(suspicion.symptom, suspicion.actions)) await this.#investigate(suspicion);
      }
    } catch (error) {
      // What has been found must not be lost.
      if (this.list.faults.every(({ symptom }) => isWarning(symptom))) throw error;
      this.earlyEnd = (error as Error).message;
    }
  }

  /** Plays a fault once more, as a step with a recording in the report of a test. */
  async record({ symptom, actions, needsHaste }: Fault, context = this.#context): Promise<void> {
    const { late, knownHang } = this.#settings.durations;
    const launcher = new Launcher(context, this.#site, this.#settings, this.limits.seed, true);
    for (let count = 0; count < MAX_RECORDING_TRIES && !this.earlyEnd; count++) {
      const title = `Reproduce: ${symptom.kind}${count > 0 ? `, try ${count + 1}` : ''}`;
      if (
        await replay(launcher, symptom, actions, { title, isCareful: !needsHaste, linger: late, hangLimit: knownHang })
      )
        return;
    }
  }

  #isDone(): boolean {
    const { maxActions, maxFindings } = this.limits;
    if (this.#isStopped || this.#counts.actions >= maxActions || performance.now() > this.#deadline) return true;
    return this.list.faults.filter(({ symptom }) => !isWarning(symptom)).length >= maxFindings;
  }

  async #exploreRun(trial: Trial): Promise<Suspicion | undefined> {
    const { chooser } = this;
    const { state } = trial.engine;
    this.#latestTrial = trial;
    if (this.#counts.starts++ === 0) this.#deadline = performance.now() + this.limits.duration;
    chooser.begin(trial.sight());
    let symptom = await trial.look();
    for (let count = 0; count < MAX_ACTIONS_IN_A_RUN && !symptom && !trial.isOver && !this.#isDone(); count++) {
      if (trial.silentActions >= SUSPICIOUS_SILENCE) {
        // The chooser does not follow the probe's keys, so the run ends here either way.
        symptom = await trial.probe();
        break;
      }
      const action = trial.hasWrittenEnough && count > 0 ? 'restart' : chooser.next();
      if (action === 'restart') break;
      this.#counts.actions++;
      symptom = (await trial.act(action)) ?? (await this.#lingerAfterSilentHint(trial));
      if (state.ended && !symptom && action.kind === 'press')
        this.#endings.set(action.key, (this.#endings.get(action.key) ?? 0) + 1);
      const sight = trial.isOver ? undefined : trial.sight();
      if (!chooser.learn(sight) || !sight || symptom || 'text' in action) continue;
      if (await this.#settings.pace.watchFirstSight(trial.engine, sight.screen)) chooser.learn(trial.sight());
      symptom = await trial.look();
    }
    return symptom && { symptom: trial.withoutSecrets(symptom), actions: trial.actions };
  }

  /** A key that the screen offers, and that gets no answer, may have started something that fails a moment later. */
  async #lingerAfterSilentHint(trial: Trial): Promise<Symptom | undefined> {
    if (!this.chooser.hasFollowedHint || trial.silentActions === 0 || trial.isOver) return undefined;
    const { late } = this.#settings.durations;
    const most = Math.min(MAX_LINGERS, (MAX_LINGERING_SHARE * this.limits.duration) / late);
    return ++this.#lingerCount <= most ? trial.linger(late) : undefined;
  }

  async #investigate({ symptom, actions }: Suspicion): Promise<void> {
    this.investigated = symptom;
    const investigation = new Investigation(this.launcher, symptom, this.#settings.durations, () => this.#isStopped);
    const fault = await investigation.run(actions, [actions.slice(-1), this.chooser.shortcut()]);
    this.investigated = undefined;
    if (!fault) this.list.dismiss(symptom);
    else if (this.list.add(fault)) this.onFault(fault);
  }
}
