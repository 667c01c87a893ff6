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
import { type Check, type CheckVerdict, PASSED, skipped } from '../check.js';
import type { CheckRun } from '../check-run.js';

/** Ratios as WCAG measures them. */
const UNREADABLE = 2.2;
const FAINT = 3;
/** A program may draw once before it has learnt the theme. */
const NOTICED = 150;
const MAX_FRAMES = 200;

function screensOf({ terminal }: CheckRun): Screen[] {
  const frames = terminal.frames().filter(({ partial }) => !partial);
  const stride = Math.ceil(frames.length / MAX_FRAMES);
  const noticed = frames.filter(
    (frame, index) => index % stride === 0 && frame.time > (frames[0]?.time ?? 0) + NOTICED,
  );
  const lasting = frames.filter((frame, index) => (frames[index + 1]?.time ?? 0) - frame.time > NOTICED);
  return [...noticed, ...lasting.slice(0, MAX_FRAMES), terminal.screen({ scrollback: true })];
}

/** How two of the sixteen colours go together is up to the theme. */
const isThemesChoice = ({ fg, bg }: Style): boolean =>
  fg !== bg && COLOR_NAMES.includes(bg as ColorName) && ['default', ...COLOR_NAMES].includes(fg as ColorName);

async function judge(trial: CheckRun, theme: 'dark' | 'light'): Promise<CheckVerdict> {
  await trial.finish();
  const texts = screensOf(trial).flatMap((screen) =>
    contrastsIn(screen, wholeScreen(screen, true), themes[theme])
      .map((span) => ({ ...span, text: screen.line(span.row).slice(span.start, span.end).trim() }))
      .filter(({ text, style }) => !style.hidden && /[\p{L}\p{N}].*[\p{L}\p{N}]/u.test(text)),
  );
  if (texts.length === 0) return skipped('It shows no text.');
  // Dim text is meant to be faint.
  const isUnreadable = ({ contrast, style }: (typeof texts)[number]): boolean =>
    contrast < UNREADABLE && !style.dim && !isThemesChoice(style);
  const faint = texts.filter(({ contrast }) => contrast < FAINT).sort((a, b) => a.contrast - b.contrast);
  const worst = faint.find(isUnreadable) ?? faint.find(({ style }) => !style.dim);
  if (!worst) return PASSED;
  const { text, contrast, ink, paper, style } = worst;
  return {
    status: isUnreadable(worst) ? 'failed' : 'warned',
    message: `On a ${theme} theme, some of its text ${isUnreadable(worst) ? 'can hardly be seen' : 'is faint'}.`,
    evidence: `${quote(shorten(text, 60))} has a contrast of ${Math.floor(contrast * 10) / 10}, as ${toHex(ink)} on ${toHex(paper)} (${describeStyle(style)})`,
    mend: "leave plain text in the default colour, avoid black and white, and set a background with any colour that is not the theme's.",
  };
}

export const legible: Check = {
  name: 'legible',
  promise: 'Its text can be read on the dark and the light theme.',
  cases: () =>
    (['dark', 'light'] as const).map((theme) => ({
      title: `on the ${theme} theme`,
      condition: { terminal: { theme } },
      judge: (trial) => judge(trial, theme),
    })),
};
