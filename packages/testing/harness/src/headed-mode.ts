import { basename } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { PAUSE_TITLE, type TerminalEngine, type TerminalState } from '#driver';
import type { TestView } from '#headed';
import { isInHandler } from '#sandbox';
import { withoutScreenBoxes } from '#screen';
import { checkDuration } from '#values';
import type { CallSite } from './call-site.js';
import type { RunningTest } from './running-test.js';

const MAX_ERROR_LINES = 5;

function placeOf(site: CallSite | undefined): string | undefined {
  const location = site?.location();
  return location && `${basename(location.file)}:${location.line}`;
}

/**
 * Shows a test's terminals to the user, and pauses the test, for `--headed`, `--debug` and `pause()`. It loads the code
 * for that only when one of them is used.
 */
export class HeadedMode {
  readonly #test: RunningTest;
  readonly #engines: readonly TerminalEngine[];
  readonly #isDebugging = process.env.STAGELIGHT_DEBUG === '1';
  readonly #isHeaded = this.#isDebugging || process.env.STAGELIGHT_HEADED === '1';
  #isStepping = this.#isDebugging;
  #view: Promise<TestView | string> | undefined;
  #latest: TerminalState | undefined;
  #pauseSite: CallSite | undefined;
  #wasStopped = false;

  constructor(test: RunningTest, engines: readonly TerminalEngine[]) {
    this.#test = test;
    this.#engines = engines;
  }

  /** Runs a step that works on a terminal. */
  watch<T>(title: string, state: TerminalState, site: CallSite, body: () => Promise<T>): Promise<T> {
    if (title === PAUSE_TITLE) this.#pauseSite = site;
    const isShown = (this.#isHeaded || this.#view) && title !== PAUSE_TITLE && !isInHandler();
    return isShown ? this.#show(title, state, placeOf(site), body) : body();
  }

  async pause(state: TerminalState): Promise<void> {
    await this.#pauseIn(await this.#needView('terminal.pause()'), state, 'Paused', placeOf(this.#pauseSite));
  }

  /**
   * Closes the view. With `--debug` it first pauses on a failure, so it must be called while the programs still run.
   */
  async close(): Promise<void> {
    const view = await this.#view;
    if (typeof view !== 'object') return;
    const { status, expectedStatus, title, firstError } = this.#test;
    const hasFailed = status === 'failed' && expectedStatus !== 'failed' && !this.#wasStopped;
    if (this.#isDebugging && hasFailed && this.#latest) {
      const account = withoutScreenBoxes(stripVTControlCharacters(firstError ?? ''));
      const failure = this.#latest.secrets.blank(account).split('\n').filter(Boolean).slice(0, MAX_ERROR_LINES);
      // The pause rejects if the user stops the test. The test has failed already, so that error is dropped.
      await view
        .pause({ heading: `Failed: ${title}`, failure, engines: this.#openEngines(this.#latest) })
        .catch(() => {});
    }
    await view.close();
  }

  async #show<T>(title: string, state: TerminalState, place: string | undefined, body: () => Promise<T>): Promise<T> {
    const view = await (this.#isDebugging ? this.#needView('--debug') : this.#open());
    if (typeof view === 'string') return body();
    const show = (): void => view.show(state, state.secrets.blank(this.#test.title), title, place);
    this.#latest = state;
    if ((this.#isStepping || view.wantsPause) && state.program)
      await this.#pauseIn(view, state, `Paused before: ${title}`, place);
    show();
    try {
      return await body();
    } finally {
      show();
      const slowMo = checkDuration('STAGELIGHT_SLOW_MO', Number(process.env.STAGELIGHT_SLOW_MO ?? 0));
      if (slowMo > 0) await this.#offTheClock(delay(slowMo));
    }
  }

  async #pauseIn(view: TestView, state: TerminalState, heading: string, aside: string | undefined): Promise<void> {
    this.#wasStopped = true;
    this.#isStepping =
      (await this.#offTheClock(view.pause({ heading, aside, engines: this.#openEngines(state) }))) === 'step';
    this.#wasStopped = false;
  }

  /** Returns the open terminals, with the one that has this state first. */
  #openEngines(state: TerminalState): TerminalEngine[] {
    const others = this.#engines.filter((engine) => engine.state !== state && !engine.state.closed);
    return [...this.#engines.filter((engine) => engine.state === state), ...others];
  }

  #open(): Promise<TestView | string> {
    this.#view ??= this.#offTheClock(import('#headed').then(({ TestView }) => TestView.open()));
    return this.#view;
  }

  async #needView(what: string): Promise<TestView> {
    const view = await this.#open();
    if (typeof view === 'string') throw (await import('#headed')).noPauseError(what, view);
    return view;
  }

  #offTheClock<T>(work: Promise<T>): Promise<T> {
    return work.finally(this.#test.stopClock());
  }
}
