import { expect, test } from 'stagelight';

test('keeps every convention', async ({ checkConventions }) => {
  const results = await checkConventions({
    start: (terminal) => terminal.spawn('node', ['cli.js'], { cwd: 'examples/conventions' }),
  });

  expect(results.filter(({ status }) => status !== 'passed')).toEqual([]);
});
