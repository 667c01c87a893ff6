import { describeExit } from '#recording';
import type { Screen } from '#screen';
import type { Check } from '../check.js';
import type { CheckRun } from '../check-run.js';
import type { ReferenceRun } from '../reference-run.js';
import type { CheckStage } from '../stages.js';
import { type CheckVerdict, PASSED, STAGE_MISSED, skipped, TOO_QUICK } from '../verdicts.js';

const PROMPT = '$ fg';
/**
 * A script that stands in for the user's shell. When the program stops, it restores termios and nothing else, as a
 * shell does. It then shows `PROMPT`, and resumes the program after Enter.
 */
const JOB_CONTROL = `set -m; saved=$(stty -g); "$@"; status=$?
if [ -n "$(jobs -s)" ]; then stty "$saved"; printf '\\r\\n${PROMPT}'; read -r; fg > /dev/null; status=$?; fi; exit $status`;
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

async function judge(run: CheckRun, reference: ReferenceRun, stage: CheckStage): Promise<CheckVerdict> {
  const { terminal } = run;
  if (!(await run.reach(stage))) return STAGE_MISSED;
  const before = terminal.screen();
  const when = `After Ctrl-Z ${stage.title}`;
  await terminal.press('Control+Z');
  if (!(await run.until(() => terminal.screen().text().includes(PROMPT), run.durations.suspension)))
    return skipped('Ctrl-Z does not suspend it.');
  const problems = shellProblems(terminal.screen());
  if (problems.length > 0)
    return { status: 'failed', message: `${when}, the user's shell ${problems.join(', and ')}.`, fix };
  await terminal.press('Enter');
  const isRawAgain = (): boolean => terminal.screen().modes.raw === true || run.exit !== undefined;
  if (before.modes.raw && stage.remaining === Infinity && !(await run.until(isRawAgain, run.durations.reaction)))
    return { status: 'failed', message: `${when} and fg, keys are echoed and reach it only after Enter.`, fix };
  const finished = await run.finish();
  const { exit } = run;
  if (exit && exit.exitCode !== (reference.exit?.signal ? exit.exitCode : reference.exit?.exitCode))
    return { status: 'failed', message: `${when} and fg, it does not carry on: it ${describeExit(exit)}.`, fix };
  if (run.error) return skipped('After fg, its input could not be given as before.');
  return finished ? PASSED : { status: 'failed', message: `${when} and fg, it never comes to its end.`, fix };
}

export const suspend: Check = {
  name: 'suspend',
  convention: "After Ctrl-Z the shell's terminal is usable, and after fg it carries on.",
  needsUnix: true,
  cases: (reference) =>
    reference.keyStages.length === 0
      ? TOO_QUICK
      : reference.keyStages.map((stage) => ({
          title: `Ctrl-Z ${stage.title}`,
          condition: { wrapper: JOB_CONTROL },
          judge: (run) => judge(run, reference, stage),
        })),
};
