import { join } from 'node:path';
import { toColumns } from '#emulator';
import {
  findText,
  globalRegExp,
  type MaskedArea,
  type Query,
  resolveQuery,
  type Screen,
  TextPattern,
  wholeScreen,
} from '#screen';
import type { Secrets } from '#secrets';
import { checkKeys, checkPattern, checkString, show } from '#values';
import { Locator } from '../locators/locator.js';
import type { TerminalState } from '../state/state.js';
import { queryOf } from '../subject.js';
import { maskText } from './mask-text.js';

/**
 * Hides text that varies from run to run. A plain mask keeps the text's width. With `replace`, the rest of the line
 * moves to fit the replacement.
 */
export type Mask = string | RegExp | Locator | { readonly match: string | RegExp | Locator; readonly replace: string };

interface Rule {
  readonly match: TextPattern | Query;
  readonly replace: string | undefined;
}

function toRule(mask: Mask): Rule {
  const plain = typeof mask !== 'object' || mask === null || mask instanceof RegExp || mask instanceof Locator;
  if (!plain) checkKeys('A mask', mask, ['match', 'replace']);
  const match = plain ? mask : mask.match;
  const replace = plain ? undefined : checkString("A mask's replace", mask.replace);
  if (replace !== undefined && /\p{Cc}/u.test(replace)) {
    throw new TypeError(`A mask's replace is ${show(replace)}; it must be printable text on one line.`);
  }
  return {
    match: queryOf(match) ?? new TextPattern(checkPattern('A mask', match)),
    replace,
  };
}

export function checkMasks(list: readonly Mask[] = []): readonly Mask[] {
  if (!Array.isArray(list)) throw new TypeError(`mask is ${show(list)}; it must be an array of masks.`);
  for (const mask of list) toRule(mask);
  return list;
}

interface MaskContext {
  readonly scratchFolders: readonly string[];
  readonly snapshotDefaults: { readonly mask?: readonly Mask[] };
}

function rulesOf(context: MaskContext, own: readonly Mask[] | undefined): Rule[] {
  const folders = context.scratchFolders.flatMap((root) => [
    { match: join(root, 'work'), replace: '<workspace>' },
    { match: join(root, 'home'), replace: '<home>' },
  ]);
  return [...folders, ...checkMasks(own), ...(context.snapshotDefaults.mask ?? [])].map(toRule);
}

/** Returns the function that masks a stream's or a file's text, in the order of `MaskSet`. */
export function maskerOfText(
  secrets: Secrets,
  context: MaskContext,
  own: readonly Mask[] | undefined,
): (text: string) => string {
  const rules = rulesOf(context, own).map(({ match, replace }) => {
    if (!(match instanceof TextPattern))
      throw new TypeError(
        `A stream or a file has no screen for the mask ${match.description} to look at. Use a RegExp.`,
      );
    return { regExp: globalRegExp(match.source), replace };
  });
  return (text) => maskText(secrets.blank(text), rules);
}

/**
 * All the masks of one snapshot. Where two overlap, the earlier in this order wins: secrets, the workspace's paths, the
 * snapshot's own masks, and the config's.
 */
export class MaskSet {
  readonly #state: TerminalState;
  readonly #rules: readonly Rule[];

  constructor(state: TerminalState, context: MaskContext, own: readonly Mask[] | undefined) {
    this.#state = state;
    this.#rules = rulesOf(context, own);
  }

  areas(screen: Screen): MaskedArea[] {
    const everything = wholeScreen(screen, true);
    const found = this.#rules.flatMap(({ match, replace }) => {
      const areas = match instanceof TextPattern ? findText(screen, everything, match) : resolveQuery(match, screen);
      const replacement = replace === undefined ? undefined : toColumns(replace);
      return areas.map((area) => ({ area, replacement }));
    });
    return [...this.#state.redactor.masks(screen), ...found];
  }
}
