// Run with: node --test examples/node-test/driver.check.js
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createTerminal } from 'stagelight/driver';

test('greets by name', async (context) => {
  const terminal = createTerminal({ cols: 40, rows: 5 });
  context.after(() => terminal.close());

  await terminal.spawn('bash', ['-c', 'read -p "Name? " name; echo "Hello, $name"']);
  await terminal.getByText('Name?').waitFor();
  await terminal.submit('Ada');

  assert.deepEqual(await terminal.waitForExit(), { exitCode: 0, signal: null });
  assert.equal(terminal.screen().text(), 'Name? Ada\nHello, Ada');
});
