// Usage: npm run bench [-- section ...]
// Each goal is a ratio between measurements from this one run, so that it depends little on the machine.
import { readFileSync } from 'node:fs';
import { root } from '../paths.js';
import { installAndBuild, installChromium, installPrograms } from '../setup.js';
import { execute, prepareBenchFolder, probe, project, STAGELIGHT, TUI_TEST, VITEST } from './bench-folder.js';
import { median, timeInTurns } from './probes/timing.js';
import * as suites from './suites.js';

const ms = (time) => (time >= 1000 ? `${(time / 1000).toFixed(2)} s` : `${Number(time.toPrecision(3))} ms`);
const note = (text) => console.log(`         ${text}`);

function goal(what, ratio, { most = Infinity, least = 0 }) {
  const wanted = least ? `at least ${least}` : `at most ${most}`;
  console.log(`${ratio <= most && ratio >= least ? '  met   ' : '  MISSED'} ${what}: ${ratio.toFixed(2)} (${wanted})`);
}

function runProbe(file, { as = file, cli = [as] } = {}) {
  return execute(project('probe', { [as]: readFileSync(probe(file)) }), ...cli);
}

function searchHistory(kind, redraws, rounds) {
  const figures = execute(root, '--expose-gc', probe('history.js'), kind, String(redraws), String(rounds));
  const { output, first, megabytes, bare, string, regExp } = figures;
  note(
    `${redraws} redraws, ${Math.round(output)} MB: first searched in ${ms(first)}, with ${Math.round(megabytes)} MB beside the output`,
  );
  if (rounds > 0) note(`parsed in ${ms(bare)}; searched for a string in ${ms(string)}, for a RegExp in ${ms(regExp)}`);
  return figures;
}

/** Times whole test runs in turns, and prints each runner's median time and number of failures. */
async function timeSuites(rounds, runners) {
  const failures = Object.fromEntries(Object.keys(runners).map((name) => [name, 0]));
  const counting = Object.entries(runners).map(([name, run]) => [
    name,
    () => {
      failures[name] += run().failures;
    },
  ]);
  const times = await timeInTurns(rounds, Object.fromEntries(counting));
  for (const name in runners) note(`${name}: ${ms(times[name])}, ${failures[name]} failures in ${rounds} runs`);
  return times;
}

const SECTIONS = {
  async hundred() {
    const times = await timeSuites(15, {
      empty: suites.empty(100),
      bare: suites.bare(100),
      stagelight: suites.stagelight(100),
    });
    note(`with a bare pty and emulator, to 100 empty tests: ${(times.bare / times.empty).toFixed(2)}`);
    goal('100 tests, to 100 empty ones', times.stagelight / times.empty, { most: 1.4 });
  },
  async peers() {
    const times = await timeSuites(3, {
      stagelight: suites.stagelight(100),
      tuistory: suites.tuistory(100),
      'tui-test': suites.tuiTest(100),
    });
    goal('100 tests, the faster peer to Stagelight', Math.min(times.tuistory, times['tui-test']) / times.stagelight, {
      least: 1,
    });
  },
  async vitest() {
    const times = await timeSuites(5, {
      empty: suites.emptyInVitest(100),
      stagelight: suites.stagelightInVitest(100),
      tuistory: suites.tuistoryInVitest(100),
    });
    goal('100 tests under Vitest, Stagelight to tuistory', times.stagelight / times.tuistory, { most: 0.4 });
  },
  async one() {
    const times = await timeSuites(11, { empty: suites.empty(1), stagelight: suites.stagelight(1) });
    goal('one test, to one empty one', times.stagelight / times.empty, { most: 1.15 });
  },
  async thousand() {
    const heaps = {};
    const measuring = (name, run) => () => {
      const result = run();
      heaps[name] = result.heap;
      return result;
    };
    const runners = [100, 1000].flatMap((count) =>
      Object.entries({ stagelight: suites.stagelight, empty: suites.empty }).map(([tool, suite]) => [
        `${tool} ${count}`,
        suite(count, '--expose-gc'),
      ]),
    );
    const times = await timeSuites(1, Object.fromEntries(runners.map(([name, run]) => [name, measuring(name, run)])));
    note(
      `the worker's heap at the end: ${Object.entries(heaps)
        .map(([name, heap]) => `${name}: ${heap.toFixed(1)} MB`)
        .join(', ')}`,
    );
    goal('time per test, 1,000 to 100', times['stagelight 1000'] / 10 / times['stagelight 100'], { most: 1 });
    goal('heap, 1,000 to 100', heaps['stagelight 1000'] / heaps['stagelight 100'], { most: 1.1 });
  },
  latency() {
    const { bare, driver, tuistory } = runProbe('latency.js');
    const { viaExpect, cold, runnerAlone, bareUnderRunner } = runProbe('latency.spec.js', {
      cli: [STAGELIGHT, 'test'],
    });
    const { viaVitest, bareUnderVitest } = runProbe('latency.vitest.js', {
      as: 'latency.spec.js',
      cli: [VITEST, 'run'],
    });
    const { tuiTest } = runProbe('latency.tui.js', { as: 'latency.test.js', cli: [TUI_TEST] });
    note(
      `bare: ${ms(bare)}, driver: ${ms(driver)}, expect: ${ms(viaExpect)}, under Vitest: ${ms(viaVitest)}, tuistory: ${ms(tuistory)}, tui-test: ${ms(tuiTest)}`,
    );
    note(`of the time through expect, Playwright's empty step and expect take ${ms(runnerAlone)}`);
    note(`a bare pty and emulator under Playwright: ${ms(bareUnderRunner)}, under Vitest: ${ms(bareUnderVitest)}`);
    note(`through expect, in a worker's first test: ${ms(cold)}`);
    goal('key to assertion, the driver to a bare pty and emulator', driver / bare, { most: 3 });
    goal("through expect, to Playwright's own share and the bare pty", viaExpect / (runnerAlone + bare), { most: 1.4 });
    goal('under Vitest, to the driver alone', viaVitest / driver, { most: 2 });
  },
  flood() {
    const names = ['emulatorAlone', 'ptyAlone', 'ptyAndEmulator', 'stagelight'];
    const rounds = Array.from({ length: 9 }, () =>
      names.map((name) => runProbe('flood.js', { cli: ['flood.js', name] })),
    );
    const [emulatorAlone, ptyAlone, both, stagelight] = names.map((_, at) =>
      median(rounds.map((round) => round[at].took)),
    );
    note(
      `the emulator alone: ${ms(emulatorAlone)}, the pty alone: ${ms(ptyAlone)}, both: ${ms(both)}, Stagelight: ${ms(stagelight)}`,
    );
    goal("50 MB of log, our rate to the bare emulator's", emulatorAlone / stagelight, { least: 0.75 });
  },
  rendering() {
    const { stagelight, tuistory, passing, runnerAlone } = runProbe('rendering.spec.js', {
      cli: [STAGELIGHT, 'test', '--update-snapshots=missing'],
    });
    note(`to PNG: ${ms(stagelight)}, tuistory: ${ms(tuistory)}, a passing toHaveScreenshot: ${ms(passing)}`);
    note(`of the passing one, Playwright's empty expect takes ${ms(runnerAlone)}`);
    goal('screen to PNG, tuistory to Stagelight', tuistory / stagelight, { least: 8 });
    goal("tuistory's render to a passing toHaveScreenshot", tuistory / passing, { least: 50 });
  },
  steps() {
    for (const [name, [few, many]] of Object.entries(execute(root, probe('steps.js'), '40')))
      goal(`${name} after each of 400 steps (${ms(many)} of CPU), to 40 steps`, many / few, { most: 15 });
  },
  menus() {
    installPrograms({ fzf: 'fzf', dialog: 'dialog' });
    for (const [name, [keys, choose]] of Object.entries(execute(root, probe('menus.js'))))
      goal(`choose in ${name} (${ms(choose)}), to the same keys one by one (${ms(keys)})`, choose / keys, { most: 5 });
  },
  clock() {
    const { start, whole } = execute(root, probe('clock.js'));
    goal(`a ten-minute countdown (${ms(whole)}), to starting it (${ms(start)})`, whole / start, { most: 5 });
  },
  explore() {
    const { perSecond, cpu, bareCpu } = execute(root, probe('explore.js'), 'pace');
    goal(`${Math.round(perSecond)} actions a second, to 200`, perSecond / 200, { least: 1 });
    goal(`CPU for an action (${ms(cpu)}), to the driver alone (${ms(bareCpu)})`, cpu / bareCpu, { most: 2 });
  },
  'explore-depth'() {
    const limit = 30;
    const timeToFind = (kind, depth, seed) => {
      const args = ['depth', depth, seed, kind, limit, seed % 2 ? '' : 'stay'].map(String);
      return execute(root, probe('explore.js'), ...args).foundAfter ?? 1000 * limit;
    };
    for (const depth of [1, 2, 4, 6]) {
      const [guided, uniform] = ['guided', 'uniform'].map((kind) =>
        [1, 2, 3, 4].map((seed) => timeToFind(kind, depth, seed)),
      );
      const total = (times) => times.reduce((sum, time) => sum + time);
      note(`${depth} deep: ${guided.map(ms).join(', ')}; uniform, up to ${limit} s: ${uniform.map(ms).join(', ')}`);
      if (depth >= 4) goal(`${depth} deep, uniform input to exploration`, total(uniform) / total(guided), { least: 3 });
    }
  },
  'explore-memory'() {
    const { first, last, actions } = execute(root, '--expose-gc', probe('explore.js'), 'memory', '10');
    note(
      `${actions} actions; the most memory in the first two minutes: ${Math.round(first)} MB, in the last two: ${Math.round(last)} MB`,
    );
    goal('memory, the last two minutes of ten to the first two', last / first, { most: 1.2 });
  },
  history() {
    const small = searchHistory('progress', 100_000, 5);
    const large = searchHistory('progress', 1_000_000, 0);
    goal('100,000 redraws, search to bare parse', small.string / small.bare, { most: 8 });
    goal('1,000,000 redraws, memory to 300 MB', large.megabytes / 300, { most: 1 });
    goal('time per redraw, 1,000,000 to 100,000', large.first / 10 / small.first, { most: 1.5 });
  },
  dashboard() {
    const minute = searchHistory('dashboard', 3600, 3);
    const ten = searchHistory('dashboard', 36_000, 0);
    goal('a minute, search for a string to bare parse', minute.string / minute.bare, { most: 3 });
    goal('a minute, search for a RegExp to bare parse', minute.regExp / minute.bare, { most: 3 });
    goal("a minute, the history's memory to the size of the output", minute.megabytes / minute.output, { most: 1 });
    goal('time per redraw, ten minutes to one', ten.first / 10 / minute.first, { most: 1.5 });
    goal('memory per redraw, ten minutes to one', ten.megabytes / 10 / minute.megabytes, { most: 1.5 });
  },
  hint() {
    const { took, budget, hint, megabytes } = runProbe('hint.js', { cli: ['--expose-gc', 'hint.js'] });
    note(`after a minute of dashboard: ${ms(took)}, ${Math.round(megabytes)} MB, "${hint}"`);
    goal("a failure's hint, to its budget", took / budget, { most: 1.1 });
  },
  locators() {
    const { parse, ...times } = execute(root, probe('locators.js'));
    note(`a redraw of 200×60 parses in ${ms(parse)}`);
    for (const [name, time] of Object.entries(times))
      goal(`${name}, in ${ms(time)}, to that`, time / parse, { most: 5 });
  },
  line() {
    const { short, long } = runProbe('long-line.js');
    note(`counting the matches in a line of 0.5 MB: ${ms(short)}, of 2 MB: ${ms(long)}`);
    goal('time per byte, 2 MB to 0.5 MB', long / 4 / short, { most: 1.5 });
  },
  session() {
    const { bare, screen, expect, press } = runProbe('session.js', { cli: ['session.js', STAGELIGHT] });
    note(`node -e 0: ${ms(bare)}, screen: ${ms(screen)}, expect: ${ms(expect)}, press: ${ms(press)}`);
    goal("a session's command, to node -e 0", Math.max(screen, expect) / bare, { most: 2 });
    goal('the same for a key, with its wait for the screen to rest', press / bare, { most: 2 });
  },
  async report() {
    const { few, many, load, seek } = await (await import('./report-page.js')).measureReport();
    note(
      `20 tests open in ${ms(few)}, 2,000 in ${ms(many)}; 100,000 frames load in ${ms(load)}, and a seek takes ${ms(seek)}`,
    );
    goal('opening 2,000 tests, to 20', many / few, { most: 1.5 });
    goal('a seek, to one replay', seek / load, { most: 0.05 });
  },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = chosen.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) throw new Error(`There is no section "${unknown}". There are: ${Object.keys(SECTIONS).join(', ')}.`);
installAndBuild();
if (chosen.includes('report')) installChromium();
prepareBenchFolder();
for (const name of chosen) {
  console.log(`\n${name}`);
  await SECTIONS[name]();
}
