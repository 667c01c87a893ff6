// A small command that keeps every convention of `stagelight check`. Set BUG to the name of a check to break that one.
import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { setTimeout as work } from 'node:timers/promises';

const { stdout, env } = process;
const has = (bug) => env.BUG === bug;
const isFancy = (stdout.isTTY || has('pipe')) && (env.TERM !== 'dumb' || has('dumb'));
const hasColor = isFancy && (!env.NO_COLOR || has('no-color'));
const paint = (code, text) => (hasColor ? `\x1b[${code}m${text}\x1b[39m` : text);
const control = (sequence) => isFancy && stdout.write(sequence);
const hide = () => control('\x1b[?25l');
const show = () => control('\r\x1b[K\x1b[?25h');
const forever = () => work(2 ** 30);

for (const [signal, bug] of Object.entries({ SIGINT: 'interrupt', SIGTERM: 'terminate' })) {
  process.on(signal, () => {
    if (!has(bug)) show();
    process.exit(128 + constants.signals[signal]);
  });
}
if (!has('suspend')) {
  process.on('SIGTSTP', () => {
    show();
    process.kill(process.pid, 'SIGSTOP');
    hide();
  });
}
if (!has('closed-pipe')) stdout.on('error', () => has('hang-up') || process.exit(141));
if (has('hang-up')) process.on('SIGHUP', forever);
if (has('no-input') && !process.stdin.isTTY) await forever();

const firstWidth = stdout.columns;
function fit(text) {
  if (has('narrow') && firstWidth < 50) return text;
  return text.slice(0, (has('resize') ? firstWidth : stdout.columns) - 3);
}

stdout.write('Publishing 2 packages\n');
hide();
for (const name of ['core', 'cli']) {
  for (const glyph of '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏') {
    if (has('flicker') && name === 'core') control('\r\x1b[A\x1b[2KPublishing 2 packages\n');
    control(`\r${paint(36, glyph)} ${fit(`Uploading ${name} to the registry, with its types and its maps`)}\x1b[K`);
    await work(70);
  }
  control('\r\x1b[K');
  stdout.write(`${paint(32, '✔')} ${paint(has('legible') ? 97 : 39, `Published ${name}`)}\n`);
}
show();
if (has('restores')) spawn('sleep', ['30'], { detached: true, stdio: 'ignore' }).unref();
