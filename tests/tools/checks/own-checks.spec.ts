import { defineCheck } from 'stagelight';
import { checkConventionOptions } from '#checks';
import { expect, failure, test } from '../../support/index.ts';

const sameInGerman = defineCheck({
  name: 'german',
  convention: 'It looks the same in German.',
  cases: () => [
    {
      title: 'in German',
      condition: { spawn: { env: { GREETING: 'Hallo' } } },
      baselines: [{ title: 'as usual', drive: (run) => run.finish() }],
      async judge(run, usual) {
        await run.finish();
        const difference = await run.differenceFrom(usual);
        return difference ? { status: 'failed', message: 'It differs.', difference } : { status: 'passed' };
      },
    },
  ],
});

const echoing = (text) => ({
  start: (terminal) => terminal.spawn('bash', ['-c', `echo "${text}"`], { env: { GREETING: 'Hello' } }),
  checks: [sameInGerman],
  only: ['german'],
});

test('a check of your own fails with both screens, and marks only what does not vary', async ({ checkConventions }) => {
  const message = await failure(checkConventions(echoing('$GREETING from p$$')));
  expect(message).toMatch(/^checkConventions failed: german\n\ngerman: It differs\./);
  expect(message).toMatch(/│ Hello from p\d+\n! \^{5}\n.*│ Hallo from p\d+\n! \^{5}\n/s);
});

test('it passes if only what varies by itself differs', async ({ checkConventions }) => {
  expect(await checkConventions(echoing('Hello from p$$'))).toEqual([
    { name: 'german', status: 'passed', message: 'It looks the same in German.' },
  ]);
});

for (const [title, cases, message] of [
  ['throws', () => [{ title: 'a', judge: () => Promise.reject(new Error('A typo')) }], 'A typo'],
  ['returns no verdict', () => [{ title: 'a', judge: async () => {} }], 'The status that the case "a" returned'],
  ['returns no cases', () => undefined, 'cases returned undefined in the check own'],
]) {
  test(`a check that ${title} is an error, and no skip`, async ({ checkConventions }) => {
    const checks = [defineCheck({ name: 'own', convention: 'All is well.', cases })];
    expect(await failure(checkConventions({ ...echoing(''), checks, only: ['own', 'restores'] }))).toContain(message);
  });
}

test('with no list, the first 14 checks run, and your own', () => {
  const names = checkConventionOptions({ start() {}, checks: [sameInGerman] }).map(({ name }) => name);
  expect(names.join(' ')).toBe(
    'restores interrupt terminate hang-up suspend pipe closed-pipe no-input no-color dumb narrow resize flicker legible german',
  );
});

for (const [checks, message] of [
  [['tiny'], 'Put names in only'],
  [[{ ...sameInGerman, name: 'tiny' }], 'already a check named "tiny"'],
  [[{ ...sameInGerman, name: '../up' }], 'only letters, digits'],
  [[{ ...sameInGerman, cases: [] }], 'it must be a function'],
  [sameInGerman, 'it must be an array'],
]) {
  test(`checks are refused with: ${message}`, () =>
    expect(() => checkConventionOptions({ start() {}, checks })).toThrow(message));
}
