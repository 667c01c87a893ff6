import { checkNumber, checkOneOf } from '#values';

/**
 * The kind of terminal to emulate. `modern` has what kitty, Ghostty and WezTerm have in common, and `dumb` answers no
 * queries. `vscode` and `neovim` are the terminals inside those editors.
 */
export type ProfileName = 'xterm' | 'modern' | 'dumb' | 'tmux' | 'screen' | 'vscode' | 'neovim';

export const PROFILE_NAMES: readonly ProfileName[] = ['xterm', 'modern', 'dumb', 'tmux', 'screen', 'vscode', 'neovim'];

/** The ways in which terminals differ that a test can choose one by one. */
export interface ProfileTraits {
  /** Whether lines are wrapped anew when the width changes. A line that is not rewrapped is cut off. */
  readonly rewrap: boolean | 'except-cursor-line';
  /** Whether an emoji such as 👍🏽 takes two columns in all, or each of its code points takes its own. */
  readonly widths: 'graphemes' | 'codepoints';
  /** Whether clearing the screen moves its rows to the scrollback. */
  readonly clearSavesScreen: boolean;
  /**
   * Whether the rows that leave a scroll region, or that `ESC[S` scrolls away, go to the scrollback. With
   * `'except-scroll-up'`, only those of `ESC[S` are lost.
   */
  readonly regionScrollSaves: boolean | 'except-scroll-up';
  /** Whether the terminal answers queries. */
  readonly answers: boolean;
  /** How late each answer is, in milliseconds. */
  readonly answerDelay: number;
}

const MAX_ANSWER_DELAY = 60_000;

const CHECKS: { [Name in keyof ProfileTraits]: (name: string, value: unknown) => ProfileTraits[Name] } = {
  rewrap: (name, value) => checkOneOf(name, value, [true, false, 'except-cursor-line']),
  widths: (name, value) => checkOneOf(name, value, ['graphemes', 'codepoints']),
  clearSavesScreen: (name, value) => checkOneOf(name, value, [true, false]),
  regionScrollSaves: (name, value) => checkOneOf(name, value, [true, false, 'except-scroll-up']),
  answers: (name, value) => checkOneOf(name, value, [true, false]),
  answerDelay: (name, value) => checkNumber(name, value, 0, MAX_ANSWER_DELAY),
};

export const TRAIT_NAMES = Object.keys(CHECKS) as readonly (keyof ProfileTraits)[];

/** Returns the traits that an object sets, and nothing else of it. Throws if one has a value that it cannot have. */
export function pickTraits(given: { readonly [Name in keyof ProfileTraits]?: unknown }): Partial<ProfileTraits> {
  const names = TRAIT_NAMES.filter((name) => given[name] !== undefined);
  return Object.fromEntries(names.map((name) => [name, CHECKS[name](`profile.${name}`, given[name])]));
}

/** A profile as recordings store it: a name, and the traits that replace that profile's own. */
export interface ProfileChoice {
  readonly profile?: ProfileName | undefined;
  readonly traits?: Partial<ProfileTraits> | undefined;
}
