import { steadyDifference } from '../../../dist/codegen/variation.js';
import { expect, test } from '../../support/index.ts';

for (const [name, recording, replays, text, replayed] of [
  ['a random word', 'job abc done', ['job xyz done', 'job qrs done'], undefined, undefined],
  ['a random number of words', 'Tip: be kind', ['Tip: eat more fruit', 'Tip: sleep'], undefined, undefined],
  ['a word that one replay has too', 'got heads', ['got tails', 'got heads'], undefined, undefined],
  ['a box that grows with a random word', '┌──┐\n│ab│', ['┌───┐\n│cde│', '┌───┐\n│fgh│'], undefined, undefined],
  ['another word', 'picked Quit', ['picked Build', 'picked Build'], undefined, 'Build'],
  ['another number', '3 passed', ['2 passed', '2 passed'], undefined, '2'],
  ['another symbol', '✔ lint', ['✖ lint', '✖ lint'], undefined, '✖'],
  ['another word beside a random one', 'Deployed abc', ['Failed xyz', 'Failed qrs'], undefined, 'Failed xyz'],
  ['a missing line beside a random word', 'Saved\nabc', ['xyz', 'qrs'], undefined, 'xyz'],
  ['a success that became various errors', 'Status: ok', ['Status: denied', 'Status: refused'], undefined, 'denied'],
  ['no failures, and then ever more', '0 failed', ['1 failed', '2 failed'], undefined, '1'],
  ['a missing line', 'one\nSaved', ['one', 'one'], 'Saved', ''],
  ['an extra line', 'one\ntwo', ['one\nError\ntwo', 'one\nError\ntwo'], undefined, 'Error'],
  [
    'another word away from the text',
    'day one\njob abc',
    ['day two\njob xyz', 'day two\njob qrs'],
    'job abc',
    undefined,
  ],
]) {
  test(`${name} is ${replayed === undefined ? 'variation' : 'another outcome'}`, () =>
    expect(steadyDifference(recording, replays, text)?.replayed).toBe(replayed));
}
