// Runs under Playwright and under Vitest, each time with that runner's `expect` and with the driver's.
import { defineMatcher, expect as driverExpect } from 'stagelight/driver';
import { briefly, expect, failure, internalsOf, test } from '../../support/index.ts';

const waiting = (name, compare, receivers) =>
  defineMatcher({
    name,
    receivers,
    match: (context, ...args) => context.waitUntil((observation) => compare(observation, ...args)),
  });

const MATCHERS = {
  toReach: waiting('toReach', ({ text }, least) => {
    const percent = Number(/(\d+)%/.exec(text)[1]);
    return { pass: percent >= least, expected: `at least ${least}%`, received: percent };
  }),
  toLack: waiting('toLack', ({ text }, word) => ({ pass: !text.includes(word), expected: word, received: text })),
  toStartAt: waiting(
    'toStartAt',
    ({ region, text }, col) => ({ pass: region.col === col, expected: { col }, received: text.slice(0, 9) }),
    ['locator'],
  ),
  toCompare: waiting('toCompare', (observation, compare) => compare(observation)),
  toEndWith: defineMatcher({
    name: 'toEndWith',
    match: (context, end) =>
      context.compareAtExit(({ text, exit }) => ({
        pass: exit.exitCode === 0 && text.trimEnd().endsWith(end),
        expected: end,
        received: text,
      })),
  }),
  toForgetItsVerdict: defineMatcher({ name: 'toForgetItsVerdict', match: async () => ({ pass: false }) }),
};

for (const [runner, base] of Object.entries({ runner: expect, driver: driverExpect.configure({ timeout: 30_000 }) })) {
  const extended = base.extend(MATCHERS);

  test(`${runner}: a matcher waits, and fails with its own lines and the screen`, async ({ terminal, sh }) => {
    await sh('read -s; echo 10%; read -s; printf "\\e[H80%%"; read');
    const reached = extended(terminal)
      .toReach(80)
      .then(() => terminal.screen().text());
    await terminal.press('Enter');
    await extended(terminal).toReach(10);
    await extended(terminal).not.toReach(80);
    expect(await failure(extended(terminal).toReach(80, briefly))).toMatch(
      /expect\(terminal\)\.toReach\(\) failed\n\nExpected: at least 80%\nReceived: 10\nTimeout: {2}50 ms\n.*┌─.*│ 10%/s,
    );
    expect(await failure(extended(terminal).not.toReach(5, briefly))).toContain('Expected: not at least 5%');
    await terminal.press('Enter');
    expect(await reached).toContain('80%');
  });

  test(`${runner}: it gives up when the program exits, and shows what its comparison throws`, async ({
    terminal,
    sh,
  }) => {
    await sh('echo no number');
    for (const matchers of [extended(terminal), extended(terminal).not])
      expect(await failure(matchers.toReach(1, { timeout: 0 }))).toMatch(/throws TypeError.*exited with code 0/);
  });

  test(`${runner}: what a blank screen satisfies does not pass before the program draws`, async ({ terminal, sh }) => {
    expect(await failure(extended(terminal).toLack('error', briefly))).toContain('no program has been spawned');
    await sh('read -s; echo error; read');
    expect(await failure(extended(terminal).toLack('error', briefly))).toContain('toLack() failed');
    await terminal.press('Enter');
    await extended(terminal).not.toLack('error');
    await extended(terminal).toLack('warning');
  });

  test(`${runner}: a locator needs exactly one match, with or without not`, async ({ terminal, sh }) => {
    await sh('echo "a  word a"');
    await extended(terminal.getByText('word')).toStartAt(3);
    expect(await failure(extended(terminal.getByText('word')).toStartAt(0))).toContain('Expected: { col: 0 }');
    expect(await failure(extended(terminal.getByText('gone')).not.toStartAt(0))).toContain('not on the screen');
    expect(await failure(extended(terminal.getByText('a')).toStartAt(0))).toContain('2 ');
    expect(await failure(extended(terminal).toStartAt(0))).toContain(
      'toStartAt works on a locator, but got a terminal',
    );
  });

  test(`${runner}: compareAtExit judges the whole output of a stream`, async ({ terminal, sh }) => {
    await sh('echo first; read; echo last', { stdout: 'pipe' });
    await extended(terminal.stdout).toCompare(({ text }) => ({ pass: text === 'first\n' }));
    expect(await failure(extended(terminal.stdout).toEndWith('first', briefly))).toContain('the program to exit first');
    await terminal.press('Enter');
    await extended(terminal.stdout).toEndWith('last');
    await extended(terminal.stdout).not.toEndWith('first');
    expect(await failure(extended(terminal.stdout).toEndWith('first'))).toMatch(/Received: first\n +last/);
  });

  test(`${runner}: a matcher that is written wrongly is an error, with or without not`, async ({ terminal, sh }) => {
    await sh('echo up');
    for (const matchers of [extended(terminal), extended(terminal).not]) {
      expect(await failure(matchers.toCompare(async () => ({ pass: true })))).toContain('toCompare is async');
      expect(await failure(matchers.toCompare(() => true))).toContain('it must return { pass, expected, received }');
      expect(await failure(matchers.toCompare(() => ({ pass: 1 })))).toContain('pass is 1; it must be true or false');
      expect(await failure(matchers.toForgetItsVerdict())).toContain('It must return context.waitUntil');
      expect(await failure(matchers.toReach(1, { timeout: -1 }))).toContain('timeout is -1');
    }
  });

  test(`${runner}: a failure shows no part of a secret, and the call is a step`, async ({ openTerminal }) => {
    const terminal = await openTerminal({ secrets: ['hunter2-and-more'] });
    await terminal.spawn('echo', ['key hunter2-and-more']);
    await extended(terminal).toCompare(({ text }) => ({ pass: text.endsWith('hunter2-and-more') }));
    const begun = [];
    const { tracer } = internalsOf(terminal).host;
    tracer.beginStep = (title) => begun.push(title) && (() => {});
    const message = await failure(extended(terminal.getByText(/key.*/)).toStartAt(5));
    expect(message).toContain('Received: key ▒▒');
    expect(message).not.toContain('hunte');
    expect(begun).toEqual(['expect(getByText(/key.*/)).toStartAt(5)']);
  });
}

const match = () => {};
for (const [definition, message] of [
  [match, 'defineMatcher takes an object with any of name, receivers, match'],
  [{ match }, "The matcher's name is undefined"],
  [{ name: 'toBeX' }, 'match is undefined; it must be a function'],
  [{ name: 'toBeX', match, receivers: [] }, 'it must list some of'],
  [{ name: 'toBeX', match, receivers: ['page'] }, 'A receiver is "page"'],
]) {
  test(`defineMatcher refuses with: ${message}`, () => expect(() => defineMatcher(definition)).toThrow(message));
}

test('a matcher needs our expect, and the driver needs a defined matcher', async ({ terminal }) => {
  expect(await failure(MATCHERS.toReach(terminal, 1))).toContain('Pass it to expect.extend');
  expect(() => driverExpect.extend({ toBeX: () => ({ pass: false }) })).toThrow('Make it with defineMatcher');
});
