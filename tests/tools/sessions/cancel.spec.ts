import { expect } from '../../support/index.ts';
import { test } from './through-cli.ts';

test('a cancelled MCP call stops waiting, and one that had not begun is never typed', async ({ mcp }) => {
  const { call, text, pid } = mcp;
  await call('start', { command: ['bash', 'greeter.sh'] });
  for (const order of [
    ['submit', 'expect'],
    ['expect', 'submit'],
    ['expect', 'submit'],
    ['expect', 'submit'],
  ]) {
    const controllers = { expect: new AbortController(), submit: new AbortController() };
    const calls = [call('expect', { text: 'never', timeout: 600_000 }, { signal: controllers.expect.signal })];
    // The daemon answers `list` without queueing it, so by then it has the earlier call.
    await call('list');
    calls.push(call('submit', { text: 'Eve' }, { signal: controllers.submit.signal }));
    await call('list');
    // The server is held until both cancellations are sent. Otherwise the submit could rightly begin between them.
    process.kill(pid, 'SIGSTOP');
    try {
      for (const name of order) controllers[name].abort();
      await Promise.allSettled(calls);
    } finally {
      process.kill(pid, 'SIGCONT');
    }
    expect(await text('screen')).not.toContain('Eve');
  }
  expect(await text('submit', { text: 'Ada' })).toContain('Hello, Ada');
  expect(await text('save', { path: 'flow.spec.ts' })).not.toMatch(/Eve|never/);
});

test('a call that is queued behind a cancelled one still runs', async ({ mcp: { call, text } }) => {
  await call('start', { command: ['bash', 'greeter.sh'] });
  const controller = new AbortController();
  const waiting = call('expect', { text: 'never', timeout: 600_000 }, { signal: controller.signal });
  await call('list');
  const submitted = text('submit', { text: 'Ada' });
  await call('list');
  controller.abort();
  await expect(waiting).rejects.toThrow();
  expect(await submitted).toContain('Hello, Ada');
});
