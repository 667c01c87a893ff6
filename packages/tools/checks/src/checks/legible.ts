import {
  COLOR_NAMES,
  type ColorName,
  contrastsIn,
  describeStyle,
  type Screen,
  type Style,
  themes,
  toHex,
  wholeScreen,
} from '#screen';
import { quote, shorten } from '#values';
import type { Check } from '../check.js';
import type { CheckRun } from '../check-run.js';
import { type CheckVerdict, PASSED, skipped } from '../verdicts.js';

/** Text with a contrast ratio below these limits, as WCAG measures it, is invisible, unreadable or faint. */
const INVISIBLE = 1.3;
const UNREADABLE = 2.2;
const FAINT = 3;
/**
 * A program may draw once before it has learnt the terminal's theme. So a frame that comes within this many
 * milliseconds of the first is judged only if it stays on the screen for longer than that.
 */
const THEME_DELAY = 150;
const MAX_FRAMES = 200;

/** Returns a sample of the run's frames, the frames that stayed for a while, and the final screen. */
function screensToJudge({ terminal }: CheckRun): Screen[] {
  const frames = terminal.frames().filter(({ partial }) => !partial);
  const stride = Math.ceil(frames.length / MAX_FRAMES);
  const sampled = frames.filter(
    (frame, index) => index % stride === 0 && frame.time > (frames[0]?.time ?? 0) + THEME_DELAY,
  );
  const lasting = frames.filter((frame, index) => (frames[index + 1]?.time ?? 0) - frame.time > THEME_DELAY);
  return [...sampled, ...lasting.slice(0, MAX_FRAMES), terminal.screen({ scrollback: true })];
}

/** True if both colours come from the theme's palette, so that their contrast is the theme's responsibility. */
const usesThemeColors = ({ fg, bg }: Style): boolean =>
  fg !== bg && COLOR_NAMES.includes(bg as ColorName) && ['default', ...COLOR_NAMES].includes(fg as ColorName);

async function judge(run: CheckRun, theme: 'dark' | 'light'): Promise<CheckVerdict> {
  await run.finish();
  const texts = screensToJudge(run).flatMap((screen) =>
    contrastsIn(screen, wholeScreen(screen, true), themes[theme])
      .map((span) => ({ ...span, text: screen.line(span.row).slice(span.start, span.end).trim() }))
      .filter(({ text, style }) => !style.hidden && /[\p{L}\p{N}].*[\p{L}\p{N}]/u.test(text)),
  );
  if (texts.length === 0) return skipped('It shows no text.');
  // Dim text is never a finding, because it is meant to be faint.
  const isUnreadable = ({ contrast, style }: (typeof texts)[number]): boolean =>
    contrast < UNREADABLE && !style.dim && !usesThemeColors(style);
  const faint = texts.filter(({ contrast }) => contrast < FAINT).sort((a, b) => a.contrast - b.contrast);
  const worst = faint.find(isUnreadable) ?? faint.find(({ style }) => !style.dim);
  if (!worst) return PASSED;
  const { text, contrast, ink, paper, style } = worst;
  return {
    status: isUnreadable(worst) && contrast < INVISIBLE ? 'failed' : 'warned',
    withoutList: isUnreadable(worst) ? 'failed' : 'warned',
    message: `On a ${theme} theme, some of its text ${isUnreadable(worst) ? 'can hardly be seen' : 'is faint'}.`,
    evidence: `${quote(shorten(text, 60))} has a contrast of ${Math.floor(contrast * 10) / 10}, as ${toHex(ink)} on ${toHex(paper)} (${describeStyle(style)})`,
    fix: "leave plain text in the default colour, avoid black and white, and set a background with any colour that is not the theme's.",
  };
}

export const legible: Check = {
  name: 'legible',
  convention: 'Its text can be read on the dark and the light theme.',
  canShareRun: true,
  cases: ({ asksTerminal }) =>
    (['dark', 'light'] as const).map((theme) => ({
      title: `on the ${theme} theme`,
      condition: { terminal: { theme } },
      // A program that asks nothing cannot know the theme, so it writes the same under both.
      sharesReferenceRun: theme === 'dark' || !asksTerminal,
      judge: (run) => judge(run, theme),
    })),
};
