import { join } from 'node:path';
import { cli, expect, root, test } from '../support/index.ts';

const PROGRAM = `process.on('SIGINT', () => process.exit());
function used() { console.log('up'); }
function unused() {}
used();
setInterval(() => {}, 1000);
`;

for (const [shutdown, covered] of [
  [`{ signal: 'SIGINT', grace: 30000 }`, 1],
  ['undefined', 0],
]) {
  test(`c8 counts ${covered} function of a running program with shutdown: ${shutdown}`, async ({
    project,
    workspace,
  }) => {
    await workspace.write({ 'cli.js': PROGRAM });
    await project.config(`use: { terminalOptions: { shutdown: ${shutdown} } }`);
    await project.spec(`test('runs on', async ({ terminal }) => {
      await terminal.spawn('node', ['cli.js']);
      await expect(terminal).toContainText('up');
    });`);
    const c8 = [join(root, 'node_modules/c8/bin/c8.js'), '--include', 'cli.js', '--reporter', 'json-summary'];
    expect(await project.node([...c8, 'node', cli, 'test'])).toMatchObject({ exitCode: 0 });
    const { total } = JSON.parse(await workspace.read('coverage/coverage-summary.json'));
    expect(total.functions).toMatchObject({ covered, total: 2 * covered });
  });
}
