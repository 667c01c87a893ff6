import { existsSync } from 'node:fs';
import { recentPrograms } from '../../../scripts/paths.js';
import { tryBoxes } from '../../support/generated-boxes.js';
import { DRAWERS, tryTables } from '../../support/generated-tables.js';
import { expect, test } from '../../support/index.ts';

const RUNS = Number(process.env.STAGELIGHT_RUNS ?? 1);

for (const name of Object.keys(DRAWERS)) {
  test(`getByCell never gives the wrong text in tables that ${name} draws`, () => {
    test.skip(name === 'Rich' && !existsSync(recentPrograms), 'Rich is installed with micromamba.');
    test.skip(
      name === 'column -t' && process.platform !== 'linux',
      'Only the column of Linux aligns cells to the right.',
    );
    const { right, refused, wrong } = tryTables(name, 40 * RUNS);
    expect(wrong).toEqual([]);
    expect(refused.length / right).toBeLessThan(0.05);
  });
}

test('each broken box has a fault, and no whole one', () => {
  const { broken, misjudged } = tryBoxes(80 * RUNS);
  expect({ any: broken > 0, misjudged }).toEqual({ any: true, misjudged: [] });
});
