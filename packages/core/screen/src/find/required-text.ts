/** Tokenizes a RegExp's source into elements, each with its quantifier. A group's parentheses are separate elements. */
export const ELEMENT =
  /(\\[pPu]\{[^}]*\}|\\k<[^>]*>|\\u\w{4}|\\x\w\w|\\c.|\\\d+|\\.|\[(?:\\.|[^\]\\])*\]|.)([*+?]\??|\{\d+,?\d*\}\??)?/gs;
const LITERAL = /^(?:\\\W|[^\\[.^$()|\ud800-\udfff].*)$/;

/**
 * Returns the longest literal text that every match of a RegExp must contain, judging by its top level alone. Returns
 * an empty string if none is found.
 */
export function requiredText({ source, flags }: RegExp): string {
  // With the `v` flag, character classes can nest, which `ELEMENT` cannot parse.
  if (flags.includes('v')) return '';
  let longest = '';
  let run = '';
  let depth = 0;
  for (const [, element = '', quantifier] of source.matchAll(ELEMENT)) {
    if (element === '|' && depth === 0) return '';
    if (element === '(' || element === ')') depth += element === '(' ? 1 : -1;
    run = depth === 0 && !quantifier && LITERAL.test(element) ? run + element.at(-1) : '';
    if (run.length > longest.length) longest = run;
  }
  return longest;
}
