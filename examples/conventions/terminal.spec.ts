import { expect, test } from 'stagelight';

test('keeps every convention', async ({ checkConventions }) => {
  const results = await checkConventions({
    start: (terminal) => terminal.spawn('node', ['cli.js'], { cwd: 'examples/conventions' }),
  });

  expect(results.filter(({ status }) => status !== 'passed')).toEqual([]);
});

test('a prompt copes with fast typing, pastes and other terminals', async ({ checkConventions }) => {
  const results = await checkConventions({
    async start(terminal) {
      await terminal.spawn('node', ['prompt.js'], { cwd: 'examples/conventions' });
      await expect(terminal).toContainText('Note for latest:');
    },
    quit: 'Enter',
    only: ['tiny', 'idle', 'typeahead', 'paste', 'unanswered', 'slow-link', 'portable'],
  });

  expect(results.filter(({ status }) => status !== 'passed')).toEqual([]);
});
