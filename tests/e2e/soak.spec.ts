// Runs a few rounds of the sections of `npm run soak`.
import { SECTIONS } from '../../scripts/soak/sections.js';
import { expect, test } from '../support/index.ts';

for (const [name, rounds] of Object.entries({ spawns: 200, crosstalk: 1, kills: 2, fuzz: 60, endless: 15 })) {
  test(`${rounds} ${SECTIONS[name].what}${['kills', 'endless'].includes(name) ? ' @full' : ''}`, async () => {
    await expect((async () => SECTIONS[name].run(rounds))()).resolves.toBeUndefined();
  });
}
