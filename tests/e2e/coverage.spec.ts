import { join } from 'node:path';
import { cli, expect, root, test } from '../support/index.ts';

const PROGRAM = `process.on('SIGINT', () => process.exit());
function used() { console.log('up'); }
function unused() {}
used();
setInterval(() => {}, 1000);
`;

test('c8 gets the coverage of a program that is still running only if a shutdown signal lets it exit', async ({
  project,
}) => {
  await project.write({ 'signalled.js': PROGRAM, 'killed.js': PROGRAM });
  await project.config(
    `expect: { timeout: 30_000 }, use: { terminalOptions: { shutdown: { signal: 'SIGINT', grace: 30000 } } }`,
  );
  await project.spec(`const leaveRunning = (file) => test(file, async ({ terminal }) => {
      await terminal.spawn('node', [file]);
      await expect(terminal).toContainText('up');
    });
    leaveRunning('signalled.js');
    test.describe(() => {
      test.use({ terminalOptions: {} });
      leaveRunning('killed.js');
    });`);
  const c8 = [join(root, 'node_modules/c8/bin/c8.js'), '--include', '*ed.js', '--reporter', 'json-summary'];
  expect(await project.node([...c8, 'node', cli, 'test'])).toMatchObject({ exitCode: 0 });
  const { total: _, ...files } = JSON.parse(project.read('coverage/coverage-summary.json'));
  expect(Object.keys(files)).toEqual([project.path('signalled.js')]);
  expect(Object.values(files)[0].functions).toMatchObject({ covered: 1, total: 2 });
});
