import { describeExit, type ProfileName, type Recording } from '#recording';
import type { Screen } from '#screen';
import type { Check, CheckCase } from '../check.js';
import type { CheckRun } from '../check-run.js';
import { findCulprits } from '../compare/culprits.js';
import { type ProfileFault, profileFault } from '../compare/profile-faults.js';
import { screensUnder } from '../compare/replay.js';
import { type Pause, pauseOf } from '../input-gate.js';
import type { ReferenceRun } from '../reference-run.js';
import { type CheckVerdict, PASSED, STAGE_MISSED } from '../verdicts.js';
import { findStackTrace } from './after-exit.js';

const TERMINALS = {
  tmux: 'tmux',
  screen: 'GNU screen',
  vscode: 'VS Code',
  neovim: "Neovim's terminal",
  modern: 'kitty and its like',
  xterm: 'xterm',
} as const satisfies Partial<Record<ProfileName, string>>;
type Name = keyof typeof TERMINALS;

const WIDTH_FIX =
  'keep emoji of several code points out of rows that are padded or redrawn, or end such rows well before the edge.';
const SEQUENCE_FIX =
  'redraw by moving the cursor and erasing rows, and scroll by printing lines. Or use the alternate screen.';
const SUFFERING: Readonly<Record<ProfileFault['kind'], string>> = {
  debris: 'debris of its earlier drawing stays on the screen',
  'lost text': 'some of its text is lost',
  copies: 'the scrollback fills with copies of its screen',
  ragged: 'its borders are ragged',
};

/** Plays the same output in two terminals, and returns the first fault. Nothing that varies from run to run can differ. */
function faultOnReplay(
  recording: Recording,
  pauses: readonly Pause[],
  usual: Recording['header'],
  name: Name,
): { fault: ProfileFault; pause: number } | undefined {
  const indexes = pauses.map(({ eventCount }) => eventCount);
  const expected = screensUnder(recording, usual, indexes);
  const received = screensUnder(recording, { profile: name }, indexes);
  const labels = [
    `In ${TERMINALS[(usual.profile ?? 'xterm') as Name] ?? usual.profile}`,
    `In ${TERMINALS[name]}`,
  ] as const;
  const faults = expected.flatMap((screen, pause) => {
    const fault = profileFault(screen, received[pause] as Screen, labels);
    return fault ? [{ fault, pause }] : [];
  });
  return faults.find(({ fault }) => fault.kind !== 'ragged') ?? faults[0];
}

/** Runs the program in the terminal `name`. A finding also names the terminals in `alike`, which have the same fault. */
async function judge(
  run: CheckRun,
  reference: ReferenceRun,
  name: Name,
  alike: readonly Name[],
): Promise<CheckVerdict> {
  const { engine, inputs } = run;
  const last = reference.stages.find(({ kind }) => kind === 'waiting');
  const gotThere = await (last ? run.reach(last, { mayHurry: true }) : run.finish());
  const crash = findStackTrace(
    run,
    reference,
    `In ${TERMINALS[name]}`,
    'do not count on what TERM and the like promise.',
  );
  if (crash) return crash;
  const { exit } = run;
  if (exit && exit.exitCode !== 0 && (last || exit.exitCode !== reference.exit?.exitCode))
    return { status: 'warned', message: `In ${TERMINALS[name]}, it does not run as usual: it ${describeExit(exit)}.` };
  if (!gotThere || engine.log.truncated) return STAGE_MISSED;
  // The program may know this terminal, and write what suits it. So the fault must be in what it really wrote here.
  const usual = reference.recording.header;
  const found = faultOnReplay(engine.log, [...inputs.pauses, pauseOf(engine)], usual, name);
  const before = reference.pauses[found?.pause ?? -1];
  if (!found || !before) return PASSED;
  const { kind, difference } = found.fault;
  const [inReference] = screensUnder(reference.recording, usual, [before.eventCount]);
  if (!profileFault(inReference as Screen, difference.sides[1].screen, ['', ''])) return PASSED;
  const culprits = findCulprits({ header: usual, events: engine.log.events }, { profile: name });
  const terminals = new Intl.ListFormat('en-GB').format([...new Set([name, ...alike])].map((each) => TERMINALS[each]));
  return {
    status: kind === 'ragged' ? 'warned' : 'failed',
    message: `In ${terminals}, ${SUFFERING[kind]}.`,
    evidence: culprits.length > 0 ? `The terminals part ways at ${culprits.join(', ')}.` : undefined,
    difference,
    fix: /U\+/.test(culprits[0] ?? '') ? WIDTH_FIX : SEQUENCE_FIX,
  };
}

export const portable: Check = {
  name: 'portable',
  convention: 'It looks alike in xterm, tmux, GNU screen, VS Code and Neovim.',
  needsUnix: true,
  cases(reference) {
    const { recording, pauses, restingStages } = reference;
    const { header } = recording;
    if (recording.events.some(({ type }) => type === 'truncated')) return 'It writes too much to be played again.';
    const others = (Object.keys(TERMINALS) as Name[]).filter((name) => name !== (header.profile ?? 'xterm'));
    // A replay costs no run, so it chooses the terminals that are worth one.
    const kinds = new Map(others.map((name) => [name, faultOnReplay(recording, pauses, header, name)?.fault.kind]));
    const suspects = others.filter((name) => kinds.get(name));
    // An interactive program is likely to look at TERM, which only the multiplexers change.
    const unlike = restingStages.length > 0 ? others.filter((name) => name === 'tmux' || name === 'screen') : [];
    const cases = [...new Set([...suspects, ...unlike])].map((name): CheckCase => {
      const alike = suspects.filter((other) => kinds.get(other) === kinds.get(name));
      return {
        title: `in ${name}`,
        condition: { terminal: { profile: name } },
        judge: (run) => judge(run, reference, name, alike),
      };
    });
    return cases.length > 0 ? cases : PASSED;
  },
};
