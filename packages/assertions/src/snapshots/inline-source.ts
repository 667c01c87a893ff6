// Reads and rewrites the texts of `toMatchInlineTextSnapshot` in a spec's source.
import { createHash } from 'node:crypto';
import { runInNewContext } from 'node:vm';

/** One call of the matcher. */
export interface InlineCall {
  /** Those of the matcher's name, from one. */
  readonly line: number;
  readonly column: number;
  /** Undefined unless the first argument is a plain string. */
  readonly text: string | undefined;
  /** The part of the source that a new text replaces. */
  readonly start: number;
  readonly end: number;
}

const NAME = 'toMatchInlineTextSnapshot';
const LITERAL = /`(?:[^`\\$]|\\.|\$(?!\{))*`|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|undefined/;
const CALL = new RegExp(String.raw`(?<=\.\s*)(${NAME}\s*\(\s*)(?:(${LITERAL.source})(?=\s*[,)]))?`, 'gs');

function evaluate(literal: string): string | undefined {
  try {
    return runInNewContext(literal);
  } catch {
    // A call in a comment need not be valid code.
    return undefined;
  }
}

export function findInlineCalls(source: string): InlineCall[] {
  let [line, lineStart] = [1, 0];
  return [...source.matchAll(CALL)].map(({ index, 1: opening = '', 2: literal = '' }) => {
    for (let at = source.indexOf('\n', lineStart); at >= 0 && at < index; at = source.indexOf('\n', lineStart))
      [line, lineStart] = [line + 1, at + 1];
    const start = index + opening.length;
    return {
      line,
      column: index - lineStart + 1,
      start,
      end: start + literal.length,
      get text() {
        return evaluate(literal);
      },
    };
  });
}

/** The same for two versions of a spec that differ only in their inline snapshots, or in how they were saved. */
export function outlineOf(source: string): string {
  const rest = source.replace(CALL, NAME).replace(/[\s,]/g, '');
  return createHash('sha256').update(rest).digest('hex');
}

const stepOf = (indent: string): string => (indent.includes('\t') ? '\t' : '  ');

/** A baseline's content as a template literal, in a statement with this indent. */
export function inlineLiteral(content: string, indent: string): string {
  const lines = content
    .replace(/\n$/, '')
    .replace(/[\\`]|\$(?=\{)/g, '\\$&')
    .split('\n');
  if (lines.length === 1) return `\`${lines[0]}\``;
  return ['`', ...lines.map((line) => line && indent + stepOf(indent) + line), `${indent}\``].join('\n');
}

/** The baseline's content that a text stands for. Its lines are one step deeper than its end, so a screen's own indent counts. */
export function inlineContent(text: string): string {
  const [first = '', ...rest] = text.split('\n');
  if (rest.length === 0 || first.trim() !== '') return text.replace(/\n?$/, '\n');
  const closing = rest.at(-1)?.trim() === '' ? (rest.pop() as string) : undefined;
  const least = rest.reduce((most, line) => (line.trim() ? Math.min(most, line.search(/[^ \t]/)) : most), Infinity);
  const depth = closing === undefined ? least : Math.min(least, (closing + stepOf(closing)).length);
  return `${rest.map((line) => line.slice(depth)).join('\n')}\n`;
}

export function withInlineContent(source: string, { start, end }: InlineCall, content: string): string {
  const nameAt = source.lastIndexOf(NAME, start);
  const [indent = ''] = /^[ \t]*/.exec(source.slice(source.lastIndexOf('\n', nameAt) + 1, nameAt)) ?? [];
  const literal = inlineLiteral(content, indent).replaceAll('\n', source.includes('\r\n') ? '\r\n' : '\n');
  const beforeOptions = start === end && source[end] !== ')';
  return source.slice(0, start) + literal + (beforeOptions ? ', ' : '') + source.slice(end);
}
