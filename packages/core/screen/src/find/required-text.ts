/** One element of a RegExp's source, and then its quantifier. A group's brackets are elements of their own. */
export const ELEMENT =
  /(\\[pPu]\{[^}]*\}|\\k<[^>]*>|\\u\w{4}|\\x\w\w|\\c.|\\\d+|\\.|\[(?:\\.|[^\]\\])*\]|.)([*+?]\??|\{\d+,?\d*\}\??)?/gs;
const ITSELF = /^(?:\\\W|[^\\[.^$()|\ud800-\udfff].*)$/;

/** The longest text that every match of a RegExp holds, as far as a glance at its top level can tell. */
export function requiredText({ source, flags }: RegExp): string {
  // Its classes nest.
  if (flags.includes('v')) return '';
  let longest = '';
  let run = '';
  let depth = 0;
  for (const [, element = '', quantifier] of source.matchAll(ELEMENT)) {
    if (element === '|' && depth === 0) return '';
    if (element === '(' || element === ')') depth += element === '(' ? 1 : -1;
    run = depth === 0 && !quantifier && ITSELF.test(element) ? run + element.at(-1) : '';
    if (run.length > longest.length) longest = run;
  }
  return longest;
}
