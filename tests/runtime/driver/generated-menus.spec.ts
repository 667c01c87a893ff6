import { chooseOnFake } from '../../support/choose-on-fake.ts';
import { generateMenu } from '../../support/generated-menu.js';
import { expect, fixture, test } from '../../support/index.ts';

const RUNS = Number(process.env.STAGELIGHT_RUNS ?? 1);
const seeds = (count) => Array.from({ length: count * RUNS }, (_, seed) => seed);

test('choose picks no wrong entry in generated menus, and refuses few', async () => {
  const refused = [];
  // The listed seeds have each shown a wrong pick.
  const all = [...seeds(200), 649, 932, 1037, 2331];
  for (const seed of all) {
    const menu = generateMenu(seed);
    const { picked, refusal } = await chooseOnFake(menu);
    if (refusal) refused.push(seed);
    else expect(picked, JSON.stringify(menu)).toBe(menu.wanted);
  }
  expect(refused.length / all.length, `refused: ${refused}`).toBeLessThanOrEqual(0.02);
});

test('choose confirms nothing in generated menus that lack the label', async () => {
  for (const seed of seeds(30))
    expect((await chooseOnFake({ ...generateMenu(seed), label: 'missing' })).refusal).toBeDefined();
});

test('a generated menu behaves in a pty as it does on the fake terminal', async ({ terminal }) => {
  const { label, wanted } = generateMenu(1);
  await terminal.spawn('node', [fixture('programs/generated-menu.mjs'), '1'], { rows: 60 });
  await terminal.choose(label);
  await expect(terminal).toContainText(`picked ${JSON.stringify(wanted)}`);
});

/** Returns a program that draws `rows(at)`, and whose keys move `at` as `moves` says. */
const program =
  (rows, moves = {}, count = 1) =>
  (_, terminal) => {
    let at = 0;
    const draw = () => terminal.write(`\x1b[?25l\x1b[H\x1b[J${rows(at).join('\r\n')}`);
    draw();
    return (key) => {
      if (key === 'Enter') return at;
      at = (at + count + (moves[key] ?? 0)) % count;
      terminal.at(terminal.now() + 1, draw);
    };
  };
const buttons = (at) => [
  ['OK', 'Apply', 'Cancel'].map((text, index) => (index === at ? `\x1b[7m ${text} \x1b[m` : ` ${text} `)).join('  '),
];
const list = (texts) => (at) => texts.map((text, index) => `${index === at ? '>' : ' '} ${text}`);

for (const [name, run, label, expected] of [
  ['one entry behind a pointer', program(() => ['? Pick', '❯ Deploy']), 'Deploy', 0],
  ['one entry on a bar', program(() => ['Pick', '\x1b[7m Deploy \x1b[m']), 'Deploy', 0],
  ['one match of a filter', program(() => ['> Deploy', '  1/9']), 'Deploy', 0],
  ['one entry that only contains the label', program(() => ['❯ Deploy all']), 'Deploy', /moved no highlight/],
  ['a text with no highlight', program(() => ['Deploy']), 'Deploy', /moved no highlight/],
  ['a prompt that has the label typed in', program(() => ['> Deploy\x1b[?25h']), 'Deploy', /moved no highlight/],
  ['two entries that ignore the keys', program(() => ['❯ Deploy', '  Quit']), 'Deploy', /and Tab moved no highlight/],
  ['buttons that Tab moves between', program(buttons, { Tab: 1, 'Shift+Tab': -1 }, 3), 'Cancel', 2],
  ['buttons that ignore Shift+Tab', program(buttons, { Tab: 1 }, 3), 'OK', 0],
  ['a list that only Tab moves in', program(list(['one', 'two', 'six', 'ten']), { Tab: 1 }, 4), 'two', 1],
  [
    'an icon in front of a twin',
    program(list(['go', '🚀 run', 'stop', 'run']), { ArrowDown: 1, ArrowUp: -1 }, 4),
    'run',
    3,
  ],
  [
    'an entry that is the label in another case',
    program(list(['Do not delete', 'Delete']), { ArrowDown: 1, ArrowUp: -1 }, 2),
    'delete',
    /"Delete" differs from it only in case/,
  ],
  [
    'a list that is still loading',
    (_, terminal) => {
      const isLoaded = () => terminal.now() > 3000;
      const rows = (at) => [
        isLoaded() ? '3/3' : '⠹ 2/2',
        ...list(['main-old', 'dev', ...(isLoaded() ? ['main'] : [])])(at),
      ];
      let at = 0;
      const draw = () => terminal.write(`\x1b[?25l\x1b[H\x1b[J${rows(at).join('\r\n')}`);
      draw();
      terminal.at(3001, draw);
      return (key) => {
        if (key === 'Enter') return at;
        at = Math.max(0, Math.min(isLoaded() ? 2 : 1, at + ({ ArrowDown: 1, ArrowUp: -1 }[key] ?? 0)));
        terminal.at(terminal.now() + 1, draw);
      };
    },
    'main',
    2,
  ],
  [
    'twins that differ in their second column',
    program(list(['go', 'run  a', 'run  b']), { ArrowDown: 1, ArrowUp: -1 }, 3),
    'run',
    /equally well/,
  ],
]) {
  test(`choose with ${name}`, async () => {
    const { picked, refusal } = await chooseOnFake({ label }, run);
    expect(picked ?? refusal).toEqual(expected instanceof RegExp ? expect.stringMatching(expected) : expected);
  });
}
