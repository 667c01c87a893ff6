import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { keepPythonPackages, pointsIntoRealHome } from '../../../dist/driver/launch/real-home.js';
import { expect, test } from '../../support/index.ts';

test('variables that lead back to the real home are recognized', () => {
  const table = [
    ['npm_config_userconfig', '/etc/npmrc', true],
    ['NPM_CONFIG_CACHE', '/home/me/.npm', true],
    ['GIT_CONFIG_GLOBAL', '/home/me/app/gitconfig', true],
    ['GIT_CONFIG_GLOBAL', '/dev/null', false],
    ['LESSHISTFILE', '/data/less', true],
    ['PNPM_HOME', '/home/me/.local/share/pnpm', true],
    ['pnpm_config_store_dir', '/home/me/store', true],
    ['YARN_GLOBAL_FOLDER', '/home/me/.yarn/berry', true],
    ['KUBECONFIG', `/etc/kube${delimiter}/home/me/.kube/config`, true],
    ['KUBECONFIG', '/home/me/app/kube', false],
    ['KUBECONFIG', '/home/mel/.kube/config', false],
    ['CURL_HOME', '/home/me', true],
    ['NODE_REPL_HISTORY', '/home/me/.history', true],
    ['ENV', 'production', false],
    ['npm_config_registry', 'https://registry.example/home/me', false],
    ['npm_config_cafile', '/home/me/ca.pem', false],
    ['JAVA_HOME', '/home/me/.sdkman/java', false],
    ['PATH', '/home/me/bin', false],
  ];
  expect(
    table.map(([name, value]) => [name, value, pointsIntoRealHome(name, value, '/home/me', '/home/me/app')]),
  ).toEqual(table);
  expect(pointsIntoRealHome('KUBECONFIG', '/home/me/.kube/config', '/home/me', '/home/me')).toBe(true);
});

test("Python's user packages stay within reach on each system", async ({ workspace }) => {
  const [real, home] = [workspace.path('real'), workspace.path('test')];
  const inLocal = { PYTHONUSERBASE: join(real, '.local') };
  expect(keepPythonPackages(real, home, 'linux')).toEqual(inLocal);
  expect(keepPythonPackages(real, home, 'darwin')).toEqual(inLocal);
  expect(keepPythonPackages(real, home, 'win32')).toEqual({
    PYTHONUSERBASE: join(process.env.APPDATA ?? real, 'Python'),
  });
  if (process.platform === 'win32') return;
  const packages = ['Library/Python/3.9/lib/a.py', '.local/lib/python3.12/b.py'];
  await workspace.write(Object.fromEntries(packages.map((file) => [`real/${file}`, ''])));
  await workspace.write({ 'real/.local/lib/tool/data': '' });
  for (const _spawn of [1, 2]) expect(keepPythonPackages(real, home, 'darwin')).toEqual({});
  expect(packages.filter((file) => existsSync(join(home, file)))).toEqual(packages);
  expect(existsSync(join(home, '.local/lib/tool'))).toBe(false);
});
