import { checkPattern, show } from '#values';
import { ELEMENT } from './required-text.js';

/** Matches an element of a RegExp's source that stands for a control character other than a line feed. */
const CONTROL = /^(?:\\[rtfv0]|\\c[^Jj]|\\(?:x|u00|u\{0*)(?!0?[aA]\}?$)(?:[01]?[\da-fA-F]|7[fF])\}?|[^\P{Cc}\n])$/u;
const OPTIONAL = /^[*?]|^\{0\b/;

interface Group {
  /** True for a negative look-around, whose content does not have to be in the text. */
  negative: boolean;
  /**
   * True if every finished alternative of the group needs a control character. `current` is for the alternative being
   * read.
   */
  all: boolean;
  current: boolean;
}

/** True if every match of a RegExp must contain a control character. */
function needsControl({ source, flags }: RegExp): boolean {
  // With the `v` flag, character classes can nest, which `ELEMENT` cannot parse.
  if (flags.includes('v')) return false;
  const outer: Group[] = [];
  let group: Group = { negative: false, all: true, current: false };
  for (const { 1: element = '', 2: quantifier = '', index } of source.matchAll(ELEMENT)) {
    if (element === '(') {
      outer.push(group);
      group = { negative: /^\(\?<?!/.test(source.slice(index, index + 4)), all: true, current: false };
    } else if (element === '|') {
      group = { ...group, all: group.all && group.current, current: false };
    } else {
      const needs = element === ')' ? !group.negative && group.all && group.current : CONTROL.test(element);
      if (element === ')') group = outer.pop() ?? group;
      group.current ||= needs && !OPTIONAL.test(quantifier);
    }
  }
  return group.all && group.current;
}

/**
 * Validates a pattern to search for on a screen. Throws if it needs a control character: a screen never holds one, so a
 * negated assertion would always pass.
 */
export function checkScreenText(name: string, value: unknown): string | RegExp {
  const pattern = checkPattern(name, value);
  const impossible =
    typeof pattern === 'string' ? /\p{Cc}/u.test(pattern.replace(/\r?\n/g, '')) : needsControl(pattern);
  if (!impossible) return pattern;
  const isSequence = typeof pattern === 'string' ? pattern.includes('\x1b') : /\\(x|u00)1b/i.test(pattern.source);
  throw new TypeError(
    isSequence
      ? `${name}, ${show(pattern)}, has an escape sequence, which a screen never holds. ` +
          'Use toHaveStyle or toHaveModes, or toBePlainText on a redirected stream.'
      : `${name}, ${show(pattern)}, needs a control character, which a screen never holds. ` +
          'Lines end in \\n there, and a tab leaves spaces.',
  );
}
