import { test as base, cli, expect, isAlive } from '../../support/index.ts';
import { addVitest } from '../../support/scratch-project.js';

const ASKS = `await sh(terminal, 'echo pid $$; read -p "Name? " name; echo "Hello, $name"; read');
  await expect(terminal).toContainText('Name?');`;

const test = base.extend({
  start: ({ project, terminal, workspace }, use) =>
    use(async (body, ...flags) => {
      await project.spec(body);
      await terminal.spawn('node', [cli, 'test', ...flags], {
        cwd: workspace.dir,
        rows: 32,
        env: project.env,
      });
    }),
});

async function endsClean(terminal, exitCode) {
  await expect(terminal).toHaveExited({ exitCode });
  await expect(terminal).toBeRestored();
  await expect(terminal).toHaveNoLeftoverProcesses();
}

test('--headed shows each screen with its step, and leaves only the summary', async ({ terminal, start }) => {
  await start(
    `test('greets', async ({ terminal }) => {
      await sh(terminal, 'printf "\\\\033[?1003h\\\\033]0;x\\\\007\\\\033[32mName? "; read name; echo "Hello, $name"');
      await expect(terminal).toContainText('Name?');
      await terminal.submit('hunter2', { secret: true });
      await expect(terminal).toContainText('Hello');
    });`,
    '--headed',
  );
  await expect(terminal).toHaveShown(['Spawn bash', 'Name?', 'Submit', 'Hello, ', '1 passed']);
  await expect(terminal.getByStyle({ fg: 'green' })).toHaveShown('Name?');
  await endsClean(terminal, 0);
  await expect(terminal).not.toHaveShown('hunter2');
  await expect(terminal).toHaveErased('Hello');
  await expect(terminal).toHaveTitle('');
});

test('a pause hands over the keyboard, tries a locator and steps, with the clock stopped', async ({
  terminal,
  start,
}) => {
  await start(`test('t', async ({ terminal }) => {
    await sh(terminal, 'read -p "Name? " name; sleep 3; echo "Hello, $name"; read');
    await expect(terminal).toContainText('Name?');
    test.setTimeout(performance.now() - started + 3000);
    await terminal.pause();
    test.setTimeout(0);
    await expect(terminal).toContainText('Hello, Ada');
    await terminal.submit();
  });
  let started; test.beforeEach(() => { started = performance.now(); });`);
  await expect(terminal.getByText(/Paused +a.spec.ts:7/)).toBeVisible();
  await terminal.submit('Ada');
  await expect(terminal).toContainText('Hello, Ada');
  await terminal.press('Control+]');
  await terminal.type('lAda');
  await expect(terminal).toContainText("2 matches for getByText('Ada')");
  await terminal.press('Control+U');
  await terminal.type("getByText('Ada').last().line()");
  await expect(terminal).toContainText("1 match for getByText('Ada').last().line()");
  await expect(terminal.getByStyle({ bg: 'brightYellow' })).toContainText('Hello, Ada');
  await terminal.submit();
  await terminal.press('s');
  await expect(terminal).toContainText("Paused before: expect(terminal).toContainText('Hello, Ada')");
  await terminal.press('s');
  await expect(terminal).toContainText('Paused before: Submit');
  await terminal.press('r');
  await endsClean(terminal, 0);
});

test('--debug starts paused, and holds a failure with its program alive', async ({ terminal, start }) => {
  await start(`test('t', async ({ terminal }) => { ${ASKS} expect(1, 'too small').toBe(2); });`, '--debug', 'a.spec');
  await expect(terminal).toContainText("Paused before: expect(terminal).toContainText('Name?')");
  await terminal.press('F8');
  await expect(terminal).toHaveText(/Failed: t\n Error: too small/);
  await terminal.submit('Bo');
  await expect(terminal).toContainText('Hello, Bo');
  await terminal.press('F8');
  await expect(terminal).toContainText('1 failed');
  await endsClean(terminal, 1);
});

for (const [how, stop] of Object.entries({
  q: async (terminal) => terminal.write('\x1dq'),
  SIGTERM: (terminal) => terminal.kill('SIGTERM'),
  'the death of the worker': async (terminal) =>
    process.kill(Number(await terminal.getByText(/(?<=worker )\d+/).textContent()), 'SIGKILL'),
})) {
  test(`${how} during a pause restores the terminal and ends the program`, async ({ terminal, start }) => {
    await start(`test('t', async ({ terminal }) => {
      await sh(terminal, 'printf "\\\\033[?1000h\\\\033[?25l\\\\033[5 q"; echo worker ' + process.pid + ' pid $$; read');
      await expect(terminal).toContainText('pid');
      await terminal.pause();
    });`);
    await expect(terminal).toHaveModes({ mouseTracking: 'drag' });
    const pid = Number(await terminal.getByText(/(?<=pid )\d+/).textContent());
    await stop(terminal);
    await expect(terminal).toBeRestored();
    await expect(terminal).not.toHaveExited({ exitCode: 0 });
    await expect.poll(() => isAlive(pid)).toBe(false);
  });
}

test('Ctrl-C stops a headed run', async ({ terminal, start }) => {
  await start(`test('t', async ({ terminal }) => { ${ASKS} await terminal.waitForExit(); });`, '--headed');
  await expect(terminal).toContainText('Wait for the exit');
  await terminal.press('Control+C');
  await endsClean(terminal, 130);
});

test('two workers take turns, and the output of others waits', async ({ terminal, start }) => {
  await start(
    `for (const name of ['one', 'two']) test(name, async ({ terminal }) => {
      await sh(terminal, 'echo waiting; read word; echo got $word');
      await expect(terminal).toContainText('waiting');
      await terminal.pause();
      console.log('said', terminal.screen().text().split('got ')[1]);
    });`,
    '--workers=2',
    '--fully-parallel',
  );
  for (const word of ['red', 'blue']) {
    await expect(terminal).toHaveText(/waiting\n+ Paused/);
    await terminal.submit(word);
    await expect(terminal).toContainText(`got ${word}`);
    await terminal.press('F8');
  }
  await endsClean(terminal, 0);
  await expect(terminal).toHaveText(/said red.*said blue/s);
});

test('with no person at a terminal, a pause is an error and --headed runs without showing anything', async ({
  project,
  terminal,
  workspace,
}) => {
  await project.spec(
    `test('pauses', ({ terminal }) => terminal.pause()); test('plain', async ({ terminal }) => { ${ASKS} });`,
  );
  const headed = await project.test(['--headed']);
  expect(headed.stderr).toContain('will not be shown');
  expect(headed.output).toMatch(/needs a person at a terminal, but no terminal is attached.*1 failed.*1 passed/s);
  expect((await project.test(['--debug'])).stderr).toContain('--debug needs a person');
  await terminal.spawn('node', [cli, 'test', '-g', 'pauses'], { cwd: workspace.dir, env: { ...project.env, CI: '1' } });
  await expect(terminal).toHaveShown('but CI is set');
  await endsClean(terminal, 1);
});

const VITEST_CONFIG = `export default { test: { reporters: ['default', 'stagelight/vitest/reporter'], server: { deps: { external: [/dist/] } } } };`;
const vitestProject = (body) => ({
  'a.spec.js': `import { expect, test } from 'stagelight/vitest'; test('t', async ({ terminal }) => { ${body} });`,
  'vitest.config.js': VITEST_CONFIG,
});

for (const runner of ['Vitest', 'a script']) {
  test(`a pause works under ${runner}`, async ({ project: _, terminal, workspace }) => {
    const body = `await terminal.spawn('bash', ['-c', 'read -p "Name? " name; echo "Hello, $name"']);
      await expect(terminal).toContainText('Name?');
      await terminal.pause();
      await expect(terminal).toContainText('Hello, Ada');`;
    await workspace.write({
      ...vitestProject(body),
      'script.js': `import { createTerminal, expect } from 'stagelight/driver'; const terminal = createTerminal(); ${body} await terminal.close();`,
    });
    await terminal.spawn('node', runner === 'Vitest' ? [addVitest(workspace.dir), 'run'] : ['script.js'], {
      cwd: workspace.dir,
    });
    await expect(terminal).toContainText('Paused');
    await terminal.submit('Ada');
    await expect(terminal).toContainText('the program exited with code 0');
    await terminal.press('r');
    await endsClean(terminal, 0);
  });
}

const VITEST_ASKS = `await terminal.spawn('bash', ['-c', 'read -p "Name? " name; echo "Hello, $name"; read']);
  await expect(terminal).toContainText('Name?');`;

test('STAGELIGHT_HEADED shows the screens under Vitest', async ({ project: _, terminal, workspace }) => {
  await workspace.write(
    vitestProject(`${VITEST_ASKS} await terminal.submit('Ada'); await expect(terminal).toContainText('Hello');`),
  );
  await terminal.spawn('node', [addVitest(workspace.dir), 'run'], {
    cwd: workspace.dir,
    env: { STAGELIGHT_HEADED: '1' },
  });
  await expect(terminal).toHaveShown(['Spawn bash', 'Name?', 'Submit', 'Hello, Ada', '1 passed']);
  await endsClean(terminal, 0);
  await expect(terminal).toHaveErased('Hello, Ada');
});

test('STAGELIGHT_DEBUG starts paused under Vitest, and holds a failure', async ({
  project: _,
  terminal,
  workspace,
}) => {
  await workspace.write(vitestProject(`${VITEST_ASKS} expect(1, 'too small').toBe(2);`));
  await terminal.spawn('node', [addVitest(workspace.dir), 'run'], {
    cwd: workspace.dir,
    env: { STAGELIGHT_DEBUG: '1' },
  });
  await expect(terminal).toContainText("Paused before: expect(terminal).toContainText('Name?')");
  await terminal.press('F8');
  await expect(terminal).toHaveText(/Failed: t\n.*too small/);
  await terminal.submit('Bo');
  await expect(terminal).toContainText('Hello, Bo');
  await terminal.press('F8');
  await expect(terminal).toHaveShown('1 failed');
  await endsClean(terminal, 1);
});
