// A program that crashes after certain keys, which are its arguments. Each right key shows the next page, and names no key.
// Any other key goes back to the first page, or with STAY=1 does nothing. With no arguments, it never crashes.
const { stdin, stdout, argv, env } = process;
const PAGES = ['Inbox', 'Folder', 'Message', 'Attachment', 'Preview', 'Details'];
const secret = argv.slice(2);
let [depth, count] = [0, 0];

const draw = () => stdout.write(`\x1b[H${PAGES[depth]}\x1b[K\n\nKeys so far: ${count++}\x1b[K`);

stdin.setRawMode(true).setEncoding('utf8');
stdin.on('data', (key) => {
  if (key === 'q' || key === '\x03') process.exit();
  if (key === secret[depth]) depth++;
  else if (!env.STAY) depth = 0;
  if (depth > 0 && depth === secret.length) throw new Error('The planted bug');
  draw();
});
stdout.on('resize', draw);
draw();
