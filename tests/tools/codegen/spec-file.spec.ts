import { SpecFile } from '#codegen';
import { expect, test } from '../../support/index.ts';

test('a spec is written beside a file that was made or edited while the command ran', async ({ workspace }) => {
  const file = new SpecFile(workspace.path('flow.spec.ts'), false);
  await workspace.write({ 'flow.spec.ts': 'mine' });
  file.write('first');
  file.write('replayed');
  expect(await workspace.read('flow-2.spec.ts')).toBe('replayed');
  await workspace.write({ 'flow-2.spec.ts': 'edited' });
  file.write('again');
  expect(await Promise.all(['flow.spec.ts', 'flow-2.spec.ts', file.path].map((name) => workspace.read(name)))).toEqual([
    'mine',
    'edited',
    'again',
  ]);
});

test('a name that is taken, or is no spec, is refused before the work', async ({ workspace }) => {
  await workspace.write({ 'a.ts': 'mine', 'b.ts/c': '' });
  expect(() => new SpecFile(workspace.path('a.ts'), false)).toThrow('pass --force');
  expect(() => new SpecFile(workspace.path('b.ts'), true)).toThrow('is not a file');
  expect(() => new SpecFile(workspace.path('a.png'), true)).toThrow('no name for a spec');
  new SpecFile(workspace.path('a.ts'), true).write('forced');
  expect(await workspace.read('a.ts')).toBe('forced');
});
