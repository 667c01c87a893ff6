import { repeatKey } from '../../../dist/driver/menus/repeat-key.js';
import { FakeTerminal } from '../../support/fake-terminal.ts';
import { expect, test } from '../../support/index.ts';
import { randomFrom } from '../../support/random.js';

const NAMES = ['alpha', 'beta', 'gamma', 'delta', 'epsilon', 'zeta', 'eta', 'theta', 'iota', 'kappa'];

/** What may run beside the list, as a function that draws it in row 14. */
const NEIGHBOURS = {
  nothing: () => '',
  spinner: (_, tick) => '⠋⠙⠹⠸'[tick % 4],
  clock: (_, tick) => `up ${tick} s`,
  counter: (_, tick) => `${tick * 7} requests`,
  graph: ({ pick }) => Array.from({ length: 30 }, () => pick([...'▁▂▃▄▅▆▇█'])).join(''),
  processes: ({ pick, between }) =>
    NAMES.slice(0, 4)
      .map(() => `${pick(['node', 'zsh', 'chromium'])} ${between(0, 99)}%\x1b[K`)
      .join('\r\n'),
};

/** Presses ArrowDown in a list with a preview until the preview names the goal. */
async function pressInList(seed, { isDead = false } = {}) {
  const random = randomFrom(seed);
  const { pick, between } = random;
  const habits = {
    lag: pick([0, 0, 40, 300]),
    previewLag: pick([0, 30, 100, 400, 800]),
    neighbour: pick(Object.keys(NEIGHBOURS)),
    period: pick([80, 250, 1000, 2000]),
    goal: between(1, NAMES.length - 1),
    slowGoal: pick([0, 0, 150, 600]),
  };
  const state = new FakeTerminal();
  const drawList = (at) =>
    state.write(`\x1b[?25l\x1b[H${NAMES.map((name, row) => `${row === at ? '>' : ' '} ${name}`).join('\r\n')}`);
  const drawPreview = (at) => state.write(`\x1b[12Habout ${NAMES[at]}.\x1b[K`);
  let ticks = 0;
  const drawNeighbour = () => state.write(`\x1b[14H${NEIGHBOURS[habits.neighbour](random, ticks++)}\x1b[K`);
  let at = 0;
  for (const draw of [drawList, drawPreview, drawNeighbour]) draw(0);
  state.every(habits.period, drawNeighbour, between(1, habits.period));
  const press = async () => {
    if (isDead) return;
    at = Math.min(at + 1, NAMES.length - 1);
    const pressed = at;
    state.at(state.now() + 1 + habits.lag, () => drawList(pressed));
    // Two answers have to show what the program usually redraws.
    const extra = pressed === habits.goal && pressed > 2 ? habits.slowGoal : 0;
    state.at(state.now() + 1 + habits.lag + habits.previewLag + extra, () => drawPreview(pressed));
  };
  const isThere = () => state.screen().line(11).text.startsWith(`about ${NAMES[habits.goal]}.`);
  const stop = await repeatKey({ state, timeout: 3000, press }, 'ArrowDown', isThere, 500);
  return { habits, stop, at, time: state.now() };
}

const RUNS = 60 * Number(process.env.STAGELIGHT_RUNS ?? 1);

test('stops on its goal, however late the parts of an answer come and whatever runs beside them', async () => {
  const misses = [];
  for (let seed = 0; seed < RUNS; seed++) {
    const { habits, stop, at } = await pressInList(seed);
    if (stop || at !== habits.goal) misses.push(JSON.stringify({ seed, ...habits, at, ...stop }));
  }
  expect(misses).toEqual([]);
});

test('gives up on a dead key after a few presses, whatever runs beside the list', async () => {
  for (let seed = 0; seed < RUNS; seed++) {
    const { habits, stop, time } = await pressInList(seed, { isDead: true });
    const message = JSON.stringify({ seed, ...habits, time, ...stop });
    expect(stop.why, message).toMatch(/^nothing moved within 3000 ms/);
    expect(time, message).toBeLessThan(30_000);
  }
});
