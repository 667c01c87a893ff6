import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import type { ParserPlugin } from '@babel/parser';
import { inlineLiteral } from './literal.js';

export const INLINE_MATCHER = 'toMatchInlineTextSnapshot';
/** Vitest and Jest write the arguments of these matchers into the same files. */
const RUNNER_MATCHERS = ['toMatchInlineSnapshot', 'toThrowErrorMatchingInlineSnapshot'];

/** The reason why a snapshot cannot be written into a spec. Its message completes "cannot be written, because". */
export class InlineRefusal extends Error {}

/** The parts of a Babel node that are read here. */
interface SyntaxNode {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly loc: { readonly start: { readonly line: number; readonly column: number } };
  readonly name?: string;
  readonly value?: unknown;
  readonly callee?: { readonly computed?: boolean; readonly property?: SyntaxNode };
  readonly arguments?: readonly SyntaxNode[];
  readonly quasis?: readonly { readonly value: { readonly cooked: string } }[];
}

type Span = Pick<SyntaxNode, 'start' | 'end'>;

/** One call of `toMatchInlineTextSnapshot`. */
export interface InlineCall {
  /**
   * The offset in the source at which the matcher's name starts. `line` and `column` give the same place and count from
   * one, as in a stack trace.
   */
  readonly offset: number;
  readonly line: number;
  readonly column: number;
  /**
   * The kind of the first argument. `text` is a plain string, `undefined` or no argument. `options` is an object
   * literal. An `expression`, such as a variable, could be either, and only running the call can tell.
   */
  readonly firstArgument: 'text' | 'options' | 'expression';
  readonly text: string | undefined;
  /** The part of the source that a new text replaces. It is empty if the call has no text. */
  readonly span: Span;
  readonly argumentCount: number;
}

/** A spec, parsed to find and rewrite its inline snapshots. */
export class SpecSource {
  readonly calls: readonly InlineCall[];
  /**
   * A hash of the spec's code without its inline snapshots, comments and formatting. Writing a snapshot does not change
   * it.
   */
  readonly outline: string;
  /** The line of the last call to one of Vitest's or Jest's own inline snapshot matchers, or 0 if there is none. */
  readonly lastRunnerSnapshot: number;
  readonly source: string;
  readonly #file: string;

  constructor(source: string, file: string) {
    this.source = source;
    this.#file = file;
    const { program, tokens } = parse(source, file);
    const allCalls = methodCallsIn(program);
    const callsOf = (names: readonly string[]): SyntaxNode[] =>
      allCalls.filter((call) => names.includes(nameOf(call).name ?? ''));
    const runnerCalls = callsOf(RUNNER_MATCHERS);
    this.calls = callsOf([INLINE_MATCHER]).map(describeCall);
    this.lastRunnerSnapshot = runnerCalls.map((call) => nameOf(call).loc.start.line).at(-1) ?? 0;
    const runnerTexts = runnerCalls.flatMap((call) => call.arguments?.filter(isText) ?? []);
    this.outline = digestOf(source, tokens, [...this.calls.map(({ span }) => span), ...runnerTexts]);
  }

  static fromBytes(bytes: Buffer, file: string): SpecSource {
    if (!isUtf8(bytes)) throw new InlineRefusal('the file is not UTF-8. Save it as UTF-8');
    return new SpecSource(bytes.toString(), file);
  }

  /** Returns the source with one call's text replaced by a baseline's content. */
  withContent({ offset, span, argumentCount }: InlineCall, content: string): string {
    const { source } = this;
    const [indent = ''] = /^[ \t]*/.exec(source.slice(source.lastIndexOf('\n', offset) + 1, offset)) ?? [];
    const literal = inlineLiteral(content, indent).replaceAll('\n', source.includes('\r\n') ? '\r\n' : '\n');
    const separator = span.start === span.end && argumentCount > 0 ? ', ' : '';
    const edited = source.slice(0, span.start) + literal + separator + source.slice(span.end);
    if (new SpecSource(edited, this.#file).outline === this.outline) return edited;
    throw new InlineRefusal('the new text would change the code around it. Use toMatchTextSnapshot');
  }
}

function parse(source: string, file: string): { program: unknown; tokens: readonly (Span & { type: unknown })[] } {
  const babel = createRequire(import.meta.url)('@babel/parser') as typeof import('@babel/parser');
  // In a .ts file, `<T>value` is a cast and not JSX.
  const language: ParserPlugin[] = [
    ...(/\.[cm]?tsx?$/.test(file) ? (['typescript'] as const) : []),
    ...(/\.[cm]?ts$/.test(file) ? [] : (['jsx'] as const)),
  ];
  try {
    const { program, tokens } = babel.parse(source, {
      sourceType: 'unambiguous',
      plugins: [...language, 'decorators', 'decoratorAutoAccessors', 'deprecatedImportAssert'],
      allowAwaitOutsideFunction: true,
      errorRecovery: true,
      attachComment: false,
      tokens: true,
    });
    return { program, tokens: tokens ?? [] };
  } catch (error) {
    throw new InlineRefusal(`the file cannot be parsed: ${(error as Error).message}. Mend that, and run again`);
  }
}

const nameOf = (call: SyntaxNode): SyntaxNode => call.callee?.property as SyntaxNode;

/** Returns the calls of the form `object.name(…)`, in the order of their names in the source. */
function methodCallsIn(program: unknown): SyntaxNode[] {
  const calls: SyntaxNode[] = [];
  const unvisited = [program];
  while (unvisited.length > 0) {
    const node = unvisited.pop() as SyntaxNode;
    const isCall = node.type === 'CallExpression' || node.type === 'OptionalCallExpression';
    if (isCall && node.callee?.property && !node.callee.computed) calls.push(node);
    for (const [key, child] of Object.entries(node))
      if (key !== 'loc' && typeof child === 'object' && child !== null) unvisited.push(child);
  }
  return calls.sort((a, b) => nameOf(a).start - nameOf(b).start);
}

function isText({ type, name, quasis }: SyntaxNode): boolean {
  return type === 'StringLiteral' || (type === 'TemplateLiteral' && quasis?.length === 1) || name === 'undefined';
}

function describeCall(call: SyntaxNode): InlineCall {
  const { start: offset, loc } = nameOf(call);
  const [first] = call.arguments ?? [];
  const place = {
    offset,
    line: loc.start.line,
    column: loc.start.column + 1,
    argumentCount: call.arguments?.length ?? 0,
  };
  if (first && isText(first)) {
    const text = first.quasis?.[0]?.value.cooked ?? (first.value as string | undefined);
    return { ...place, firstArgument: 'text', text, span: { start: first.start, end: first.end } };
  }
  const start =
    (first && (first as { extra?: { parenStart?: number } }).extra?.parenStart) ?? first?.start ?? call.end - 1;
  const firstArgument = first ? (first.type === 'ObjectExpression' ? 'options' : 'expression') : 'text';
  return { ...place, firstArgument, text: undefined, span: { start, end: start } };
}

/**
 * Hashes the tokens, except comments and those in `leftOut`. Commas are skipped too, because inserting a text before
 * the options adds one.
 */
function digestOf(source: string, tokens: readonly (Span & { type: unknown })[], leftOut: readonly Span[]): string {
  const spans = leftOut.toSorted((a, b) => b.start - a.start);
  const hash = createHash('sha256');
  for (const { type, start, end } of tokens) {
    while ((spans.at(-1)?.end ?? Infinity) <= start) spans.pop();
    const isComment = type === 'CommentLine' || type === 'CommentBlock';
    const text = source.slice(start, end);
    if (!isComment && text !== ',' && start < (spans.at(-1)?.start ?? Infinity))
      hash.update(`${text.replaceAll('\r\n', '\n')}\0`);
  }
  return `tokens:${hash.digest('hex')}`;
}
