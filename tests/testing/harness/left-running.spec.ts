// Each test leaves a call running on purpose, as tests written for the first release do. None may fail for that.
import { briefly, expect, test } from '../../support/index.ts';

const never = (terminal) => expect(terminal).toContainText('never');

const IDIOMS = {
  'a race of matchers': (terminal) => Promise.race([expect(terminal).toContainText('up'), never(terminal)]),
  'a race of waits': (terminal) => Promise.race([terminal.getByText('up').waitFor(), terminal.waitForExit()]),
  'a race of helpers': (terminal) => Promise.race([(async () => void (await never(terminal)))(), null]),
  'Promise.any': (terminal) => Promise.any([terminal.waitForExit(), terminal.waitFor(() => true)]),
  'a watcher with a catch': (terminal) => void terminal.waitForExit().catch(() => {}),
  'a watcher with two handlers': (terminal) => void never(terminal).then(Boolean, Boolean),
  'a watcher in a try block'(terminal) {
    (async () => {
      try {
        await terminal.getByText('crash').waitFor();
      } catch {}
    })();
  },
  'the rest of a Promise.all that rejected': (terminal) =>
    expect(Promise.all([terminal.getByText('no').waitFor(briefly), terminal.waitForExit()])).rejects.toThrow(),
  'a last kill': (terminal) => void terminal.kill(),
};

for (const [name, idiom] of Object.entries(IDIOMS)) {
  test(`${name} is no forgotten await`, async ({ terminal, sh }) => {
    await sh('echo up; read');
    await expect(terminal).toContainText('up');
    await idiom(terminal);
  });
}

test('a service may run until the test ends', async ({ run }) => {
  void run('sleep', ['77']);
  run('sleep', ['77']).catch(() => {});
  expect((await run('echo', ['client'])).stdout).toBe('client\n');
});

test("a sweep's check may hold a race", async ({ sweepInterrupts }) => {
  const { passed } = await sweepInterrupts({
    start: (terminal) => terminal.spawn('bash', ['-c', 'trap "echo Sure?" INT; echo one; while :; do read; done']),
    stages: ['one'],
    check: (terminal) => Promise.race([terminal.waitForExit(), terminal.getByText('Sure?').waitFor()]),
  });
  expect(passed).toEqual(['one']);
});
