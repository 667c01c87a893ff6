// Writes whole spec files, for a recorded flow and for a run of the checks.
import { basename, isAbsolute } from 'node:path';
import type { ConventionOptions } from '#harness';
import { formatValue, shorten } from '#values';
import { type Action, type ProgramStart, runsInWorkspace, startActions, terminalOptionsOf } from './action.js';
import { duration, printAction, printActions, printCall } from './print-action.js';
import { masksOf, type SnapshotFormatter } from './snapshot-masks.js';
import { actionOf, type SpecBody } from './statements.js';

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

/** A spec file that holds one test. */
interface TestSource {
  readonly title: string;
  readonly vitest: boolean | undefined;
  readonly imports: readonly string[];
  readonly fixtures: readonly string[];
  /** The test's timeout in milliseconds, if the default is too short. */
  readonly timeout?: number | undefined;
  readonly lines: readonly string[];
}

/** The time that a runner gives a test by default, in milliseconds. */
const DEFAULT_TEST_TIMEOUT = 30_000;

const indent = (code: string): string => code.replace(/(?<=^|\n)(?=[^\n])/g, '  ');

function printTest({ title, vitest, imports, fixtures, timeout, lines }: TestSource): string {
  const options = timeout && vitest ? `{ timeout: ${duration(timeout)} }, ` : '';
  const body = timeout && !vitest ? [`test.setTimeout(${duration(timeout)});`, ...lines] : lines;
  return [
    `import { ${imports.join(', ')} } from 'stagelight${vitest ? '/vitest' : ''}';`,
    '',
    `test(${formatValue(title)}, ${options}async ({ ${fixtures.join(', ')} }) => {`,
    indent(body.join('\n')),
    '});',
    '',
  ].join('\n');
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
  // `test.use` would replace the config's options, whereas `openTerminal` adds to them.
  const terminalOptions = terminalOptionsOf(start);
  const opening = terminalOptions ? [`const terminal = await openTerminal(${formatValue(terminalOptions)});`] : [];
  const isSlow = waited > DEFAULT_TEST_TIMEOUT / 5;
  const source = printTest({
    title: title === undefined ? shorten(variables.blank(words.join(' '), 'words'), 60) : variables.blank(title),
    vitest,
    imports: usesMasks ? ['expect', 'masks', 'test'] : ['expect', 'test'],
    fixtures: [terminalOptions ? 'openTerminal' : 'terminal', ...(runsInWorkspace(start) ? ['workspace'] : [])],
    timeout: isSlow ? Math.ceil((3 * waited) / DEFAULT_TEST_TIMEOUT + 1) * DEFAULT_TEST_TIMEOUT : undefined,
    lines: [...secrets, ...opening, printActions(startActions(start), variables), ...steps],
  });
  return start.script === undefined ? source : `import { resolve } from 'node:path';\n${source}`;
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
  return printTest({
    title: `${title} keeps the conventions`,
    vitest,
    imports: ['test'],
    fixtures: ['checkConventions'],
    lines: ['await checkConventions({', indent(options.join('\n')), '});'],
  });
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
