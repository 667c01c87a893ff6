// The sections of the soak. Each throws at the first thing that goes wrong. tests/e2e/soak.spec.ts runs a few rounds of
// those that do not repeat other specs.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createTerminal, run } from 'stagelight/driver';
import { Emulator } from '#emulator';
import { decodePng } from '#renderer';
import { generateMenu } from '../../tests/support/generated-menu.js';
import { isAlive } from '../../tests/support/is-alive.js';
import { cli, scratchProject } from '../../tests/support/scratch-project.js';
import { root } from '../paths.js';
import { FUZZERS } from './fuzzers.js';

const numbered = (prefix, count) => Array.from({ length: count }, (_, n) => `${prefix}${n + 1}`).join('\n');
const wholeText = (terminal) => terminal.screen({ scrollback: true }).text({ scrollback: true });

async function spawns(count) {
  const expected = numbered('', 1500);
  let descriptors;
  for (let round = 0; round < count; round++) {
    const terminal = createTerminal();
    // Every tenth program leaves a process behind, which `close` must end.
    await (round % 10
      ? terminal.spawn('seq', ['1500'])
      : terminal.spawn('sh', ['-c', 'trap "" HUP; sleep 99 & echo $! >&2; seq 1500'], { stderr: 'pipe' }));
    assert.deepEqual(await terminal.waitForExit(), { exitCode: 0, signal: null });
    assert.equal(wholeText(terminal), expected);
    const pids = [terminal.pid, ...(round % 10 ? [] : [Number(terminal.stderr.text())])];
    await terminal.close();
    assert.deepEqual(pids.filter(isAlive), []);
    descriptors ??= readdirSync('/dev/fd').length;
  }
  assert(readdirSync('/dev/fd').length <= descriptors, 'descriptors leaked');
}

async function crosstalk(rounds) {
  const converse = async (_, id) => {
    const terminal = createTerminal({ timeout: 120_000 });
    await terminal.spawn('sh', ['-c', 'stty -echo; echo ready; cat']);
    await terminal.getByText('ready').waitFor();
    const lines = numbered(`terminal ${id} line `, 40);
    for (const line of lines.split('\n')) await terminal.submit(line);
    await terminal.press('Control+D');
    await terminal.waitForExit();
    assert.equal(wholeText(terminal), `ready\n${lines}`);
    await terminal.close();
  };
  for (let round = 0; round < rounds; round++) await Promise.all(Array.from({ length: 50 }, converse));
}

async function runOwnTests(filters, env) {
  const args = [cli, 'test', '--config', 'tests', ...filters, '--reporter', 'dot', '--timeout', '0'];
  const { exitCode, stdout } = await run(process.execPath, args, { cwd: root, timeout: 0, env });
  assert.equal(exitCode, 0, stdout);
}

/** Picks in generated menus that run in a real pty, and prints how many were refused. */
async function menusInPty(count) {
  let refused = 0;
  for (let seed = 0; seed < count; seed++) {
    const { label, wanted } = generateMenu(seed);
    const terminal = createTerminal({ rows: 60, timeout: 30_000 });
    await terminal.spawn(process.execPath, [join(root, 'tests/fixtures/programs/generated-menu.mjs'), String(seed)]);
    try {
      await terminal.choose(label);
      await terminal.waitForExit();
      assert.equal(terminal.screen().text().trim(), `picked ${JSON.stringify(wanted)}`, `Seed ${seed}`);
    } catch (error) {
      if (!error.message.startsWith('Did not choose')) throw error;
      refused++;
    }
    await terminal.close();
  }
  console.log(`${refused} of ${count} were refused.`);
  assert(refused <= 0.02 * count);
}

async function repeatExamples(count, ...filter) {
  const args = [cli, 'test', ...filter, '--repeat-each', String(count), '--reporter', 'dot', '--workers', '100%'];
  const { exitCode, stdout } = await run(process.execPath, args, { cwd: root, timeout: 0 });
  assert.equal(exitCode, 0, stdout);
}

const UPDATING = `import { writeFileSync } from 'node:fs';
import { expect, test } from 'stagelight';
test('updates without end', async ({ terminal }) => {
  await terminal.spawn('bash', ['-c', 'trap "" HUP INT; setsid sleep 99 & echo $$ $!; wait']);
  const pids = await terminal.getByText(/\\d+ \\d+/).textContent();
  for (let n = 0; ; n++) {
    await expect(terminal).toHaveScreenshot(n + '.png', { settle: 0 });
    await expect(terminal).toMatchTextSnapshot(n + '.txt', { settle: 0 });
    if (n === 0) writeFileSync('pids', process.pid + ' ' + pids + '\\n');
  }
});`;

async function until(condition, what) {
  for (const deadline = Date.now() + 60_000; !condition(); await delay(5)) assert(Date.now() < deadline, what);
}

async function kills(count) {
  const folder = scratchProject();
  const pidFile = join(folder, 'pids');
  const baselines = join(folder, 'snapshots/a.spec.ts');
  writeFileSync(join(folder, 'a.spec.ts'), UPDATING);
  for (let round = 0; round < count; round++) {
    for (const stale of [pidFile, baselines]) rmSync(stale, { recursive: true, force: true });
    const runner = createTerminal({ cwd: folder, env: { TMPDIR: folder }, timeout: 120_000 });
    await runner.spawn(process.execPath, [cli, 'test', '--update'], { stdin: { text: '' } });
    await until(() => existsSync(pidFile) && readFileSync(pidFile, 'utf8').endsWith('\n'), 'the test never started');
    const [worker, ...programs] = readFileSync(pidFile, 'utf8').match(/\d+/g).map(Number);
    // The delay varies, so that each round interrupts the update at a different point.
    await delay((round * 37) % 200);
    if (round % 2) process.kill(worker, 'SIGKILL');
    else await runner.press('Control+C');
    await runner.waitForExit();
    await until(() => !programs.some(isAlive), 'a process survived');
    for (const file of readdirSync(baselines)) {
      const content = readFileSync(join(baselines, file));
      if (file.endsWith('.png')) decodePng(content);
      else assert.equal(`${file}: ${content}`, `${Number.parseInt(file, 10)}.txt: ${programs.join(' ')}\n`);
    }
    await runner.close();
  }
}

function fuzz(seeds) {
  for (const [name, fuzzer] of Object.entries(FUZZERS)) {
    for (let seed = 1; seed <= seeds; seed++) {
      try {
        fuzzer(seed);
      } catch (cause) {
        throw new Error(`Seed ${seed} broke ${name}.`, { cause });
      }
    }
  }
}

/**
 * Returns the bytes still reachable after a garbage collection. The process's size would also count garbage, and a busy
 * machine leaves much more of that.
 */
function liveBytes() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

function endless(megabytes) {
  const floods = [
    ['\x1b]2;', 'x'],
    ['\x1bP$q', 'x'],
    ['\x1b[', '1;'],
    ['e', '\u0301'],
  ];
  for (const [start, filler] of floods) {
    const emulator = new Emulator({ cols: 80, rows: 24, scrollback: 100 });
    const before = liveBytes();
    emulator.write(start);
    for (let n = 1; n <= megabytes; n++) {
      emulator.write(filler.repeat(1e6 / filler.length));
      if (n % 5 === 0) assert(liveBytes() - before < 60e6, `memory grew without bound after ${JSON.stringify(start)}`);
    }
    emulator.write('\x18\r\nalive');
    assert.match(emulator.screen().text(), /alive$/);
  }
}

export const SECTIONS = {
  spawns: { rounds: 10_000, run: spawns, what: 'spawns with no lost byte, leaked descriptor or surviving process' },
  crosstalk: { rounds: 10, run: crosstalk, what: 'rounds of 50 terminals at once with no crosstalk' },
  kills: {
    rounds: 20,
    run: kills,
    what: 'runs ended by Ctrl-C or SIGKILL in mid-update, with nothing left or half-written',
  },
  fuzz: { rounds: 3000, run: fuzz, what: 'seeds of random input into each reader' },
  endless: { rounds: 100, run: endless, what: 'MB of each sequence that never ends' },
  assistant: {
    rounds: 50,
    run: (count) => repeatExamples(count, 'assistant'),
    what: "runs of the assistant's tests with no flake",
  },
  menus: {
    rounds: 50,
    run: (count) => repeatExamples(count, 'menus', 'lazygit', '--grep', 'chooses|80×30 in the dark'),
    what: 'rounds of choose on real menus with no wrong pick',
  },
  films: {
    rounds: 100,
    run: (count) => repeatExamples(count, 'clock/'),
    what: 'runs of the films of ora, Ink and listr2 under a clock, each equal to its baseline',
  },
  generated: {
    rounds: 50,
    run: (count) => runOwnTests(['generated-', 'repeat-key'], { STAGELIGHT_RUNS: String(count) }),
    what: 'times the usual number of generated menus, tables and boxes, with no wrong answer',
  },
  'pty-menus': { rounds: 2000, run: menusInPty, what: 'generated menus in a pty with no wrong pick' },
  recorded: {
    rounds: 20,
    run: (count) => runOwnTests(['cli/record', 'sessions/real-programs'], { STAGELIGHT_REPEATS: String(count) }),
    what: 'runs of each recorded spec with no flake',
  },
  examples: { rounds: 100, run: repeatExamples, what: 'runs of all examples with no flake' },
};
