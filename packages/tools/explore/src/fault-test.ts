// Writes the test for a fault: its actions with waits between them, and an assertion that fails until it is mended.
import {
  type Action,
  FragmentFinder,
  type ProgramStart,
  performAll,
  startActions,
  type TestSteps,
  terminalOptionsOf,
} from '#codegen';
import { expect } from '#harness';
import type { Screen } from '#screen';
import type { Explorer } from './explorer.js';
import { groupRepeats } from './findings.js';
import type { Fault } from './investigate.js';
import { hasClock, START_TIME } from './run/launcher.js';

/** The timeout of the assertions while a test is tried out, in milliseconds. */
const TRIAL_TIMEOUT = 2000;
/** How long a test waits for a fault that comes late, in milliseconds. */
const LATE_SETTLE = 2000;

/** Returns the screen before each action, as one careful run shows it. */
function screensBefore({ launcher }: Explorer, actions: readonly Action[], given: Fault['actions']): Promise<Screen[]> {
  return launcher.trial({ isCareful: true, wants: () => false, hangLimit: () => 0 }, async (trial) => {
    const screens: Screen[] = [];
    let done = 0;
    for (const [index, action] of actions.entries()) {
      screens.push(trial.sight().screen);
      const count = action.kind === 'press' ? (action.times ?? 1) : 1;
      // The last action is not given, since only the screens before it are needed.
      if (index < actions.length - 1) for (const each of given.slice(done, done + count)) await trial.act(each);
      done += count;
    }
    return screens;
  });
}

/** Returns the waits before an action: for a text that is new on the screen in two runs, and for raw mode. */
function waitsFor(screen: Screen | undefined, again: Screen | undefined, previous: Screen | undefined): Action[] {
  if (!screen || !again) return [{ kind: 'waitForStable' }];
  const fragments = new FragmentFinder([]).on(screen).flatMap(({ text, withMarker }) => [text, withMarker]);
  const isNew = (text: string): boolean => again.text().includes(text) && !previous?.text().includes(text);
  const text = fragments.filter(isNew).find((each) => each.length > 3) ?? fragments.find(isNew);
  const becomesRaw = screen.modes.raw && !previous?.modes.raw;
  return [
    text === undefined ? { kind: 'waitForStable' } : { kind: 'expect', text },
    ...(becomesRaw ? [{ kind: 'expectModes', modes: { raw: true } } as const] : []),
  ];
}

/**
 * Returns a plain start, and then the one that exploration used. Both keep the copy of the folder: a mended program
 * goes on to do what the keys ask, and must not do that to the real files.
 */
function startsFor(given: ProgramStart, seed: number): ProgramStart[] {
  const start = { ...given, linksDependencies: true };
  return [start, { ...start, seed, time: start.time ?? (hasClock(start.command) ? START_TIME : undefined) }];
}

/** True if the test gets as far as its proof, and fails there. */
function failsAtProof({ launcher }: Explorer, { start, steps }: TestSteps, proofLength: number): Promise<boolean> {
  return launcher.run({ prepare: () => ({ ...terminalOptionsOf(start) }) }, async ({ terminal, workspace }) => {
    const target = {
      terminal,
      workspace,
      projectFolder: start.projectFolder,
      expect: expect.configure({ timeout: TRIAL_TIMEOUT }),
    };
    const succeeds = (actions: readonly Action[]): Promise<boolean> =>
      performAll(actions, target).then(
        () => true,
        () => false,
      );
    return (
      (await succeeds([...startActions(start), ...steps.slice(0, -proofLength)])) &&
      !(await succeeds(steps.slice(-proofLength)))
    );
  });
}

/** Returns the plainest test that has been seen to fail for a fault. If none has, the most exact one says so. */
export async function testFor(explorer: Explorer, fault: Fault, given: ProgramStart): Promise<TestSteps> {
  const { symptom, actions, needsHaste, reproduced } = fault;
  const grouped = groupRepeats(actions);
  const [screens, again] = [
    await screensBefore(explorer, grouped, actions),
    await screensBefore(explorer, grouped, actions),
  ];
  const inputs = grouped.flatMap((action, index) => [
    ...(needsHaste && index > 0 ? [] : waitsFor(screens[index], again[index], screens[index - 1])),
    action,
  ]);
  // A program that is stuck without using a processor shows that by no longer ending when it is told to.
  const canEnd: Action[] = [
    { kind: 'press', key: explorer.endingKey },
    { kind: 'expectExit', status: {} },
  ];
  const patient = symptom.proof.map((step) =>
    step.kind === 'waitForStable' ? { ...step, settle: LATE_SETTLE } : step,
  );
  const proofs = [symptom.proof, symptom.kind === 'hang' ? canEnd : patient];
  const remark =
    reproduced.times < reproduced.of ? `This failed in ${reproduced.times} runs of ${reproduced.of}.` : undefined;
  let test: TestSteps | undefined;
  for (const start of startsFor(given, explorer.limits.seed)) {
    for (const proof of proofs) {
      test = { title: symptom.expectation, start, steps: [...inputs, ...proof], remark };
      if (await failsAtProof(explorer, test, proof.length)) return test;
    }
  }
  return {
    ...(test as TestSteps),
    remark: remark ?? 'This did not fail when it was tried. The fault may depend on timing.',
  };
}
