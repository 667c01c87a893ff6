import { basename, isAbsolute } from 'node:path';
import { inlineLiteral } from '#assertions';
import { formatValue, shorten } from '#values';
import { type ProgramStart, startCode } from './action-runner.js';
import { expression } from './expression.js';
import { duration, terminalExpect } from './print-action.js';
import { masksOf, type SnapshotFormatter } from './snapshot-masks.js';
import { claimCode, type SpecBody, type Statement } from './statements.js';

export interface SpecOptions {
  readonly title?: string | undefined;
  readonly vitest?: boolean | undefined;
}

const INDENT = '  ';
/** Of a test, by default. */
const DEFAULT_TEST_TIMEOUT = 30_000;

export function statementCode(statement: Statement, formatSnapshot: SnapshotFormatter): string {
  if (statement.kind === 'wait') return claimCode(statement.conditions[0], statement.timeout);
  if (statement.kind !== 'snapshot') return statement.code;
  const mask = masksOf(statement, formatSnapshot);
  const text = expression(inlineLiteral(formatSnapshot(statement.screen, mask), ''));
  return terminalExpect('toMatchInlineTextSnapshot', text, { mask: mask.length > 0 ? mask : undefined });
}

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
  const lines = statements.flatMap((statement, index) => {
    const startsGroup = statement.kind !== 'input' && statements[index - 1]?.kind === 'input';
    return [...(startsGroup ? [''] : []), statementCode(statement, formatSnapshot)];
  });
  const timeout =
    waited > DEFAULT_TEST_TIMEOUT / 5
      ? duration(Math.ceil((3 * waited) / DEFAULT_TEST_TIMEOUT + 1) * DEFAULT_TEST_TIMEOUT)
      : undefined;
  const body = [
    ...(timeout && !vitest ? [`test.setTimeout(${timeout});`] : []),
    ...secrets,
    startCode(start, variables),
    ...lines,
  ];
  const usesMasks = statements.some(
    (statement) => statement.kind === 'snapshot' && masksOf({ ...statement, masks: [] }, formatSnapshot).length > 0,
  );
  const words = [start.command, ...start.args].map((word) => (isAbsolute(word) ? basename(word) : word));
  const name = formatValue(
    title === undefined ? shorten(variables.blank(words.join(' ')), 60) : variables.blank(title),
  );
  return [
    `import { expect, ${usesMasks ? 'masks, ' : ''}test } from 'stagelight${vitest ? '/vitest' : ''}';`,
    '',
    `test(${name}, ${timeout && vitest ? `{ timeout: ${timeout} }, ` : ''}async ({ terminal${start.copy === undefined ? '' : ', workspace'} }) => {`,
    body.join('\n').replace(/(?<=^|\n)(?=[^\n])/g, INDENT),
    '});',
    '',
  ].join('\n');
}
