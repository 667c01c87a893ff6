import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scriptCommand } from '#platform';
import { cli, expect, root } from '../../support/index.ts';
import { isWine, test, WINE_LIMIT } from '../../support/portable.ts';

test.skip(isWine, WINE_LIMIT);

test("the README's first example passes", async ({ project, workspace, run }) => {
  const [, example] = /```ts\n(.*?)```/s.exec(readFileSync(join(root, 'README.md'), 'utf8'));
  await workspace.copy(join(root, 'examples/deploy'));
  await workspace.write({ 'terminal.spec.ts': example });
  await project.config('expect: { timeout: 60_000 }, timeout: 0');
  const [runtime, ...args] = scriptCommand(cli);
  const { STAGELIGHT_SPAWN_HELPER } = process.env;
  const options = { cwd: workspace.dir, env: { STAGELIGHT_SPAWN_HELPER }, timeout: 600_000 };
  expect(await run(runtime, [...args, 'test', '--update'], options)).toMatchObject({ exitCode: 0 });
  expect(project.snapshots()).toEqual([join('terminal.spec.ts', 'cancelled.png')]);
});
