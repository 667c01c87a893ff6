import { writeFileSync } from 'node:fs';
import type { StepTarget, TerminalState } from '#driver';
import {
  type Activity,
  Attachment,
  cutDetail,
  formatRecording,
  TRACE_VERSION,
  type Trace,
  type TraceStep,
} from '#recording';
import { type Grid, Row, type Screen, storeGrid } from '#screen';
import type { Secrets } from '#secrets';
import type { RunningTest } from './running-test.js';
import { secretsRecord } from './secrets-record.js';

/** Larger traces go to a file, since the runner keeps every body in memory until the end. */
const MAX_BODY = 16 * 1024;
const MAX_SPANS = 200;

/** Collects what the report needs to know of one test, and attaches it. */
export class Tracer {
  readonly activities: Activity[] = [];
  /** The files that steps were called from. */
  readonly callers: Set<string> = new Set();
  readonly #test: RunningTest;
  readonly #secrets: Secrets;
  readonly #terminals = new Map<TerminalState, { readonly index: number; readonly name: string | undefined }>();
  readonly #steps: TraceStep[] = [];

  constructor(test: RunningTest, secrets: Secrets) {
    this.#test = test;
    this.#secrets = secrets;
  }

  addTerminal(state: TerminalState, name?: string): void {
    this.#terminals.set(state, { index: this.#terminals.size, name });
  }

  /**
   * Links the runner's current step to a range of the recording's events. Returns the function to call when the step
   * ends.
   */
  beginStep(title: string, { state, query }: StepTarget): () => void {
    const { events, clock } = state.log;
    const terminal = this.#terminals.get(state)?.index ?? 0;
    const step: TraceStep = {
      title,
      terminal,
      before: events.length,
      after: Number.MAX_SAFE_INTEGER,
      from: clock.date(),
      spans: [],
    };
    this.#attachBody(Attachment.step, String(this.#steps.push(step) - 1));
    return () => {
      step.after = events.length;
      step.to = clock.date();
      step.evidence = state.times.evidence;
      state.times.evidence = undefined;
      const areas = query ? state.find(query).areas : [];
      step.spans = areas.flatMap((area) => area.spans.filter((span) => span.row >= 0)).slice(0, MAX_SPANS);
    };
  }

  attach(exchanges: readonly Activity[], { recordings, failed }: { recordings: boolean; failed: boolean }): void {
    const secrets = this.#secrets;
    const terminals = [...this.#terminals].map(([state, { index, name }]) => {
      const { header, truncated } = state.log;
      const { zero, moments } = state.times;
      const screen = state.redactor.screen(state.display.screen());
      if (failed && state.program)
        this.#attachFile(`final-screen${index ? `-${index + 1}` : ''}.txt`, `${screen.text()}\n`);
      return {
        name: secrets.blank(name ?? state.program?.label ?? 'no program'),
        cast: recordings ? formatRecording(state.redactor.recording()) : null,
        truncated,
        finalScreen: storeGrid(withoutLinks(screen)),
        theme: header.theme,
        profile: { profile: header.profile, traits: header.traits },
        zero: zero === undefined ? undefined : header.startedAt + zero,
        cited: moments,
      };
    });
    const activities = recordings ? secrets.blankData([...this.activities, ...exchanges]).map(cutDetails) : [];
    const trace: Trace = { version: TRACE_VERSION, terminals, steps: secrets.blankData(this.#steps), activities };
    const json = JSON.stringify(trace);
    if (json.length > MAX_BODY && this.#test.keepsFiles(failed))
      this.#attachFile(Attachment.trace, json, 'application/json');
    else this.#attachBody(Attachment.trace, json);
    this.#attachSecrets();
  }

  #attachSecrets(): void {
    const { values } = this.#secrets;
    if (values.length === 0) return;
    const { sourceFiles, projectFolder } = this.#test;
    const files = new Set([...sourceFiles, ...this.callers]);
    this.#attachBody(Attachment.secrets, JSON.stringify(secretsRecord(values, files, projectFolder)));
  }

  #attachBody(name: string, json: string): void {
    this.#test.attach({ name, contentType: 'application/json', body: Buffer.from(json) });
  }

  #attachFile(name: string, text: string, contentType = 'text/plain'): void {
    // A `beforeAll` or `afterAll` hook attaches to the same test, so the name may be taken already.
    const earlier = this.#test.attachments.filter((attachment) => attachment.name === name).length;
    const path = this.#test.outputPath(earlier ? `${earlier}-${name}` : name);
    writeFileSync(path, text);
    this.#test.attach({ name, contentType, path });
  }
}

/** Removes the hyperlinks from a screen, because a link's target can hold a secret that no cell shows. */
function withoutLinks({ cols, lines, cursor, colors }: Screen): Grid {
  const unlink = ({ text, offsets, runs, wrapped }: Row): Row =>
    new Row(
      text,
      offsets,
      runs.map((run) => ({ ...run, style: { ...run.style, link: null } })),
      wrapped,
    );
  return { cols, lines: lines.map((line) => (line.runs.length > 0 ? unlink(line) : line)), cursor, colors };
}

function cutDetails(activity: Activity): Activity {
  return {
    ...activity,
    details: Object.fromEntries(Object.entries(activity.details).map(([name, text]) => [name, cutDetail(text)])),
  };
}
