import { expect, test } from 'stagelight';

test.skip(process.platform === 'win32', 'Windows cannot confine a program.');

test('no input crashes the list, or leaves it with no chosen entry', async ({ explore }) => {
  const { counts } = await explore({
    start: (terminal) => terminal.spawn('node', ['examples/explore/todo.js']),
    invariant(terminal) {
      const text = terminal.screen().text();
      return !text.includes('Release') || text.includes('> [') || terminal.screen().rows < 8;
    },
    maxActions: 1000,
  });

  expect(counts.screens).toBeGreaterThan(10);
});
