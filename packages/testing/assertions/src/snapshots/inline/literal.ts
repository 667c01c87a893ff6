// Converts between a baseline's content and the template literal that holds it in a spec.

const indentUnitOf = (indent: string): string => (indent.includes('\t') ? '\t' : '  ');

/** Returns a baseline's content as a template literal, laid out for a statement that has the given indent. */
export function inlineLiteral(content: string, indent: string): string {
  const lines = content
    .replace(/\n$/, '')
    .replace(/[\\`]|\$(?=\{)/g, '\\$&')
    .split('\n');
  if (lines.length === 1) return `\`${lines[0]}\``;
  return ['`', ...lines.map((line) => line && indent + indentUnitOf(indent) + line), `${indent}\``].join('\n');
}

/**
 * Returns the baseline's content for the text of a literal. Indentation is removed only up to one level deeper than the
 * closing backtick, so that the screen's own indentation is kept.
 */
export function inlineContent(text: string): string {
  const [first = '', ...rest] = text.split('\n');
  if (rest.length === 0 || first.trim() !== '') return text.replace(/\n?$/, '\n');
  const closing = rest.at(-1)?.trim() === '' ? (rest.pop() as string) : undefined;
  const least = rest.reduce((most, line) => (line.trim() ? Math.min(most, line.search(/[^ \t]/)) : most), Infinity);
  const depth = closing === undefined ? least : Math.min(least, (closing + indentUnitOf(closing)).length);
  return `${rest.map((line) => line.slice(depth)).join('\n')}\n`;
}
