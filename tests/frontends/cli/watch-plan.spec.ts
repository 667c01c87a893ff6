import { ChangedFiles, planFor } from '../../../dist/cli/watch/plan.js';
import { expect, test } from '../../support/index.ts';

for (const [changed, failures, plan] of [
  [['/p/a.spec.ts'], [], { first: ['a.spec.ts'], thenAll: false }],
  [['/p/cli.js'], [], { first: [], thenAll: true }],
  [['/p/a.spec.ts'], ['b › t'], { first: ['b › t', 'a.spec.ts'], thenAll: true }],
]) {
  test(`the right tests run first when ${changed} changes after ${failures.length} failures`, () => {
    expect(planFor(changed, { rootDir: '/p', specs: ['/p/a.spec.ts'], failures })).toEqual(plan);
  });
}

test('a spec that is saved during each run is never taken for output', () => {
  const changes = new ChangedFiles();
  const run = () => {
    for (const file of ['spec', 'log']) changes.add(file, true);
    return changes.afterRun(['spec']).changed;
  };
  expect([run(), run(), run()]).toEqual([['spec', 'log'], ['spec'], ['spec']]);
  changes.add('log', false);
  expect(changes.take()).toEqual(['log']);
});
