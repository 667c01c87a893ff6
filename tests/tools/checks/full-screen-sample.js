// A full-screen list with a title bar and a status bar. BUG names the one thing that it does wrong, or differently.
const { stdin, stdout, env } = process;
const has = (bug) => env.BUG === bug;
const [ENTER, LEAVE] = has('main screen') ? ['\x1b[H\x1b[2J', '\n'] : ['\x1b[?1049h', '\x1b[?1049l'];
const first = { cols: stdout.columns, rows: stdout.rows };
let [picked, tick, drawings] = [0, 0, 0];

function draw() {
  const cols = has('old width') ? Math.min(first.cols, stdout.columns) : stdout.columns || 80;
  const rows = has('old height') ? Math.min(first.rows, stdout.rows) : stdout.rows || 24;
  if (has('crashes when low')) Array(rows - 10);
  if (has('spins when low')) while (rows < 3);
  if (has('refuses when low') && rows < 10 && drawings === 0) end(1, 'The window is too small.');
  if (has('gives up when low') && rows < 10) end(1, 'The window is too small.');
  const put = (row, text) => `\x1b[${row};1H${text.slice(0, cols - 1)}`;
  const items = ['apple', 'pear', 'plum'].map((name, index) => {
    const count = has('lively') ? ` ${'abcdefg'[(process.pid + tick + index) % 7]}${process.pid}x${tick}` : '';
    return put(index + 3, `${index === picked % 3 ? '>' : ' '} ${name}${count}`);
  });
  const title = put(1, `Fruit${has('random word') ? ` r${process.pid}` : ''} `.padEnd(cols, '='));
  const greeting = has('greeting') && drawings === 0 ? put(rows, 'Welcome') : '';
  const status = put(rows - 1, `${'Status'.padEnd(cols - 9)}q quits`);
  stdout.write(`${has('no clearing') ? '' : '\x1b[2J'}${title}${items.join('')}${status}${greeting}\x1b[H`);
  drawings++;
}

function end(exitCode, message = '') {
  stdout.write(LEAVE + message);
  process.exit(exitCode);
}

function suspend() {
  stdout.write(LEAVE);
  stdin.setRawMode(false);
  process.kill(process.pid, 'SIGSTOP');
  stdin.setRawMode(true);
  if (!has('stays on the main screen')) stdout.write(ENTER);
  if (!has('blank after fg')) draw();
}

stdin.setRawMode(true).setEncoding('utf8');
stdin.on('data', (text) => {
  const keys = text.match(/\x1b\[.|./gs);
  for (const key of has('last key only') ? keys.slice(-1) : keys) {
    if (key === 'q') end(0);
    if (key === '\x1a') return suspend();
    if (key === '\x1b[B') picked++;
  }
  draw();
});
if (has('blank after resize')) stdout.on('resize', () => stdout.write('\x1b[2J'));
else if (!has('ignores resize')) stdout.on('resize', draw);
if (has('lively')) setInterval(() => draw(tick++), 150);
if (has('polls'))
  (function poll() {
    setImmediate(poll);
  })();
stdout.write(ENTER);
draw();
