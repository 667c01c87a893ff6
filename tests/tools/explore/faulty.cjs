// A menu with an "open" page. BUG names what goes wrong when x is pressed there, and OUTSIDE is a file of the test's.
const fs = require('node:fs');
const { stdin, stdout, env } = process;
let page = 'Menu: o open';
let isDeaf = false;

const draw = () => stdout.write(`\x1b[H\x1b[2J┌${'─'.repeat(20)}┐\n│${page.padEnd(20)}│\n└${'─'.repeat(20)}┘`);
const show = (text) => {
  page = text;
  draw();
};

function crash() {
  throw new RangeError('No such entry');
}

const BUGS = {
  crash,
  'late crash': () => setTimeout(crash, 700),
  // Each run has other ids, whatever the seed.
  'rare crash': () => (require('node:crypto').randomInt(2) === 0 ? crash() : process.exit()),
  'crash once'() {
    if (fs.existsSync(env.OUTSIDE)) return;
    fs.writeFileSync(env.OUTSIDE, '');
    crash();
  },
  'quiet crash'() {
    console.log(new TypeError('Caught'));
    process.exit(0);
  },
  signal: () => process.kill(process.pid, 'SIGSEGV'),
  'busy loop'() {
    for (;;);
  },
  blocked: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
  deaf() {
    isDeaf = true;
  },
  leak() {
    stdout.write('\x1b[?25l');
    process.exit();
  },
  junk: () => show(`Size: ${env.MISSING}`),
  border: () => show('日本語'),
  forbidden: () => show('Forbidden'),
  'writes outside': () => fs.writeFileSync(env.OUTSIDE, 'Overwritten'),
  'removes its file': () => fs.rmSync('data.txt', { force: true }),
  'error code': () => process.exit(3),
};

if (env.BUG === 'removes its file') fs.readFileSync('data.txt');
stdin.setRawMode(true).setEncoding('utf8');
stdin.on('data', (key) => {
  if (isDeaf) return;
  if (key === '\x03') process.exit(130);
  if (key === 'x' && page === 'Entry: x remove') BUGS[env.BUG]?.();
  else if (key === 'o' && env.LOADS) {
    show('Loading…');
    setTimeout(() => show('Entry: x remove'), 150);
  } else if (key === 'o') show('Entry: x remove');
  else if (key === '\x1b') show('Menu: o open');
});
draw();
