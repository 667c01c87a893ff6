import { expect, test } from 'stagelight';

test('compiles a file again when it changes', async ({ terminal, workspace }) => {
  await workspace.write({ 'count.ts': 'const count: number = "one";\n' });
  await terminal.spawn('tsc6', ['--watch', '--lib', 'es5', '--noEmitOnError', 'count.ts'], { cwd: workspace.dir });
  await expect(terminal).toContainText('Found 1 error. Watching for file changes.');
  await expect(workspace).not.toHaveFile('count.js');

  await workspace.write({ 'count.ts': 'const count: number = 1;\n' });

  await expect(terminal).toContainText('Found 0 errors. Watching for file changes.');
  await expect(workspace).toHaveFile('count.js', /count = 1;/);
  await expect(terminal).toBeIdle({ for: 500 });
});
