import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildSessionLeader, LEADER_FOLDER, LEADER_TARGETS } from '../../../scripts/platforms/session-leader.js';
import { findToolchain } from '../../../scripts/setup.js';
import { expect, test } from '../../support/index.ts';

for (const system of Object.keys(LEADER_TARGETS)) {
  test(`the session leader for ${system} is the same as a fresh build of its source @full`, ({ workspace }) => {
    test.skip(!findToolchain('zig'), 'Zig is not installed.');
    const built = buildSessionLeader(findToolchain('zig'), system, workspace.dir);
    expect(readFileSync(built).equals(readFileSync(join(LEADER_FOLDER, basename(built))))).toBe(true);
  });
}
