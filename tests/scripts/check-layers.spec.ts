import { layerFaults } from '../../scripts/check-layers.js';
import { expect, test } from '../support/index.ts';

for (const [folder, imported, types, fault] of [
  ['runtime/driver', ['../platform', '../../core/screen'], ['node'], undefined],
  ['runtime/driver', ['../../testing/harness'], ['node'], 'imports packages/testing/harness'],
  ['core/screen', ['../../runtime/platform'], [], 'may import only from core'],
  ['core/screen', [], ['node'], "uses Node's types"],
  ['report/viewer', ['../reporter'], [], 'may import only from core'],
  ['extras/thing', [], [], 'is in none of the groups'],
]) {
  test(`${folder} with [${imported}] and the types [${types}] is ${fault ? 'refused' : 'allowed'}`, () => {
    const faults = layerFaults(folder, { references: imported.map((path) => ({ path })), compilerOptions: { types } });
    expect(faults).toEqual(fault ? [expect.stringContaining(fault)] : []);
  });
}
