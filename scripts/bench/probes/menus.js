// Measures a pick with `choose`, and the same pick made by pressing each key and waiting for its answer.
import { createTerminal, expect } from 'stagelight/driver';
import { median, report, time } from './timing.js';

const ENTRIES = [
  'Vanilla',
  'Preact',
  'Vue',
  'Lit',
  'Solid',
  'Qwik',
  'Angular',
  'Ember',
  'Marko',
  'Svelte',
  'React',
  'Astro',
];
const GOAL = 9;
const MENUS = {
  fzf: {
    script: `printf '%s\\n' "$@" | fzf --sync`,
    key: 'ArrowUp',
    highlighted: (terminal, entry) => terminal.getByText(`> ${entry}`),
  },
  dialog: {
    script: 'dialog --stdout --no-items --menu Framework 14 40 6 "$@"',
    key: 'ArrowDown',
    highlighted: (terminal, entry) => terminal.getByStyle({ bg: 'blue' }).getByText(entry),
  },
};

async function timePick({ script, highlighted }, pick) {
  const terminal = createTerminal();
  await terminal.spawn('bash', ['-c', `echo "picked $(${script})"`, 'bash', ...ENTRIES]);
  await expect(highlighted(terminal, ENTRIES[0])).toBeVisible();
  const took = await time(async () => {
    await pick(terminal);
    await expect(terminal).toContainText(`picked ${ENTRIES[GOAL]}`);
  });
  await terminal.close();
  return took;
}

const figures = {};
for (const [name, menu] of Object.entries(MENUS)) {
  const byKeys = async (terminal) => {
    for (const entry of ENTRIES.slice(1, GOAL + 1)) {
      await terminal.press(menu.key);
      await expect(menu.highlighted(terminal, entry)).toBeVisible();
    }
    await terminal.press('Enter');
  };
  const rounds = [];
  for (let round = 0; round < 15; round++)
    rounds.push([await timePick(menu, byKeys), await timePick(menu, (terminal) => terminal.choose(ENTRIES[GOAL]))]);
  figures[name] = [0, 1].map((index) => median(rounds.map((round) => round[index])));
}
report(figures);
