// `choose` picks an entry in the menus of many libraries and programs. Each program then reports what was picked.
import { fileURLToPath } from 'node:url';
import { expect, test } from 'stagelight';

const ENTRIES = [
  'Vanilla',
  'SvelteKit',
  'Preact',
  'Vue',
  'React Native',
  'Lit',
  'Solid',
  'Qwik',
  'Angular',
  'Svelte',
  'React',
  'Marko',
];
const here = (file: string) => fileURLToPath(new URL(file, import.meta.url));
const bash = (script: string) => ['bash', '-c', `picked=$(${script}); echo "picked=$picked."`, 'bash'];
/** Returns the entry to choose. With `--repeat-each`, it changes on every repeat. */
const wanted = () => ENTRIES[(9 + 5 * test.info().repeatEachIndex) % ENTRIES.length] as string;

test.use({ terminalOptions: { timeout: 30_000 } });

const MENUS = {
  '@inquirer/prompts': ['node', here('pick.js'), 'inquirer'],
  clack: ['node', here('pick.js'), 'clack'],
  enquirer: ['node', here('pick.js'), 'enquirer'],
  prompts: ['node', here('pick.js'), 'prompts'],
  Ink: ['node', here('pick.js'), 'ink'],
  'cli-select': ['node', here('pick.js'), 'cliSelect'],
  Textual: ['python-tui', here('pick.py'), 'textual'],
  questionary: ['python-tui', here('pick.py'), 'questionary'],
  urwid: ['python-tui', here('pick.py'), 'urwid'],
  fzf: bash(`printf '%s\\n' "$@" | fzf --sync --preview 'echo Like Svelte and React, {} is good'`),
  dialog: bash('dialog --stdout --no-items --menu Framework 14 40 6 "$@"'),
};

for (const [name, [command = '', ...args]] of Object.entries(MENUS)) {
  test(`chooses in ${name}`, async ({ terminal }) => {
    await terminal.spawn(command, [...args, ...ENTRIES]);
    await terminal.choose(wanted());
    await expect(terminal).toContainText(`picked=${wanted()}.`);
  });
}

test('chooses in a row of entries', async ({ terminal }) => {
  const answer = test.info().repeatEachIndex % 2 ? 'Yes' : 'No';
  await terminal.spawn('node', [here('pick.js'), 'confirm']);
  await terminal.choose(answer);
  await expect(terminal).toContainText(`picked=${answer}.`);

  await terminal.spawn('bash', ['-c', 'dialog --yesno "Go on?" 6 30 && echo said=Yes || echo said=No']);
  await terminal.choose(answer);
  await expect(terminal).toContainText(`said=${answer}`);
});

test("chooses in Vim's pop-up menu", async ({ terminal }) => {
  await terminal.spawn('vim', [
    '-u',
    'NONE',
    '-N',
    '-n',
    '--cmd',
    `inoremap <F5> <C-R>=complete(1, ${JSON.stringify(ENTRIES)}) ?? ''<CR>`,
  ]);
  await expect(terminal.getByText('~').first()).toBeVisible();
  await terminal.press('i');
  await terminal.press('F5');

  await terminal.choose(wanted(), { press: 'Control+Y' });

  await terminal.press('Escape');
  await terminal.submit(`:echo 'picked=' . getline(1) . '.'`);
  await expect(terminal.row(-1)).toContainText(`picked=${wanted()}.`);
});

test('chooses in htop', async ({ terminal, workspace }) => {
  const [label, key] = test.info().repeatEachIndex % 2 ? ['NICE', 18] : ['PID', 0];
  await terminal.spawn('htop', ['--pid', String(process.pid)]);
  await expect(terminal.row(-1)).toContainText('F10Quit');
  await terminal.press('F6');

  await terminal.choose(label);

  await terminal.press('F10');
  await terminal.waitForExit();
  expect(await workspace.read('~/.config/htop/htoprc')).toContain(`\nsort_key=${key}\n`);
});

test('chooses in mods, which is written with Bubble Tea', async ({ terminal, workspace }) => {
  const apis = ENTRIES.map((name) => `  ${name}: { models: { model of ${name}: {} } }`);
  await workspace.write({ '~/.config/mods/mods.yml': ['apis:', ...apis].join('\n') });
  await terminal.spawn('mods', ['--ask-model']);
  await expect(terminal).toContainText('> Vanilla');

  await terminal.choose(wanted());

  await expect(terminal).toContainText(`┃ Choose the model for '${wanted()}':`);
});

test('chooses in bottom, which is written with ratatui', async ({ terminal }) => {
  const [label, heading] = test.info().repeatEachIndex % 2 ? ['PID', /PID\(p\)[▲▼]/] : ['W/s', /W\/s[▲▼]/];
  await terminal.spawn('btm', ['--default_widget_type', 'proc', '--expanded']);
  await expect(terminal).toContainText('Processes');
  await terminal.press('s');
  await expect(terminal).toContainText('Sort By');

  await terminal.choose(label);

  await expect(terminal.row(1)).toContainText(heading);
});
