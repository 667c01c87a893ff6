// Usage: npm run soak [-- section[=rounds] ...]
// Runs each section while every core is kept busy.
import { spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { EXAMPLE_PROGRAMS, installAndBuild, installPrograms, installRecentPrograms } from '../setup.js';

installAndBuild();
installPrograms(EXAMPLE_PROGRAMS);
installRecentPrograms();
const { SECTIONS } = await import('./sections.js');

const chosen = (process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS)).map((arg) => arg.split('='));
const [unknown] = chosen.find(([name]) => !Object.hasOwn(SECTIONS, name)) ?? [];
if (unknown) throw new Error(`There is no section "${unknown}". There are: ${Object.keys(SECTIONS).join(', ')}.`);

const [, badCount] = chosen.find(([, given = '1']) => !/^[1-9]\d*$/.test(given)) ?? [];
if (badCount !== undefined) throw new Error(`"${badCount}" is not a number of rounds. Write one as in spawns=500.`);

// A script that keeps one core busy, and exits by itself once this process has gone.
const BURN = 'const parent = process.ppid; while (process.ppid === parent) for (let n = 0; n < 1e7; n++);';
for (let core = 0; core < availableParallelism(); core++)
  spawn(process.execPath, ['-e', BURN], { stdio: 'ignore' }).unref();

for (const [name, given] of chosen) {
  const { what, rounds, run } = SECTIONS[name];
  const count = Number(given ?? rounds);
  const start = performance.now();
  await run(count);
  console.log(`${name}: ${count} ${what}, in ${Math.round((performance.now() - start) / 1000)} s`);
}
