// Older reports locate an inline snapshot in the first format of `InlineSite`, whose index and outline were computed
// with the regular expressions below and not with a parser.
import { createHash } from 'node:crypto';
import type { InlineSite } from '#recording';
import { INLINE_MATCHER, type InlineCall, type SpecSource } from './spec-source.js';

const LITERAL = /`(?:[^`\\$]|\\.|\$(?!\{))*`|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|undefined/;
const CALL = new RegExp(String.raw`(?<=\.\s*)${INLINE_MATCHER}\s*\(\s*(?:(?:${LITERAL.source})(?=\s*[,)]))?`, 'gs');

export function callAtFirstFormatSite({ source, calls }: SpecSource, site: InlineSite): InlineCall | undefined {
  const rest = source.replace(CALL, INLINE_MATCHER).replace(/[\s,]/g, '');
  if (createHash('sha256').update(rest).digest('hex') !== site.outline) return undefined;
  const offset = [...source.matchAll(CALL)][site.index]?.index;
  // The first format could not tell a variable that holds options from one that holds the text, so such calls are
  // refused.
  return calls.find((call) => call.offset === offset && call.firstArgument !== 'expression');
}
