import { describeExit } from '#recording';
import type { Screen } from '#screen';
import { type Check, type CheckVerdict, MISSED, PASSED, skipped, TOO_QUICK } from '../check.js';
import type { CheckRun, Point } from '../check-run.js';
import type { ReferenceRun } from '../reference-run.js';

const PROMPT = '$ fg';
/** Does for one job what a user's shell does: that too puts back termios, and nothing else. */
const JOB_CONTROL = `set -m; saved=$(stty -g); "$@"; status=$?
if [ -n "$(jobs -s)" ]; then stty "$saved"; printf '\\r\\n${PROMPT}'; read -r; fg > /dev/null; status=$?; fi; exit $status`;
const STOPS_WITHIN = 2000;
const mend = 'on SIGTSTP, put the terminal right and then stop yourself; on SIGCONT, set it up and draw again.';

function sufferings({ cursor, modes }: Screen): string[] {
  return Object.entries({
    'has no cursor': !cursor.visible,
    'is on the alternate screen, without its scrollback': modes.alternateScreen,
    'gets garbage from the mouse': modes.mouseTracking !== 'none',
    'gets garbage when the window loses the focus': modes.focusReporting,
    'gets keys in an encoding that it does not know': modes.kittyKeyboard > 0 || modes.modifyOtherKeys > 1,
    'does not wrap long lines': !modes.autoWrap,
  }).flatMap(([what, isSo]) => (isSo ? [what] : []));
}

async function judge(trial: CheckRun, course: ReferenceRun, point: Point): Promise<CheckVerdict> {
  const { terminal } = trial;
  if (!(await trial.reach(point))) return MISSED;
  const before = terminal.screen();
  const when = `After Ctrl-Z ${point.title}`;
  await terminal.press('Control+Z');
  if (!(await trial.until(() => terminal.screen().text().includes(PROMPT), STOPS_WITHIN)))
    return skipped('Ctrl-Z does not suspend it.');
  const suffered = sufferings(terminal.screen());
  if (suffered.length > 0)
    return { status: 'failed', message: `${when}, the user's shell ${suffered.join(', and ')}.`, mend };
  await terminal.press('Enter');
  const isBack = (): boolean => terminal.screen().modes.raw === true || trial.exit !== undefined;
  if (before.modes.raw && point.remaining === Infinity && !(await trial.until(isBack)))
    return { status: 'failed', message: `${when} and fg, keys are echoed and reach it only after Enter.`, mend };
  const wentOn = await trial.finish();
  const { exit } = trial;
  if (exit && exit.exitCode !== (course.exit?.signal ? exit.exitCode : course.exit?.exitCode))
    return { status: 'failed', message: `${when} and fg, it does not carry on: it ${describeExit(exit)}.`, mend };
  if (trial.error) return skipped('After fg, its input could not be given as before.');
  return wentOn ? PASSED : { status: 'failed', message: `${when} and fg, it never comes to its end.`, mend };
}

export const suspend: Check = {
  name: 'suspend',
  promise: "After Ctrl-Z the shell's terminal is usable, and after fg it carries on.",
  needsUnix: true,
  cases: (course) =>
    course.keyPoints.length === 0
      ? TOO_QUICK
      : course.keyPoints.map((point) => ({
          title: `Ctrl-Z ${point.title}`,
          condition: { wrapper: JOB_CONTROL },
          judge: (trial) => judge(trial, course, point),
        })),
};
