import { briefly, expect, failure, test } from '../../support/index.ts';

const START = Date.parse('2030-01-31T09:00:00Z');
const PRELUDE = `const { log } = console; const promises = require('timers/promises');`;
const node = (terminal, script, options = {}) => terminal.spawn('node', ['-e', PRELUDE + script], options);
const lines = (terminal) => terminal.screen().text().split('\n').filter(Boolean);

// Each script prints the same under the real clock, a flowing one and one that is run by hand.
for (const [name, script, printed, exitCode = 0] of [
  [
    'timers, promises and immediates keep their order',
    `setTimeout(() => log('c'), 400);
    setTimeout(() => { log('a'); Promise.resolve().then(() => log('b')); }, 5);`,
    'a b c',
  ],
  [
    'an interval can clear itself',
    'let n = 0; setInterval(function () { log(++n); if (n === 3) clearInterval(this); }, 5)',
    '1 2 3',
  ],
  ['a timer gets its arguments', `setTimeout(log, 5, 'a', 'b')`, 'a b'],
  ['a timer is cleared by its number', `clearTimeout(+setTimeout(log, 5, 'no')); log('ok')`, 'ok'],
  [
    'a timer is refreshed after it has fired',
    'let n = 0; const t = setTimeout(() => { log(++n); if (n < 2) t.refresh(); }, 5)',
    '1 2',
  ],
  ['a cleared timer stays cleared', `const t = setTimeout(log, 5, 'no'); t.close(); t.refresh(); log('ok')`, 'ok'],
  [
    'a timer with no reference does not keep the program',
    `setInterval(log, 1500, 'no').unref(); setTimeout(log, 5, 'ok')`,
    'ok',
  ],
  ['a timer can get its reference back', `setTimeout(log, 5, 'ok').unref().ref()`, 'ok'],
  [
    'an error in a timer ends the program',
    `process.on('exit', () => log('\\x1bc' + 'ok')); setTimeout(() => { throw 1; }, 5); process.on('uncaughtException', () => process.exit(7))`,
    'ok',
    7,
  ],
  [
    'timers go on after an error that is handled',
    `process.on('uncaughtException', (e) => log(e)); setTimeout(() => { throw 'a'; }, 5); setTimeout(log, 50, 'b')`,
    'a b',
  ],
  [
    'the promise forms resolve',
    `promises.setTimeout(5, 'a').then(log).then(() => promises.scheduler.wait(5)).then(() => util.promisify(setTimeout)(5, 'b')).then(log)`,
    'a b',
  ],
  [
    'a promised interval ends with its loop',
    `(async () => { let n = 0; for await (const x of promises.setInterval(5, 'a')) { log(x); if (++n === 2) break; } })()`,
    'a a',
  ],
  [
    'a promise with no reference does not keep the program',
    `promises.setTimeout(1500, 'no', { ref: false }).then(log); log('ok')`,
    'ok',
  ],
  [
    'a signal that times out aborts a wait',
    `promises.setTimeout(60000, 1, { signal: AbortSignal.timeout(5) }).catch((e) => log(e.code, e.cause.name))`,
    'ABORT_ERR TimeoutError',
  ],
  [
    'a timer keeps its async context',
    `const store = new async_hooks.AsyncLocalStorage(); store.run('ok', () => setTimeout(() => log(store.getStore()), 5))`,
    'ok',
  ],
  ['a bad callback is refused', `try { setTimeout('x'); } catch (e) { log(e.code); }`, 'ERR_INVALID_ARG_TYPE'],
  [
    'dates can be subclassed',
    `class Day extends Date {} log([new Day().constructor === Day, new Day() instanceof Date, new Date().constructor === Date, fs.statSync('.').mtime instanceof Date, +new Date(5)].join())`,
    'true,true,true,true,5',
  ],
  ['imports get the same timers', `import('node:timers/promises').then((m) => m.setTimeout(5, 'ok')).then(log)`, 'ok'],
]) {
  test(`under any clock, ${name}`, async ({ openTerminal }) => {
    for (const clock of ['real', 'flowing', 'paused']) {
      const terminal = await openTerminal();
      if (clock === 'flowing') await terminal.clock.install();
      if (clock === 'paused') await terminal.clock.pauseAt(START);
      await node(terminal, script);
      if (clock === 'paused') await terminal.clock.runFor(10_000);
      await expect(terminal, clock).toHaveExited({ exitCode });
      expect(lines(terminal).join(' '), clock).toBe(printed);
    }
  });
}

test('every way to read the time follows the clock', async ({ terminal }) => {
  await terminal.clock.pauseAt(START);
  await node(
    terminal,
    `const began = process.hrtime(); performance.mark('a');
    setTimeout(() => log([
      Date.now(), +new Date(), Date.parse(Date()), performance.timeOrigin + performance.now(),
      new Intl.DateTimeFormat('en', { timeZone: 'UTC', dateStyle: 'short' }).format(),
      perf_hooks.performance.now(), performance.measure('m', 'a').duration, process.uptime(), process.hrtime(began), process.hrtime.bigint(),
    ].join('\\n')), 61000)`,
  );
  await terminal.clock.runFor('02:00');
  const date = String(START + 61_000);
  expect(lines(terminal)).toEqual([date, date, date, date, '1/31/30', '61000', '61000', '61', '61,0', '61000000000']);
});

const TICKER = `setInterval(() => log('at', (Date.now() - ${START}) / 1000), 60000); log('ready')`;

test('runFor fires each timer at its own time, and a jump fires each once', async ({ terminal }) => {
  await terminal.clock.pauseAt(START);
  await node(terminal, TICKER);
  await terminal.clock.runFor(59_999);
  expect(lines(terminal)).toEqual(['ready']);
  await terminal.clock.runFor(60_001);
  await terminal.clock.fastForward('10:00');
  await terminal.clock.pauseAt(START + 3_600_000);
  await terminal.clock.setSystemTime(START);
  await terminal.clock.runFor('01:00');
  await terminal.clock.setFixedTime(START + 5000);
  await terminal.clock.runFor('02:00');
  expect(lines(terminal)).toEqual(['ready', 'at 60', 'at 120', 'at 720', 'at 3600', 'at 60', 'at 5', 'at 5']);
});

test('the time flows after install and after resume, and not in between', async ({ terminal }) => {
  await terminal.clock.install({ time: START });
  await node(
    terminal,
    `let n = 0; setInterval(() => process.stdout.write('\\r' + new Date().toJSON() + ' ' + ++n), 5)`,
  );
  await expect(terminal).toContainText(/2030-01-31T09:0\S+ \d\d/);
  await terminal.clock.runFor(100);
  await terminal.clock.pauseAt('2030-02-01T00:00:00Z');
  await expect(terminal).toContainText('2030-02-01T00:00:00.000Z');
  await expect(terminal).not.toContainText(/T00:00:00\.(?!000)/);
  await terminal.waitForStable();
  await terminal.clock.resume();
  await expect(terminal).toContainText(/2030-02-01T00:0\d:\d\d\.(?!000)/);
  expect(await failure(terminal.clock.pauseAt(START))).toContain('the clock is already at 2030-02-01');
});

test('timers run under a fixed date', async ({ terminal }) => {
  await terminal.clock.setFixedTime(START);
  await node(terminal, 'setTimeout(() => log(new Date().toJSON()), 30)');
  await expect(terminal).toHaveText('2030-01-31T09:00:00.000Z');
});

test('runFor waits for the work that a timer begins, and for a timer that a key sets', async ({ terminal }) => {
  await terminal.clock.pauseAt(START);
  await node(
    terminal,
    `process.stdin.once('data', async () => {
      for (const word of ['one', 'two']) {
        await promises.setTimeout(100);
        await fs.promises.readdir('.').then(() => fs.promises.stat('.'));
        await promises.setImmediate();
        log(word + child_process.execSync('echo !').toString().trim(), String(performance.now()));
      }
    }); process.stdin.setRawMode(true); log('ready')`,
  );
  await expect(terminal).toHaveText('ready');
  await terminal.press('x');
  await terminal.clock.runFor(200);
  expect(lines(terminal)).toEqual(['ready', 'one! 100', 'two! 200']);
});

test('Escape reaches a program while the clock is paused', async ({ terminal }) => {
  await terminal.clock.pauseAt(START);
  await node(
    terminal,
    `readline.emitKeypressEvents(process.stdin); process.stdin.setRawMode(true).on('keypress', (_, key) => log(key.name)); log('ready')`,
  );
  await expect(terminal).toHaveText('ready');
  await terminal.press('Escape');
  await expect(terminal).toContainText('escape');
});

for (const [name, command, ...args] of [
  ['a child', 'node', '-e', `child_process.spawn('node', ['ticker.js'], { stdio: 'inherit' })`],
  [
    'a child that its parent waits for',
    'node',
    '-e',
    `child_process.spawnSync('node', ['ticker.js'], { stdio: 'inherit' })`,
  ],
  [
    'a child whose output is passed on',
    'node',
    '-e',
    `child_process.spawn('node', ['ticker.js']).stdout.pipe(process.stdout)`,
  ],
  [
    'a worker',
    'node',
    '-e',
    `new worker_threads.Worker("fs.writeSync(1, 'ready\\\\n'); setInterval(() => fs.writeSync(1, 'at ' + (Date.now() - ${START}) / 1000 + '\\\\n'), 60000)".replaceAll('fs', 'require("fs")'), { eval: true })`,
  ],
  ['Node under a shell', 'sh', '-c', 'node ticker.js; true'],
  ['Node in a pipeline', 'sh', '-c', 'node ticker.js | cat'],
  ['an npm script', 'npm', 'start', '--silent'],
]) {
  test(`the clock reaches ${name} @linux`, async ({ terminal, workspace }) => {
    await workspace.write({
      'ticker.js': PRELUDE + TICKER.replace("log('at',", "log('at ' +"),
      'package.json': '{ "scripts": { "start": "node ticker.js" } }',
    });
    await terminal.clock.pauseAt(START);
    await terminal.spawn(command, args, { cwd: workspace.dir });
    await expect(terminal).toContainText('ready');
    await terminal.clock.runFor('02:00');
    expect(lines(terminal)).toEqual(['ready', 'at 60', 'at 120']);
  });
}

const SHOW = 'console.log(new Date().toJSON())';
for (const [name, command, ...args] of [
  ['a script that sets NODE_OPTIONS', 'sh', '-c', `NODE_OPTIONS=--no-warnings node -e '${SHOW}'`],
  [
    'such a script under Node',
    'sh',
    '-c',
    `node -e 'child_process.execSync(process.argv[1], { stdio: "inherit" })' "$0"`,
    `NODE_OPTIONS= node -e '${SHOW}'`,
  ],
  [
    'a child',
    'node',
    '-e',
    `util.promisify(child_process.execFile)(process.execPath, ['-e', '${SHOW}'], { env: {} }).then(({ stdout }) => console.log(stdout))`,
  ],
  [
    'a synchronous child',
    'node',
    '-e',
    `child_process.spawnSync(process.execPath, ['-e', '${SHOW}'], { env: {}, stdio: 'inherit' })`,
  ],
  ['a worker', 'node', '-e', `new worker_threads.Worker('${SHOW}', { eval: true, env: {} })`],
]) {
  test(`an environment of its own does not lose the clock for ${name}`, async ({ terminal }) => {
    await terminal.clock.setFixedTime(START);
    await terminal.spawn(command, args);
    await expect(terminal).toHaveText('2030-01-31T09:00:00.000Z');
  });
}

test('a later program, and one that a shell starts, begin at the time that the clock has reached', async ({
  terminal,
}) => {
  await terminal.clock.pauseAt(START);
  await node(terminal, 'log(1)');
  await expect(terminal).toHaveExited();
  await terminal.clock.runFor('01:00');
  await terminal.shell();
  await terminal.clock.runFor('01:00');
  expect((await terminal.exec(`node -p 'new Date().toJSON()'`)).output).toBe('2030-01-31T09:02:00.000Z');
});

test("the test's own waits stay on real time, and the program keeps its NODE_OPTIONS", async ({ terminal }) => {
  await terminal.clock.pauseAt(START);
  await node(terminal, `setTimeout(log, 1, 'late'); log(process.title)`, { env: { NODE_OPTIONS: '--title=own' } });
  await expect(terminal).toHaveText('own');
  expect(await failure(expect(terminal).toContainText('late', briefly))).toContain('Timeout:  50 ms');
});

test('a suspended job catches up when it is continued @linux', async ({ terminal }) => {
  await terminal.clock.pauseAt(START);
  await terminal.shell();
  await terminal.submit(
    `node -e 'setTimeout(() => console.log("RUNG".toLowerCase()), 60000); console.log("SET".toLowerCase())'`,
  );
  await expect(terminal).toContainText(/^set$/);
  await terminal.press('Control+Z');
  await expect(terminal).toContainText('Stopped');
  await terminal.clock.runFor('01:00');
  expect((await terminal.exec('fg >/dev/null')).output).toBe('rung');
});

test('a clock that comes after the program is an error', async ({ terminal }) => {
  await node(terminal, 'setInterval(() => {}, 1000)');
  expect(await failure(terminal.clock.runFor(1))).toContain('Call clock.install() before spawn');
});

test('a program that cannot answer is named', async ({ openTerminal }) => {
  const terminal = await openTerminal({ timeout: 300 });
  await terminal.clock.pauseAt(START);
  await node(terminal, `log('ready'); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)`);
  await expect(terminal).toHaveText('ready');
  expect(await failure(terminal.clock.runFor(1))).toMatch(
    /did not follow the clock within 300 ms. Its event loop is blocked/s,
  );
});

test('bad arguments are refused', async ({ terminal }) => {
  expect(await failure(terminal.clock.install({ now: 1 }))).toContain('has no option "now"');
  expect(await failure(terminal.clock.install({ time: 'soon' }))).toContain('The time is "soon"');
  expect(await failure(terminal.clock.install(new Date()))).toContain('takes an object');
  expect(await failure(terminal.clock.runFor('10m'))).toContain("like '08', '01:00'");
});
