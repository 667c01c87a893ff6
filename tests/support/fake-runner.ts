// Stands in for a test runner, so that the snapshot matchers can be tested under any update mode in this process.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { addMatcherRunner, BUILT_IN_MATCHERS, conventionalPath, judge } from '#assertions';
import { Terminal } from '#driver';
import { attachEvidence, openStandaloneEngine } from '#harness';
import { test as base, expect, filesIn } from './index.ts';

const SPEC = 'a.spec.ts';

addMatcherRunner({
  ownsState: (state) => 'fakeHost' in state,
  async run(definition, { fakeHost }, receiver, args) {
    const { details: _, ...verdict } = await judge(definition, receiver, args, () => fakeHost);
    return { ...verdict, message: stripVTControlCharacters(verdict.message) };
  },
});

/** One run of a project's tests. The options stand for the runner's flags and config. */
function startRun(folder, outputFolder, { updateMode = 'default', ignoresSnapshots = false, snapshotDefaults = {} }) {
  /** What the matchers attached: the status of each snapshot, and its expected and actual content. */
  const records = [];
  /** The attachments of each test by its title, as a reporter would get them. */
  const attachmentsByTitle = new Map();
  const hostOf = (title) => {
    let unnamed = 0;
    const attachments = [];
    attachmentsByTitle.set(title, attachments);
    mkdirSync(join(outputFolder, title), { recursive: true });
    const runningTest = {
      attachments,
      attach: (attachment) => attachments.push(attachment),
      outputPath: (name) => join(outputFolder, title, name),
    };
    return {
      projectFolder: folder,
      updateMode,
      updateCommand: 'the update command',
      ignoresSnapshots,
      titlePath: [SPEC, title],
      attempt: title,
      outputFolder,
      nextNumber: () => ++unnamed,
      pathOf: (segments) => conventionalPath(folder, SPEC, '', segments),
      attach(record, sides) {
        records.push({ ...record, sides });
        attachEvidence(runningTest, record, sides);
      },
      extendTimeout() {},
    };
  };

  /** Returns the `expect` of one test. Its matchers resolve to a verdict, whether that is met or not. */
  const expectIn = (title) => {
    const snapshotHost = hostOf(title);
    const matchersOf = (receiver, isNot, location) => {
      const host = {
        isNot,
        timeout: 30_000,
        snapshotDefaults,
        scratchFolders: [],
        location: () => location,
        snapshots: () => snapshotHost,
        step: (_title, body) => body(),
      };
      const bind = (matcher) => matcher.bind({ fakeHost: host }, receiver);
      return Object.fromEntries(Object.entries(BUILT_IN_MATCHERS).map(([name, matcher]) => [name, bind(matcher)]));
    };
    // An inline snapshot needs the `location` of its call.
    return (receiver, location = undefined) => ({
      ...matchersOf(receiver, false, location),
      not: matchersOf(receiver, true, location),
    });
  };
  return { records, attachmentsByTitle, expectIn, expect: expectIn('t') };
}

export const test = base.extend({
  runner: async ({ workspace }, use) => {
    const terminals = [];
    let runs = 0;
    // The update cycle reads CI, so the tests set it for themselves.
    const { CI } = process.env;
    delete process.env.CI;
    await use({
      startRun: (options = {}) => startRun(workspace.dir, workspace.path(`~/results-${++runs}`), options),

      /**
       * Starts a line of bash in a new terminal. The `terminal` fixture would not do: it belongs to the bundled copy of
       * the driver, whose terminals the unbundled `judge` does not recognize.
       */
      async sh(script, options = {}) {
        const terminal = new Terminal(openStandaloneEngine({ timeout: 30_000, ...options }, workspace.dir));
        terminals.push(terminal);
        await terminal.spawn('bash', ['-c', script]);
        return terminal;
      },

      baselinePath: (name) => workspace.path('snapshots', SPEC, name),
      readBaseline: (name) => workspace.read(join('snapshots', SPEC, name)),
      writeBaseline: (name, content) => workspace.write({ [join('snapshots', SPEC, name)]: content }),
      baselines: () => filesIn(workspace.path('snapshots', SPEC)),
    });
    if (CI === undefined) delete process.env.CI;
    else process.env.CI = CI;
    await Promise.all(terminals.map((terminal) => terminal.close()));
  },
});

export { expect };
