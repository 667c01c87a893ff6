import { cli, expect, filesIn, test } from '../../support/index.ts';

test('under npx, a test writes nothing into the outer home', async ({ project, workspace, run }) => {
  const files = {
    '.npmrc': 'update-notifier=false\nlogs-max=0\n',
    gitconfig: '',
    'corepack/lastKnownGood.json': '{"pnpm":"9.0.0"}',
    'corepack/v1/pnpm/9.0.0/marker': 'downloaded',
  };
  const outer = (path = '') => workspace.path(`~/outer/${path}`);
  await workspace.write(Object.fromEntries(Object.entries(files).map(([name, text]) => [`~/outer/${name}`, text])));
  await project.spec(`test('changes settings', async ({ terminal }) => {
    await sh(terminal, \`set -e; npm config set fund false; npm cache verify; git config --global user.name x
      echo ls >> \\\${HISTFILE:-~/.history}; cd $COREPACK_HOME; cat v1/pnpm/*/marker lastKnownGood.json
      echo {} > lastKnownGood.json; rm -r v1\`);
    await expect(terminal).toHaveExited({ exitCode: 0 }, { timeout: 60_000 });
    await expect(terminal).toContainText('downloaded{"pnpm":"9.0.0"}');
  });`);
  const env = {
    ...project.env,
    HOME: outer(),
    GIT_CONFIG_GLOBAL: outer('gitconfig'),
    HISTFILE: outer('history'),
    COREPACK_HOME: outer('corepack'),
  };
  const result = await run('npx', ['--offline', '-c', `node '${cli}' test`], { cwd: workspace.dir, env, timeout: 0 });
  expect(result.stdout).toContain('1 passed');
  const left = await Promise.all(filesIn(outer()).map(async (name) => [name, await workspace.read(`~/outer/${name}`)]));
  expect(Object.fromEntries(left)).toEqual(files);
});
