import { readdirSync } from 'node:fs';
import { expect, printedBy, test } from '../../support/index.ts';

const PROGRAM = `function used() { console.log('up'); }
function unused() {}
used();
setInterval(() => {}, 1000);`;

for (const [name, args] of [
  ['a program', ['app.js']],
  ['a child that a wrapper waits for', ['-e', `child_process.spawnSync('node', ['app.js'], { stdio: 'inherit' })`]],
]) {
  test(`${name} that is still running writes its coverage as the terminal closes`, async ({ terminal, workspace }) => {
    await workspace.write({ 'app.js': PROGRAM });
    await terminal.spawn('node', args, { cwd: workspace.dir, env: { NODE_V8_COVERAGE: workspace.path('counts') } });
    await expect(terminal).toHaveText('up');
    await terminal.close();
    const files = await Promise.all(
      readdirSync(workspace.path('counts')).map((file) => workspace.read(`counts/${file}`)),
    );
    const { functions } = files.flatMap((text) => JSON.parse(text).result).find(({ url }) => url.endsWith('/app.js'));
    const counts = functions.map(({ functionName, ranges }) => [functionName, ranges[0].count]);
    expect(Object.fromEntries(counts)).toMatchObject({ used: 1, unused: 0 });
  });
}

test('a program that is just exiting as the terminal closes writes its coverage', async ({ terminal, workspace }) => {
  await workspace.write({ 'app.js': `setTimeout(() => console.log('Done'), 20);` });
  await terminal.spawn('node', ['app.js'], { cwd: workspace.dir, env: { NODE_V8_COVERAGE: workspace.path('counts') } });
  await expect(terminal).toHaveText('Done');
  expect(await printedBy(() => terminal.close())).toBe('');
  const [file] = readdirSync(workspace.path('counts'));
  const { result } = JSON.parse(await workspace.read(`counts/${file}`));
  expect(result).toContainEqual(expect.objectContaining({ url: expect.stringMatching(/\/app\.js$/) }));
});

test('coverage that cannot be written is a warning @full', async ({ terminal, workspace }) => {
  await terminal.spawn('node', ['-e', `console.log('up'); for (;;);`], { env: { NODE_V8_COVERAGE: workspace.dir } });
  await expect(terminal).toHaveText('up');
  expect(await printedBy(() => terminal.close())).toMatch(/The coverage of node .* is lost/);
});
