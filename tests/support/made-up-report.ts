import { join } from 'node:path';
import { Report } from '#reporter';
import { printedBy } from './index.ts';

/** Returns a test with one attempt and no terminal, as a runner hands it to the reporter. It failed if it has an `error`. */
function reportedTest(folder, { title, file = 'a.spec.ts', error = undefined }) {
  const attempt = {
    status: error ? 'failed' : 'passed',
    startTime: new Date(0),
    duration: 1,
    errors: error ? [{ message: error }] : [],
    steps: [],
    attachments: [],
    annotations: [],
    stdout: [],
    stderr: [],
  };
  return {
    id: `${file} ${title}`,
    titles: [title],
    project: '',
    location: { file: join(folder, file), line: 1 },
    outcome: attempt.status,
    expectedStatus: 'passed',
    attempts: [attempt],
  };
}

/** Writes the report of a run that never happened into a project's folder. Each test is `{ title, file?, error? }`. */
export async function writeMadeUpReport(folder, tests) {
  const run = {
    folder,
    startedAt: 0,
    duration: 1,
    status: tests.some(({ error }) => error) ? 'failed' : 'passed',
    errors: [],
    tests: tests.map((test) => reportedTest(folder, test)),
    updateCommand: 'the update command',
  };
  const printed = await printedBy(() => new Report().write(run));
  if (!printed.includes('Report: ')) throw new Error(printed);
}
