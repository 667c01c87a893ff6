import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildHelper, HELPERS } from '../../../scripts/platforms/helpers.js';
import { findToolchain } from '../../../scripts/setup.js';
import { expect, test } from '../../support/index.ts';

for (const helper of HELPERS) {
  test(`${helper.file} is the same as a fresh build of its source @full`, ({ workspace }) => {
    test.skip(!findToolchain('zig'), 'Zig is not installed.');
    const built = buildHelper(findToolchain('zig'), helper, workspace.dir);
    expect(readFileSync(built).equals(readFileSync(join(helper.folder, helper.file)))).toBe(true);
  });
}
