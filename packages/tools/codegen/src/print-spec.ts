// Writes whole spec files: for a recorded flow, for a run of the checks, and for what exploration found.
import { basename, isAbsolute } from 'node:path';
import type { ConventionOptions } from '#harness';
import { formatValue, shorten } from '#values';
import { type Action, type ProgramStart, runsInWorkspace, startActions, terminalOptionsOf } from './action.js';
import { duration, printAction, printActions, printCall } from './print-action.js';
import { masksOf, type SnapshotFormatter } from './snapshot-masks.js';
import { actionOf, type SpecBody } from './statements.js';
import type { Variables } from './variables.js';

export interface SpecOptions {
  readonly title?: string | undefined;
  readonly vitest?: boolean | undefined;
}

const MAX_ITEMS_IN_A_LINE = 6;

/** The actions with which the checks start a program, and those with which they ask it to quit. */
export interface CheckActions {
  readonly start: readonly Action[];
  readonly quit: readonly Action[];
}

/** A test that starts a program and takes some steps. */
export interface TestSteps {
  readonly title: string;
  readonly start: ProgramStart;
  readonly steps: readonly Action[];
  /** A comment to put first. */
  readonly remark?: string | undefined;
}

interface TestSource {
  readonly title: string;
  readonly fixtures: readonly string[];
  /** The test's timeout in milliseconds, if the default is too short. */
  readonly timeout?: number | undefined;
  readonly lines: readonly string[];
  /** True if the lines call `resolve` of `node:path`. */
  readonly resolvesPath?: boolean;
}

/** The time that a runner gives a test by default, in milliseconds. */
const DEFAULT_TEST_TIMEOUT = 30_000;

const indent = (code: string): string => code.replace(/(?<=^|\n)(?=[^\n])/g, '  ');

function printTest({ title, fixtures, timeout, lines }: TestSource, vitest: boolean | undefined): string {
  const options = timeout && vitest ? `{ timeout: ${duration(timeout)} }, ` : '';
  const body = timeout && !vitest ? [`test.setTimeout(${duration(timeout)});`, ...lines] : lines;
  const head = `test(${formatValue(title)}, ${options}async ({ ${fixtures.join(', ')} }) => {`;
  return `${head}\n${indent(body.join('\n'))}\n});\n`;
}

function printFile(imports: readonly string[], tests: readonly TestSource[], vitest: boolean | undefined): string {
  return [
    ...(tests.some(({ resolvesPath }) => resolvesPath) ? ["import { resolve } from 'node:path';"] : []),
    `import { ${imports.join(', ')} } from 'stagelight${vitest ? '/vitest' : ''}';\n`,
    ...tests.map((test) => printTest(test, vitest)),
  ].join('\n');
}

/** Returns the fixtures and the first lines of a test that starts a program. */
function openingOf(start: ProgramStart, variables?: Variables): Omit<TestSource, 'title'> {
  // `test.use` would replace the config's options, whereas `openTerminal` adds to them.
  const terminalOptions = terminalOptionsOf(start);
  const opening = terminalOptions ? [`const terminal = await openTerminal(${formatValue(terminalOptions)});`] : [];
  return {
    fixtures: [terminalOptions ? 'openTerminal' : 'terminal', ...(runsInWorkspace(start) ? ['workspace'] : [])],
    lines: [...opening, printActions(startActions(start), variables)],
    resolvesPath: start.script !== undefined,
  };
}

/** Returns the source of a spec with several tests. */
export function printTests(tests: readonly TestSteps[], vitest: boolean): string {
  const sources = tests.map(({ title, start, steps, remark }) => {
    const opening = openingOf(start);
    return { ...opening, title, lines: [...(remark ? [`// ${remark}`] : []), ...opening.lines, printActions(steps)] };
  });
  return printFile(['expect', 'test'], sources, vitest);
}

/** Returns the source of a spec that repeats a recorded flow. */
export function printSpec(
  start: ProgramStart,
  { statements, variables, waited }: SpecBody,
  formatSnapshot: SnapshotFormatter,
  { title, vitest }: SpecOptions,
): string {
  const secrets = variables.all.flatMap(({ name, environmentName }) => [
    `const ${name} = process.env.${environmentName} ?? '';`,
    `expect(${name}, 'Set ${environmentName} to what is typed at its prompt').not.toBe('');`,
  ]);
  const steps = statements.flatMap((statement, index) => {
    const previous = statements[index - 1]?.kind;
    const startsParagraph =
      statement.kind === 'file' ? previous !== 'file' : statement.kind !== 'input' && previous === 'input';
    return [...(startsParagraph ? [''] : []), printAction(actionOf(statement, formatSnapshot), variables)];
  });
  const usesMasks = statements.some(
    (statement) => statement.kind === 'snapshot' && masksOf({ ...statement, masks: [] }, formatSnapshot).length > 0,
  );
  const words = [start.command, ...start.args].map((word) => (isAbsolute(word) ? basename(word) : word));
  const opening = openingOf(start, variables);
  const isSlow = waited > DEFAULT_TEST_TIMEOUT / 5;
  const test = {
    ...opening,
    title: title === undefined ? shorten(variables.blank(words.join(' '), 'words'), 60) : variables.blank(title),
    timeout: isSlow ? Math.ceil((3 * waited) / DEFAULT_TEST_TIMEOUT + 1) * DEFAULT_TEST_TIMEOUT : undefined,
    lines: [...secrets, ...opening.lines, ...steps],
  };
  return printFile(usesMasks ? ['expect', 'masks', 'test'] : ['expect', 'test'], [test], vitest);
}

/** Returns the source of a spec that calls `checkConventions`. */
export function printChecksSpec(
  title: string,
  { start, quit }: CheckActions,
  settings: Omit<ConventionOptions, 'start' | 'quit'>,
  vitest: boolean,
): string {
  const options = [
    'async start(terminal) {',
    indent(printActions(start)),
    '},',
    ...printQuit(quit),
    ...Object.entries(settings).flatMap(([name, value]) => (value === undefined ? [] : [printOption(name, value)])),
  ];
  const test = {
    title: `${title} keeps the conventions`,
    fixtures: ['checkConventions'],
    lines: ['await checkConventions({', indent(options.join('\n')), '});'],
  };
  return printFile(['test'], [test], vitest);
}

function printQuit([first, ...more]: readonly Action[]): string[] {
  if (!first) return [];
  if (more.length === 0) return [`quit: (terminal) => ${printCall(first)},`];
  return ['async quit(terminal) {', indent(printActions([first, ...more])), '},'];
}

function printOption(name: string, value: unknown): string {
  const isLongList = Array.isArray(value) && value.length > MAX_ITEMS_IN_A_LINE;
  if (!isLongList) return `${name}: ${formatValue(value)},`;
  return `${name}: [\n${indent(value.map((item) => `${formatValue(item)},`).join('\n'))}\n],`;
}
