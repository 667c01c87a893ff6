// A small to-do list. With BUG=1, it crashes when the last entry is deleted and Space is pressed.
const { stdin, stdout, env } = process;
const entries = ['Write the tests', 'Fix the bugs', 'Release'].map((title) => ({ title, isDone: false }));
let chosen = 0;

function draw() {
  const lines = entries.map(
    ({ title, isDone }, index) => `${index === chosen ? '>' : ' '} [${isDone ? 'x' : ' '}] ${title}`,
  );
  stdout.write(`\x1b[H${['To do', ...lines, '', 'space toggle  d delete  q quit'].join('\x1b[K\n')}\x1b[J`);
}

function handle(key) {
  if (key === 'q' || key === '\x03') process.exit(key === 'q' ? 0 : 130);
  if (key === '\x1b[B' && chosen < entries.length - 1) chosen++;
  if (key === '\x1b[A' && chosen > 0) chosen--;
  if (key === ' ' && entries.length > 0) entries[chosen].isDone = !entries[chosen].isDone;
  if (key === 'd') entries.splice(chosen, 1);
  if (!env.BUG) chosen = Math.max(0, Math.min(chosen, entries.length - 1));
  draw();
}

stdin.setRawMode(true).setEncoding('utf8');
stdin.on('data', (text) => {
  for (const key of text.match(/\x1b\[[\d;]*[A-Z~]|./gsu)) handle(key);
});
stdout.on('resize', draw);
process.on('exit', () => stdout.write('\x1b[?1049l'));
stdout.write('\x1b[?1049h');
draw();
