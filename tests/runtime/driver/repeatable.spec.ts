import { resolveRepeatable } from '../../../dist/driver/launch/repeatable.js';
import { expect, printedBy, test } from '../../support/index.ts';

async function outputOf(terminal, command, ...args) {
  await terminal.spawn(command, args);
  await expect(terminal).toHaveExited({ exitCode: 0 });
  return terminal.screen().text();
}

const NODE = `console.log(Math.random(), '\\n', require('crypto').randomUUID(), '\\n', globalThis.crypto.randomUUID());
  import('node:crypto').then(({ randomUUID }) => console.log(randomUUID()))`;
const PYTHON = `import random
print(random.random()); print(random.Random().random()); random.seed(); print(random.random()); print(*set("abcdefghijkl"))`;

for (const command of [
  ['node', '-e', NODE],
  ['node', '-e', `child_process.spawnSync('node', ['-e', process.argv[1]], { stdio: 'inherit' })`, NODE],
  ['python3', '-c', PYTHON],
  [
    'python3',
    '-c',
    'import os, random\nfor _ in range(4):\n  if os.fork(): os.wait()\n  else: print(random.random(), flush=True); os._exit(0)',
  ],
  ['sh', '-c', 'PYTHONPATH=src python3 -c "$0"', PYTHON],
]) {
  test(`a seed repeats each random value of ${command[0]} ${command[2].slice(0, 13).trim()}`, async ({
    openTerminal,
  }) => {
    const [first, again, other] = await Promise.all(
      [0, 0, 1].map(async (seed) => (await outputOf(await openTerminal({ seed }), ...command)).split('\n')),
    );
    expect(again).toEqual(first);
    expect(new Set([...first, ...other]).size).toBe(8);
  });
}

test('seeded values have the right form and spread, and secrets stay random', async ({ openTerminal }) => {
  const script = `const buckets = Array(10).fill(0);
    for (let n = 0; n < 1e5; n++) buckets[Math.floor(Math.random() * 10)]++;
    console.log(buckets.length === 10 && buckets.every((count) => Math.abs(count - 1e4) < 400), crypto.randomUUID());
    console.log(require('crypto').randomBytes(16).toString('hex'))`;
  const run = async () => outputOf(await openTerminal({ seed: 7 }), 'node', '-e', script);
  const [first, second] = [await run(), await run()];
  expect(first).toMatch(/^true [\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}\n/);
  expect(second).not.toBe(first);
});

test.describe(() => {
  test.use({ terminalOptions: { timezoneId: 'Asia/Tokyo', locale: 'de', seed: 3 } });
  const script = 'console.log(new Date(0).toLocaleString(), 1234.5.toLocaleString(), Math.random())';

  test('a zone and a locale reach a terminal and a direct run alike', async ({ terminal, run }) => {
    const shown = await outputOf(terminal, 'node', '-e', script);
    expect(shown).toContain('1.1.1970, 09:00:00 1.234,5');
    expect((await run('node', ['-e', script], { env: { FORCE_COLOR: '0' } })).stdout.trim()).toBe(shown);
  });
});

test('a zone reaches a C program, and env overrides it', async ({ openTerminal }) => {
  const zoneWith = async (env) => outputOf(await openTerminal({ timezoneId: 'asia/tokyo', env }), 'date', '+%z');
  expect([await zoneWith({}), await zoneWith({ TZ: 'UTC' })]).toEqual(['+0900', '+0000']);
});

test('a locale that the machine lacks is a warning for a program that needs it', async ({ openTerminal }) => {
  const warningsOf = (...command) =>
    printedBy(async () => outputOf(await openTerminal({ locale: 'de-JP' }), ...command));
  expect(await warningsOf('date')).toContain('The locale de_JP.UTF-8 is not installed');
  expect(await warningsOf('node', '-e', '')).toBe('');
});

test('bad values are refused', () => {
  for (const options of [
    { seed: -1 },
    { seed: 0.5 },
    { seed: '1' },
    { timezoneId: 'Mars/Base' },
    { timezoneId: '+01:00' },
    { locale: 'de_DE.UTF-8' },
    { locale: 'xx' },
  ])
    expect(() => resolveRepeatable(options)).toThrow(`${Object.keys(options)} is`);
});
