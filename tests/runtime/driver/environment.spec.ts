import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { createTerminal } from 'stagelight/driver';
import { expect, test } from '../../support/index.ts';

async function environmentOf(terminal, options = {}) {
  await terminal.spawn(process.execPath, ['-p', 'JSON.stringify(process.env)'], { stdout: 'pipe', ...options });
  await terminal.waitForExit();
  return JSON.parse(terminal.stdout.text());
}

test('what describes CI, the runner and the outer terminal is removed, and process.env is untouched', async ({
  terminal,
  workspace,
}) => {
  const outer = {
    CI: '1',
    CI_X: '1',
    FORCE_COLOR: '1',
    NO_COLOR: '1',
    GITHUB_ACTIONS: 'true',
    TMUX: 'x',
    COLUMNS: '3',
    LC_ALL: 'C',
  };
  const original = process.env;
  process.env = Object.freeze({ ...original, ...outer, KEPT: 'yes' });
  const env = await environmentOf(terminal).finally(() => {
    process.env = original;
  });
  expect([...Object.keys(outer), 'TEST_WORKER_INDEX'].filter((name) => name in env)).toEqual([]);
  expect(env).toMatchObject({
    KEPT: 'yes',
    TERM: 'xterm-256color',
    LANG: expect.stringContaining('UTF-8'),
    HOME: workspace.home,
    XDG_CONFIG_HOME: workspace.path('~/.config'),
    RUSTUP_HOME: original.RUSTUP_HOME ?? join(homedir(), '.rustup'),
  });
});

test('env overrides everything, and undefined removes', async ({ openTerminal }) => {
  const terminal = await openTerminal({ env: { A: 'terminal', B: 'terminal' } });
  const env = await environmentOf(terminal, { env: { B: 'spawn', CI: '1', TERM: undefined, 'a.b': ' x\n' } });
  expect(env).toMatchObject({ A: 'terminal', B: 'spawn', CI: '1', 'a.b': ' x\n' });
  expect(env).not.toHaveProperty('TERM');
});

test('a terminal outside a test has a home of its own until it closes', async () => {
  const terminal = createTerminal();
  const { HOME } = await environmentOf(terminal);
  expect([HOME === homedir(), existsSync(HOME)]).toEqual([false, true]);
  await terminal.close();
  expect(existsSync(HOME)).toBe(false);
});

test('where a proxy is set, loopback is exempt from it', async ({ terminal }) => {
  const original = process.env;
  process.env = { PATH: original.PATH, HTTP_PROXY: 'http://proxy.invalid', NO_PROXY: 'intranet' };
  const env = await environmentOf(terminal).finally(() => {
    process.env = original;
  });
  expect(env).toMatchObject({
    HTTP_PROXY: 'http://proxy.invalid',
    NO_PROXY: 'intranet,127.0.0.1',
    no_proxy: 'intranet,127.0.0.1',
  });
});
