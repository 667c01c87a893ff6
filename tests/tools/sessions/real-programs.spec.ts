// Records a session with each of several real programs, and runs the saved spec in a time zone half a day away.
import { join } from 'node:path';
import { expect, root } from '../../support/index.ts';
import { test } from './in-process.ts';

/** `STAGELIGHT_REPEATS=20` runs each recorded spec that often. */
const REPEATS = process.env.STAGELIGHT_REPEATS ?? 1;
const example = (path) => join(root, 'examples', path);
const keys = (...names) => ['press', { keys: names }];
/** Waits without adding an assertion, so that the spec has to find its own wait. */
const after = (text) => ['', { until: text }];

const PROGRAMS = {
  'create-vite': {
    command: ['node', example('node_modules/create-vite/index.js'), 'app', '--interactive', '--no-immediate'],
    steps: [
      after('Vanilla'),
      keys('ArrowDown', 'ArrowDown', 'Enter'),
      after('variant'),
      keys('ArrowDown', 'Enter'),
      after('linter'),
    ],
    spec: /choose\('React'\).*choose\('TypeScript \+ React Compiler'\)/s,
  },
  'tsc --watch': {
    files: { 'a.ts': 'export const count: number = "one";\n' },
    command: [
      'node',
      join(root, 'node_modules/@typescript/typescript6/bin/tsc6'),
      '--watch',
      '--noEmit',
      '--noLib',
      'a.ts',
    ],
    steps: [after('Watching for file changes'), keys('Control+C')],
    spec: /Watching for file changes/,
  },
  Inquirer: {
    command: ['node', example('menus/pick.js'), 'inquirer', 'app.test.ts', 'lib.test.ts', 'test.ts'],
    steps: [after('app.test.ts'), keys('ArrowDown', 'ArrowDown', 'Enter'), after('picked')],
    spec: /choose\('test.ts'\)/,
  },
  'Ink with a spinner': {
    command: ['node', example('ink/cli.js')],
    steps: [after('Deploy to'), ['choose', { label: 'canary' }], after('Live')],
    spec: /choose\('canary'\).*Live/s,
  },
  ora: {
    command: ['node', example('ora/cli.js')],
    steps: [after('Deployed'), ['snapshot']],
    spec: /toMatchInlineTextSnapshot/,
  },
  dialog: {
    command: ['sh', '-c', 'echo "chose $(dialog --stdout --no-items --menu Fruit 12 30 4 Apple Pear Plum)"'],
    steps: [after('Plum'), keys('ArrowDown', 'Enter'), after('chose')],
    spec: /choose\('Pear'\)/,
  },
  "Python's prompt": {
    command: ['python3', '-q'],
    steps: [
      after('>>>'),
      ['submit', { text: 'import time; print("It is", time.strftime("%a %b %d, %I:%M %p"), "here")' }],
      after('M here'),
      ['submit', { text: '6 * 7' }],
      after('42'),
      keys('Control+D'),
    ],
    spec: /\^42\$/,
  },
  'bash with a clock in its prompt': {
    command: ['env', String.raw`PS1=[\d \A] ready\$ `, 'bash', '--norc'],
    steps: [
      after('ready'),
      ['submit', { text: 'date; date +%x; echo "cpu: 100m"' }],
      after(/^cpu: 100m$/),
      ['snapshot'],
      ['submit', { text: 'exit' }],
    ],
    spec: /<timestamp>\n *<timestamp>\n *cpu: 100m/,
  },
  less: {
    files: {
      'notes.txt': Array.from({ length: 90 }, (_, line) => (line === 70 ? 'the needle' : `hay ${line}`)).join('\n'),
    },
    command: ['less', 'notes.txt'],
    steps: [after('hay 1'), ['submit', { text: '/needle' }], after('hay 72'), keys('q')],
    spec: /needle/,
  },
};

for (const [name, { files = {}, command, steps, spec }] of Object.entries(PROGRAMS)) {
  test(`a spec recorded from ${name} passes at another time of day @full`, async ({ start, project, workspace }) => {
    await workspace.write({
      'files/.keep': '',
      ...Object.fromEntries(Object.entries(files).map(([file, text]) => [`files/${file}`, text])),
    });
    const send = await start('', { command: command[0], args: command.slice(1), copy: 'files' });
    for (const [verb, { until, ...args } = {}] of steps) {
      if (until) await send.terminal.getByText(until).first().waitFor({ timeout: 60_000 });
      else expect(await send(verb, args)).toMatchObject({ status: 'ok' });
    }
    expect(await send('save', { path: 'flow.spec.ts', replay: true })).toMatchObject({ status: 'ok' });
    const source = await workspace.read('flow.spec.ts');
    expect(source).toMatch(spec);

    const zone = `LATER${new Date().getTimezoneOffset() / 60 - 12}`;
    await project.config(
      `expect: { timeout: 60_000 }, timeout: 120_000, use: { terminalOptions: { env: { TZ: '${zone}' } } }`,
    );
    const { exitCode, output } = await project.test([`--repeat-each=${REPEATS}`]);
    expect(exitCode, source + output).toBe(0);
  });
}
