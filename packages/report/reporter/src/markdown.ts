import type { AttemptData, TestSummary, TraceTerminal } from '#recording';

const MAX_STEPS = 25;
const MAX_SCREENS = 3;

/**
 * Returns a fence of backticks that is longer than any run of them in the text, so that the text cannot close it and
 * become markup.
 */
function backticks(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

const block = (text: string): string => `${backticks(text, 3)}text\n${text}\n${backticks(text, 3)}`;
const inline = (text: string): string => `${backticks(text, 1)} ${text.replace(/\s+/g, ' ')} ${backticks(text, 1)}`;

function screenText({ finalScreen }: TraceTerminal): string {
  return finalScreen.lines
    .map(([text]) => [text].flat().join('').trimEnd())
    .join('\n')
    .trimEnd();
}

/** Returns a short Markdown summary of a failure, for a pull request or a coding agent. */
export function describeFailure(
  test: TestSummary,
  { errors, steps, failingStep, terminals, snapshots }: AttemptData,
): string {
  const end = failingStep + 1 || steps.length;
  const lastSteps = steps.slice(Math.max(0, end - MAX_STEPS), end).map(({ title, depth, failed, source }) => {
    return `${depth > 0 ? '   ' : ''}1. ${failed ? '**Failed:** ' : ''}${inline(title)}${source ? ` (line ${source.line})` : ''}`;
  });
  const failing = new Set(steps.flatMap(({ failed, trace }) => (failed && trace ? [trace.terminal] : [])));
  const screens = terminals.filter((_, index) => failing.size === 0 || failing.has(index)).slice(-MAX_SCREENS);
  const changed = snapshots
    .filter(({ status }) => status !== 'unchanged')
    .map(({ path, status }) => `- ${inline(path)}: ${status}`);
  const section = (heading: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [`## ${heading}`, lines.join('\n')] : [];
  const parts = [
    `# ${test.outcome === 'flaky' ? 'Flaky' : 'Failed'}: ${inline(test.title)}`,
    `In ${inline(`${test.file}:${test.line}`)}${test.project ? `, project ${inline(test.project)}` : ''}.`,
    ...errors.flatMap(({ message, source }) => [
      `## Error${source ? ` at ${inline(`${source.file}:${source.line}`)}` : ''}`,
      block(message),
    ]),
    ...section('Steps', lastSteps),
    ...section('Snapshots', changed),
    ...screens.flatMap((terminal) => [`## Last screen of ${inline(terminal.name)}`, block(screenText(terminal))]),
  ];
  return `${parts.join('\n\n')}\n`;
}
