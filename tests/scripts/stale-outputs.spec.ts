import { readdirSync } from 'node:fs';
import { removeStaleOutputs } from '../../scripts/stale-outputs.js';
import { expect, test } from '../support/index.ts';

test('the output of a moved source file is removed, and all else stays', async ({ workspace }) => {
  const kept = ['helper-binary', 'page.js', 'stays.d.ts', 'stays.js'];
  const files = ['src/stays.ts', 'src/page.tsx', 'src/new/moved.ts', 'out/moved.js', 'out/moved.d.ts'];
  for (const file of [...files, ...kept.map((name) => `out/${name}`)]) await workspace.write({ [file]: '' });

  removeStaleOutputs(workspace.path('src'), workspace.path('out'));

  expect(readdirSync(workspace.path('out')).sort()).toEqual(kept);
});
