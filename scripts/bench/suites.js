// Builds a project of `count` prompt-and-answer tests for each tool, in the fastest set-up in which that tool works.
import { execute, PLAYWRIGHT, project, STAGELIGHT, TUI_TEST, VITEST } from './bench-folder.js';

const ARGS = JSON.stringify(['--norc', '-c', 'printf "name? "; read n; echo "hi $n"']);
const loop = (count, fixtures, body) =>
  `for (let n = 0; n < ${count}; n++) test('test ' + n, async (${fixtures}) => {${body}});`;
const PLAIN_CONFIG = `import { defineConfig } from '@playwright/test'; export default defineConfig({ workers: 1, reporter: 'list' });`;
const CONFIG = `import { defineConfig } from 'stagelight'; export default defineConfig({ workers: 1 });`;
const MEMORY = `import { report } from './timing.js';
  test.afterAll(() => { gc(); report({ heap: process.memoryUsage().heapUsed / 1e6 }); });`;

const STAGELIGHT_TEST = `
      await terminal.spawn('bash', ${ARGS});
      await expect(terminal.getByText('name?')).toBeVisible();
      await terminal.submit('ada');
      await expect(terminal.getByText('hi ada')).toBeVisible();`;
const BARE_TEST = `
      const { buffer, _core } = new (require('@xterm/headless').Terminal)({ allowProposedApi: true });
      let onChange = () => {};
      let hasExited = false;
      const has = (text) => hasExited || [0, 1].some((row) => buffer.active.getLine(row).translateToString().includes(text));
      const screen = { shows: (text) => new Promise((resolve) => (onChange = () => has(text) && resolve())()) };
      const pty = await test.step('spawn', () => {
        const started = require('node-pty').spawn('bash', ${ARGS});
        started.onData((text) => { _core._inputHandler.parse(text); onChange(); });
        // node-pty can lose the end of the output, so the exit ends a wait too.
        started.onExit(() => { hasExited = true; onChange(); });
        return started;
      });
      await expect(screen).toShow('name?');
      await test.step('submit', () => pty.write('ada\\r'));
      await expect(screen).toShow('hi ada');`;
const TUISTORY_TEST = `
      const session = await launchTerminal({ command: 'bash', args: ${ARGS}, cols: 80, rows: 24, idleDelayMs: 0, waitForData: false });
      try {
        await session.waitForText('name?');
        session.writeRaw('ada\\r');
        await session.waitForText('hi ada');
      } finally { session.close(); }`;

const runner = (cli, name, files, ...flags) => {
  const folder = project(name, files);
  return () => execute(folder, ...flags, cli, ...({ [TUI_TEST]: [], [VITEST]: ['run'] }[cli] ?? ['test']));
};

export const empty = (count, ...flags) =>
  runner(
    PLAYWRIGHT,
    `empty-${count}`,
    {
      'playwright.config.ts': PLAIN_CONFIG,
      'a.spec.ts': `import { test } from '@playwright/test'; ${loop(count, '', '')} ${flags.length > 0 ? MEMORY : ''}`,
    },
    ...flags,
  );

/** The same program, steps and assertions with nothing but node-pty and xterm.js, and so with no report. */
export const bare = (count) =>
  runner(PLAYWRIGHT, 'bare', {
    'playwright.config.ts': PLAIN_CONFIG,
    'a.spec.ts': `import { createRequire } from 'node:module'; import { expect as base, test } from '@playwright/test';
      const require = createRequire(import.meta.resolve('stagelight/package.json'));
      const expect = base.extend({ toShow: (screen, text) => screen.shows(text).then(() => ({ pass: true })) });
      ${loop(count, '', BARE_TEST)}`,
  });

export const stagelight = (count, ...flags) =>
  runner(
    STAGELIGHT,
    `stagelight-${count}`,
    {
      'playwright.config.ts': CONFIG,
      'a.spec.ts': `import { expect, test } from 'stagelight'; ${loop(
        count,
        '{ terminal }',
        STAGELIGHT_TEST,
      )} ${flags.length > 0 ? MEMORY : ''}`,
    },
    ...flags,
  );

export const tuistory = (count) =>
  runner(PLAYWRIGHT, 'tuistory', {
    'playwright.config.ts': PLAIN_CONFIG,
    'a.spec.ts': `import { test } from '@playwright/test'; import { launchTerminal } from 'tuistory'; ${loop(
      count,
      '',
      TUISTORY_TEST,
    )}`,
  });

// With its `program` option, tui-test waits five seconds before each test, so the command is typed into its shell
// instead.
export const tuiTest = (count) =>
  runner(TUI_TEST, 'tui-test', {
    'a.test.ts': `import { expect, Shell, test } from '@microsoft/tui-test'; test.use({ shell: Shell.Bash, rows: 24, columns: 80 }); ${loop(
      count,
      '{ terminal }',
      `
      terminal.submit(\`printf name; printf "? "; read n; echo "hi $n"\`);
      await expect(terminal.getByText('name?')).toBeVisible();
      terminal.submit('ada');
      await expect(terminal.getByText('hi ada')).toBeVisible();`,
    )}`,
  });

export const emptyInVitest = (count) =>
  runner(VITEST, 'empty-vitest', { 'a.spec.ts': `import { test } from 'vitest'; ${loop(count, '', '')}` });

export const stagelightInVitest = (count) =>
  runner(VITEST, 'stagelight-vitest', {
    'vitest.config.js': `export default { test: { reporters: ['default', 'stagelight/vitest/reporter'] } };`,
    'a.spec.ts': `import { expect, test } from 'stagelight/vitest'; ${loop(count, '{ terminal }', STAGELIGHT_TEST)}`,
  });

export const tuistoryInVitest = (count) =>
  runner(VITEST, 'tuistory-vitest', {
    'a.spec.ts': `import { test } from 'vitest'; import { launchTerminal } from 'tuistory'; ${loop(count, '', TUISTORY_TEST)}`,
  });
