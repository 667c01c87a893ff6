import type { Area, Span } from '../area.js';
import { styledSpans } from '../find/style.js';
import type { Screen } from '../screen.js';
import type { Style } from '../style.js';
import { changedTheme, paintOf, type Theme } from '../theme.js';

/**
 * Matches a character whose contrast matters. Lines, blocks, braille and Powerline shapes are often meant to be faint,
 * and emoji have their own colours.
 */
const READABLE = /[^\s\u2500-\u259f\u2800-\u28ff\ue0b0-\ue0bf\p{Emoji_Presentation}\p{M}\p{Cf}]/u;

function luminance(rgb: number): number {
  const linear = (shift: number): number => {
    const level = ((rgb >> shift) & 255) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
}

/** Returns the WCAG contrast ratio of two 0xrrggbb colours, from 1 to 21. */
export function contrastOf(a: number, b: number): number {
  const first = luminance(a) + 0.05;
  const second = luminance(b) + 0.05;
  return Math.max(first / second, second / first);
}

export interface TextContrast extends Span {
  readonly style: Style;
  readonly ink: number;
  readonly paper: number;
  /** The contrast ratio of the text against its background, or 0 for concealed text. */
  readonly contrast: number;
}

/** Splits the text in an area into spans of one style, and returns each with its colours and contrast. */
export function contrastsIn(screen: Screen, area: Area, firstTheme: Theme): TextContrast[] {
  const theme = changedTheme(firstTheme, screen.colors);
  return area.spans
    .flatMap((span) => styledSpans(screen, span))
    .filter(({ row, start, end }) => READABLE.test(screen.line(row).slice(start, end)))
    .map((span) => {
      const { ink, paper } = paintOf(span.style, theme);
      return { ...span, ink, paper, contrast: span.style.hidden ? 0 : contrastOf(ink, paper) };
    });
}
