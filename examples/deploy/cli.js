// The program that the manual's examples test: two phases under a spinner on stderr, and a result on stdout.
import { setTimeout as work } from 'node:timers/promises';

const GLYPHS = '⠋⠙⠹⠸';
const draw = (text) => process.stderr.isTTY && process.stderr.write(text);
const clear = () => draw('\r\x1b[K\x1b[?25h');

process.on('SIGINT', () => {
  clear();
  console.error('Cancelled');
  process.exit(130);
});

const started = Date.now();
for (const [phase, turns] of [
  ['Building', 10],
  ['Uploading', 20],
]) {
  for (let turn = 0; turn < turns; turn++) {
    draw(`\x1b[?25l\r\x1b[36m${GLYPHS[turn % GLYPHS.length]}\x1b[0m ${phase}\x1b[K`);
    await work(80);
  }
}
clear();
console.log(`Deployed in ${Date.now() - started}ms`);
