// Usage: explore.js pace | memory <minutes> | depth <depth> <seed> <guided|uniform> <seconds> [stay]
import { fileURLToPath } from 'node:url';
import { CheckedTest } from '../../../dist/cli/checked-test.js';
import { perform } from '../../../dist/codegen/index.js';
import { createTerminal } from '../../../dist/entries/driver.js';
import { GuidedChooser } from '../../../dist/explore/choose/guided-chooser.js';
import { KEY_MOVES } from '../../../dist/explore/choose/moves.js';
import { Explorer } from '../../../dist/explore/index.js';
import { CallSite } from '../../../dist/harness/index.js';
import { makeScratchFolder, removeFolder } from '../../../dist/sandbox/index.js';
import { randomWords } from '../../../dist/values/index.js';
import { megabytesInUse, report } from './timing.js';

const PLANTED = fileURLToPath(new URL('planted.js', import.meta.url));
const SECRET_KEYS = [...'abcdefghijklmnoprstuvwxyz0123456789 \r\t', '\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'];
const cpuTime = () => Object.values(process.cpuUsage()).reduce((sum, part) => sum + part) / 1000;

/** Chooses each action with the same chance, and learns nothing. */
function uniformChooser(seed) {
  const random = randomWords(seed);
  const next = () => KEY_MOVES[random() % KEY_MOVES.length].action;
  return { screenCount: 0, begin() {}, next, learn: () => false, shortcut: () => [] };
}

async function explore({ args = [], env, chooser, ...options }, watch) {
  const folder = makeScratchFolder();
  const test = new CheckedTest('explore', folder, folder);
  const start = (terminal) => terminal.spawn('node', [PLANTED, ...args], { env });
  const explorer = new Explorer(test.context, new CallSite(), { start, ...options }, { chooser });
  const timer = watch && setInterval(() => watch(explorer), 10);
  await explorer.explore('');
  clearInterval(timer);
  await test.close();
  removeFolder(folder);
  return explorer.result;
}

/** Gives the same actions in as many runs through the driver alone, and waits for each answer as a test does. */
async function giveThroughDriver(runs) {
  for (const actions of runs) {
    const terminal = await createTerminal();
    await terminal.spawn('node', [PLANTED]);
    let screen = await terminal.waitFor((now) => now.text() !== '');
    for (const action of actions) {
      if (action.text === '' || action.key === 'Control+s') continue;
      const before = screen.text();
      await perform(action, { terminal });
      if (action === actions.at(-1)) break;
      // A resize may go unanswered, since Node reports none if the size is back to the old one when it looks.
      if (action.kind !== 'resize') screen = await terminal.waitFor((now) => now.text() !== before);
    }
    await terminal.close();
  }
}

/** Chooses as exploration does, and writes the actions of each run down. */
class NotingChooser extends GuidedChooser {
  runs = [];
  begin(sight) {
    this.runs.push([]);
    super.begin(sight);
  }
  next() {
    const action = super.next();
    if (action !== 'restart') this.runs.at(-1).push({ ...action });
    return action;
  }
}

const MEASURES = {
  async pace() {
    const chooser = new NotingChooser(1);
    const [cpuAtStart, startedAt] = [cpuTime(), performance.now()];
    const { actions } = (await explore({ for: 30_000, chooser })).counts;
    const [cpuBetween, perSecond] = [cpuTime(), (1000 * actions) / (performance.now() - startedAt)];
    await giveThroughDriver(chooser.runs);
    return { perSecond, cpu: (cpuBetween - cpuAtStart) / actions, bareCpu: (cpuTime() - cpuBetween) / actions };
  },
  async memory(minutes) {
    const heaps = [];
    const timer = setInterval(() => heaps.push(megabytesInUse()), minutes * 1000);
    const { counts } = await explore({ for: minutes * 60_000 });
    clearInterval(timer);
    return { first: Math.max(...heaps.slice(0, 12)), last: Math.max(...heaps.slice(-12)), actions: counts.actions };
  },
  async depth(depth, seed, kind, seconds, stay) {
    const random = randomWords(Number(seed) + 1000 * depth);
    const args = Array.from({ length: depth }, () => SECRET_KEYS[random() % SECRET_KEYS.length]);
    const chooser = kind === 'uniform' ? uniformChooser(Number(seed)) : undefined;
    const startedAt = performance.now();
    let foundAfter;
    const { findings } = await explore(
      { args, env: { STAY: stay ?? '' }, chooser, seed: Number(seed), for: 1000 * seconds, maxFindings: 1 },
      (explorer) => {
        if (explorer.investigated) foundAfter ??= performance.now() - startedAt;
      },
    );
    return { foundAfter, length: findings[0]?.actions.length };
  },
};

const [name, ...args] = process.argv.slice(2);
report(await MEASURES[name](...args));
