// Stored reports may hold a site in its first format, whose index and outline come from this pattern and not a parser.
import { createHash } from 'node:crypto';
import type { InlineSite } from '#recording';
import { INLINE_MATCHER, type InlineCall, type SpecSource } from './spec-source.js';

const LITERAL = /`(?:[^`\\$]|\\.|\$(?!\{))*`|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|undefined/;
const CALL = new RegExp(String.raw`(?<=\.\s*)${INLINE_MATCHER}\s*\(\s*(?:(?:${LITERAL.source})(?=\s*[,)]))?`, 'gs');

export function callAtFirstFormatSite({ source, calls }: SpecSource, site: InlineSite): InlineCall | undefined {
  const rest = source.replace(CALL, INLINE_MATCHER).replace(/[\s,]/g, '');
  if (createHash('sha256').update(rest).digest('hex') !== site.outline) return undefined;
  const offset = [...source.matchAll(CALL)][site.index]?.index;
  // That format did not tell a variable that holds options from one that holds the text.
  return calls.find((call) => call.offset === offset && call.firstArgument !== 'expression');
}
