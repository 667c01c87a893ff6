import { TextPattern } from '#screen';

/**
 * Returns a pattern's needles: short texts, each within one line, that every match contains. Output that lacks any one
 * of them cannot match, so a search may skip it. The list is empty if no such text is known.
 */
export function needlesOf(pattern: TextPattern): RegExp[] {
  const { source, options, multiline } = pattern;
  if (!multiline || options.reflow) return pattern.needle ? [pattern.needle] : [];
  const lines = typeof source === 'string' ? source.split(/\r?\n/) : [withoutLineBreakSyntax(source)];
  return lines.flatMap((line) => new TextPattern(line, options).needle ?? []);
}

/**
 * Spells `\n` and "any character" in other ways, since `TextPattern` gives no needle for a RegExp that has them. The
 * literal text that the RegExp requires stays the same.
 */
function withoutLineBreakSyntax({ source, flags }: RegExp): RegExp {
  const respelled = source.replace(/\[\\s\\S\]|\\./g, (found) => RESPELLINGS.get(found) ?? found);
  return new RegExp(respelled, flags.replace('s', ''));
}

const RESPELLINGS = new Map([
  [String.raw`\n`, String.raw`\x0a`],
  [String.raw`[\s\S]`, String.raw`[\S\s]`],
]);
