import { HangUpWitness } from '../../dist/platform/unix/hang-up-witness.js';
import { expect, test } from '../support/index.ts';

const LEADER = 10;
const child = (reaction, more = {}) => ({ pid: 11, group: LEADER, exiting: false, reaction: () => reaction, ...more });
const code = (number) => number << 8;

for (const [what, sightings, zombieStatus, expected] of [
  ['died of SIGHUP', [], 1, true],
  ['exited with 129', [], code(129), true],
  ['had a handler once', [[child('catches')], [child('default')]], 0, true],
  ['outlived the exit with the signal blocked', [[child('default'), true]], 0, true],
  ['had no handler', [[child('default')]], 0, false],
  ['was already on its way out', [[child('default', { exiting: true }), true]], 0, false],
  ['came to ignore the signal', [[child('catches')], [child('ignores')]], 0, false],
  ['was in another group', [[child('catches', { group: 11 })]], 0, false],
  ['had a handler, and was killed', [[child('catches')]], 9, false],
  ['had a handler, and ended for Ctrl-C', [[child('catches')]], code(130), false],
]) {
  test(`a child that ${what} was ${expected ? '' : 'not '}ended by the hang-up`, () => {
    const witness = new HangUpWitness(LEADER);
    for (const [info, afterExit = false] of sightings) witness.see(info, afterExit);
    expect(witness.wasHungUp({ pid: 11, zombieStatus })).toBe(expected);
    witness.endedEarlier(11);
    expect(witness.wasHungUp({ pid: 11, zombieStatus })).toBe(false);
  });
}
