import { describeExit } from '#recording';
import type { Screen } from '#screen';
import type { Check } from '../check.js';
import type { CheckRun } from '../check-run.js';
import { type ResumeFault, resumeFault } from '../compare/resume-faults.js';
import { isLively } from '../compare/words.js';
import { type ReferenceRun, screenAt } from '../reference-run.js';
import type { CheckStage } from '../stages.js';
import { byAddedRule, type CheckVerdict, PASSED, STAGE_MISSED, skipped, TOO_QUICK, worstOf } from '../verdicts.js';

const PROMPT = '$ fg';
/**
 * A script that stands in for the user's shell. When the program stops, it restores termios and nothing else, as a
 * shell does. It then shows `PROMPT`, and resumes the program after Enter.
 */
const JOB_CONTROL = `set -m; saved=$(stty -g); "$@"; status=$?
if [ -n "$(jobs -s)" ]; then stty "$saved"; printf '\\r\\n${PROMPT}'; read -r; fg > /dev/null; status=$?; fi; (exit $status)`;
const fix = 'on SIGTSTP, put the terminal right and then stop yourself; on SIGCONT, set it up and draw again.';

/** Lists what is wrong with the terminal for a shell. Each entry completes "the user's shell …". */
function shellProblems({ cursor, modes }: Screen): string[] {
  return Object.entries({
    'has no cursor': !cursor.visible,
    'is on the alternate screen, without its scrollback': modes.alternateScreen,
    'gets garbage from the mouse': modes.mouseTracking !== 'none',
    'gets garbage when the window loses the focus': modes.focusReporting,
    'gets keys in an encoding that it does not know': modes.kittyKeyboard > 0 || modes.modifyOtherKeys > 1,
    'does not wrap long lines': !modes.autoWrap,
  }).flatMap(([problem, applies]) => (applies ? [problem] : []));
}

/** Lists what the user suffers from the modes that the program has not set again. */
function lostModes({ modes: was }: Screen, { modes: is }: Screen): string[] {
  return Object.entries({
    "it draws over the shell's screen, and not on the alternate one": was.alternateScreen && !is.alternateScreen,
    'the mouse no longer works': was.mouseTracking !== 'none' && is.mouseTracking === 'none',
    'a paste is taken for keys': was.bracketedPaste && !is.bracketedPaste,
  }).flatMap(([problem, applies]) => (applies ? [problem] : []));
}

const SUFFERING: Readonly<Record<ResumeFault['kind'], string>> = {
  blank: 'its screen is blank, wholly or in part',
  changed: 'its screen is not as it was',
  'not redrawn': 'it does not show its prompt again, so the user types blind',
};

/** Compares the screen and the modes after `fg` with those before Ctrl-Z. `usual` is that screen in the reference run. */
async function judgeScreen(
  run: CheckRun,
  before: Screen,
  usual: Screen,
  when: string,
): Promise<CheckVerdict | undefined> {
  const faultOn = (after: Screen): ResumeFault | undefined =>
    resumeFault(before, after, isLively(before, usual), PROMPT);
  const after = await run.settle((screen) => !faultOn(screen) && lostModes(before, screen).length === 0);
  if (run.exit) return undefined;
  const { kind, difference } = faultOn(after) ?? {};
  const [lost] = lostModes(before, after);
  const ofScreen: CheckVerdict | undefined = kind && {
    status: kind === 'blank' ? 'failed' : 'warned',
    message: `${when} and fg, ${SUFFERING[kind]}.`,
    difference,
    fix,
  };
  const finding = worstOf(ofScreen, lost ? { status: 'failed', message: `${when} and fg, ${lost}.`, fix } : undefined);
  return finding && byAddedRule(finding);
}

async function judge(run: CheckRun, reference: ReferenceRun, stage: CheckStage): Promise<CheckVerdict> {
  const { terminal } = run;
  if (!(await run.reach(stage))) return STAGE_MISSED;
  const before = terminal.screen();
  const when = `After Ctrl-Z ${stage.title}`;
  await terminal.press('Control+Z');
  if (!(await run.untilKeyHasEffect(() => terminal.screen().text().includes(PROMPT), run.durations.suspension)))
    return skipped('Ctrl-Z does not suspend it.');
  const problems = shellProblems(terminal.screen());
  if (problems.length > 0)
    return { status: 'failed', message: `${when}, the user's shell ${problems.join(', and ')}.`, fix };
  await terminal.press('Enter');
  const isRawAgain = (): boolean => terminal.screen().modes.raw === true || run.exit !== undefined;
  if (before.modes.raw && stage.remaining === Infinity && !(await run.until(isRawAgain, run.durations.reaction)))
    return { status: 'failed', message: `${when} and fg, keys are echoed and reach it only after Enter.`, fix };
  const loss =
    stage.remaining === Infinity && before.modes.raw
      ? await judgeScreen(run, before, screenAt(reference, stage), when)
      : undefined;
  const finished = await run.finish();
  const { exit } = run;
  if (exit && exit.exitCode !== (reference.exit?.signal ? exit.exitCode : reference.exit?.exitCode))
    return { status: 'failed', message: `${when} and fg, it does not carry on: it ${describeExit(exit)}.`, fix };
  if (run.error) return loss ?? skipped('After fg, its input could not be given as before.');
  return finished ? (loss ?? PASSED) : { status: 'failed', message: `${when} and fg, it never comes to its end.`, fix };
}

export const suspend: Check = {
  name: 'suspend',
  convention: "After Ctrl-Z the shell's terminal is usable, and after fg it carries on with its screen as before.",
  needsUnix: true,
  cases: (reference) =>
    reference.keyStages.length === 0
      ? TOO_QUICK
      : reference.keyStages.map((stage) => ({
          title: `Ctrl-Z ${stage.title}`,
          condition: { wrapper: JOB_CONTROL, needsJobControl: true },
          judge: (run) => judge(run, reference, stage),
        })),
};
