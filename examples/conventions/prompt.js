// A small prompt that keeps the conventions of interactive programs. Set BUG to the name of a check to break that one.
const { stdin, stdout, env } = process;
const has = (bug) => env.BUG === bug;
const CHANNELS = ['latest', 'next', 'beta', 'canary'];
const [PASTE_START, PASTE_END] = ['\x1b[200~', '\x1b[201~'];
const ANSWER = /^\x1b\[\?[\d;]*c$/;
/** Matches one escape sequence or one character. */
const KEY = /\x1b\[[\d;?]*[a-zA-Z~]|./gsu;

if (!stdin.isTTY || !stdout.isTTY || env.TERM === 'dumb') {
  console.error('This prompt needs a terminal.');
  process.exit(2);
}

let channel = 0;
let note = '';
let isPasting = false;
let takesAnswers = true;

function draw() {
  const width = stdout.columns || 80;
  const line = `Note for ${CHANNELS[channel % CHANNELS.length]}: ${note}`;
  if (has('tiny')) stdout.write(`\r${' '.repeat(width - line.length - 1)}`);
  if (has('portable')) stdout.write(`\r👩‍💻 ${line.padEnd(width - 6)}<<<`);
  else stdout.write(`\r${line.slice(0, width - 1)}\x1b[K`);
}

function end(exitCode) {
  stdout.write('\x1b[?2004l\n');
  process.exit(exitCode);
}

function handle(key) {
  if (key === PASTE_START || key === PASTE_END) isPasting = key === PASTE_START;
  else if (isPasting) note += key < ' ' ? ' ' : key;
  else if (ANSWER.test(key) && takesAnswers) return draw();
  else if (key === '\r') end(0);
  else if (key === '\x03') end(130);
  else if (key === '\x1b[B') channel++;
  else if (key === '\x7f') note = note.slice(0, -1);
  else if (!/^\x1b\[[A-D]$/.test(key)) note += key.replace(/[\0-\x1f]/g, '');
  draw();
}

stdin.setRawMode(true).setEncoding('utf8');
stdin.on('data', (text) => {
  const keys = text.match(KEY);
  for (const key of has('typeahead') ? keys.slice(0, 1) : keys) handle(key);
  if (has('paste')) isPasting = false;
});
process.on('SIGTERM', () => end(143));
stdout.on('resize', draw);

// It asks what kind of terminal this is, as many programs do at their start.
stdout.write('\x1b[?2004h\x1b[c');
if (!has('unanswered')) draw();
if (has('idle')) setInterval(draw, 50);
if (has('slow-link'))
  setTimeout(() => {
    takesAnswers = false;
  }, 400);
