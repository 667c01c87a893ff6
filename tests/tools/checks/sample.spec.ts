// Every check must catch its own mutant of a sample program, and pass the sound program.
import { join } from 'node:path';
import { CHECKS, DEFAULT_CHECKS } from '#checks';
import { expect, root } from '../../support/index.ts';
import { pressWhenSilent, SHORT, test } from './in-process.ts';

const ARGS = ['--import', new URL('hurry-sample.js', import.meta.url).href, join(root, 'examples/conventions/cli.js')];
/** These checks need the sample to wait in mid-run: at a stage, or until `head` has gone. */
const NEED_A_HOLD = ['interrupt', 'terminate', 'hang-up', 'suspend', 'closed-pipe', 'resize'];
const MUTANT_DURATIONS = {
  'hang-up': { reaction: SHORT },
  'no-input': { exitSlack: SHORT, stillScreen: SHORT, responseToEnter: SHORT },
  unanswered: { reaction: 100, noticeableDelay: SHORT },
  // The mutant takes answers for 400 ms.
  'slow-link': { slowLink: 1200 },
};
/** Few users would report these faults, so they only warn. */
const ONLY_WARN = ['dumb'];

const command = (name, BUG) => ({
  async start(terminal) {
    const isHeld = NEED_A_HOLD.includes(name);
    await terminal.spawn('node', ARGS, { env: { BUG, HOLD: isHeld ? '1' : '' } });
    await pressWhenSilent(terminal, isHeld ? ['Control+D'] : []);
  },
});

const prompt = (_, BUG) => ({
  start: (terminal) => terminal.spawn('node', [join(root, 'examples/conventions/prompt.js')], { env: { BUG } }),
  quit: 'Enter',
});

for (const each of CHECKS) {
  const { name, convention } = each;
  const sample = DEFAULT_CHECKS.includes(each) ? command : prompt;

  test(`${name} finds its mutant`, async ({ learn }) => {
    const durations = { leftoverGrace: SHORT, ...MUTANT_DURATIONS[name] };
    const { check } = await learn({ ...sample(name, name), durations });
    expect(await check(name)).toMatchObject({
      name,
      status: ONLY_WARN.includes(name) ? 'warned' : 'failed',
      message: expect.stringMatching(/[┌╭]─.*Usual mend: /s),
    });
  });

  test(`${name} passes the sound program`, async ({ learn }) => {
    const { check } = await learn(sample(name, ''));
    expect(await check(name)).toEqual({ name, status: 'passed', summary: convention, message: convention });
  });
}
