// Every check must catch its own mutant of the sample program, and pass the sound program.
import { join } from 'node:path';
import { CHECKS } from '#checks';
import { expect, root } from '../../support/index.ts';
import { pressWhenSilent, SHORT, test } from './in-process.ts';

const ARGS = ['--import', new URL('hurry-sample.js', import.meta.url).href, join(root, 'examples/conventions/cli.js')];
/** These checks need the sample to wait in mid-run: at a stage, or until `head` has gone. */
const NEED_A_HOLD = ['interrupt', 'terminate', 'hang-up', 'suspend', 'closed-pipe', 'resize'];
const MISSED_DEADLINES = {
  'hang-up': { reaction: SHORT },
  'no-input': { exitSlack: SHORT, stillScreen: SHORT, responseToEnter: SHORT },
};

const sample = (name, BUG) => async (terminal) => {
  const isHeld = NEED_A_HOLD.includes(name);
  await terminal.spawn('node', ARGS, { env: { BUG, HOLD: isHeld ? '1' : '' } });
  await pressWhenSilent(terminal, isHeld ? ['Control+D'] : []);
};

for (const { name, convention } of CHECKS) {
  test(`${name} fails its mutant`, async ({ learn }) => {
    const durations = { leftoverGrace: SHORT, ...MISSED_DEADLINES[name] };
    const { check } = await learn({ start: sample(name, name), durations });
    expect(await check(name)).toMatchObject({
      name,
      status: 'failed',
      message: expect.stringMatching(/┌─.*Usual mend: /s),
    });
  });

  test(`${name} passes the sound program`, async ({ learn }) => {
    const { check } = await learn({ start: sample(name, '') });
    expect(await check(name)).toEqual({ name, status: 'passed', summary: convention, message: convention });
  });
}
