// Makes menus from a seed, with the entry that `choose` must pick. They run on a fake terminal or in a real pty.
import { eastAsianWidth } from 'get-east-asian-width';
import { randomFrom } from './random.js';

const WORDS = ['app', 'lib', 'test', 'build', 'deploy', 'main', 'dev', 'release', 'log', 'core', 'web', 'api'];

/** Each kind of label, as a function of the random source. */
const LABELS = {
  words: ({ pick, between }) => Array.from({ length: between(1, 3) }, () => pick(WORDS)).join(' '),
  paths: ({ pick }) =>
    `${pick(['', '', 'src/', './', '../', '.', '~/'])}${pick(WORDS)}${pick(['.ts', '.test.ts', '/', ''])}`,
  versions: ({ pick, between }) =>
    `${pick(['', 'v'])}${between(0, 2)}.${between(0, 12)}.${between(0, 3)}${pick(['', '', '-rc.1'])}`,
  addresses: ({ pick, between }) =>
    pick([
      `10.0.${between(0, 1)}.${between(1, 12)}`,
      `${pick(WORDS)}@example.com`,
      `https://${pick(WORDS)}.example`,
      `[::1]:${between(80, 82)}`,
    ]),
  punctuation: ({ pick }) =>
    pick([
      'C',
      'C++',
      'C#',
      '--all',
      '-a',
      'cat log',
      'cat log | less',
      'a | b',
      'yes!',
      'why?',
      'x: y',
      'x',
      '* all',
      '- all',
      'all',
      '(none)',
      '..',
      '> out',
      'out',
      '1. one',
      'one',
      'a  b',
      'a',
      '$HOME',
      '50%',
    ]),
  emoji: ({ pick }) => pick([`${pick(['🚀', '🔥', '✨', '📦'])} ${pick(WORDS)}`, `${pick(WORDS)} 🎉`, pick(WORDS)]),
  cjk: ({ pick }) =>
    pick(['设置', '高级设置', '設定', 'ビルド', 'ビルドと実行', '삭제', '모두 삭제', '退出', '保存 并 退出', '保存']),
  tags: ({ pick }) =>
    pick(['%', '% (old)', '% [beta]', '[wip] %', '% - slow', '%: fast', '#1 %']).replace('%', pick(WORDS.slice(0, 4))),
  repeats: ({ pick, chance }) => (chance(0.75) ? 'wip' : pick(WORDS)),
  twoRows: ({ pick, chance }) =>
    `${pick(['Delete', 'Keep', 'Push', 'Merge'])} the ${pick(['branch', 'tag'])}${chance(0.5) ? `\nand ${pick(['its remote', 'stop'])}` : ''}`,
};

const paint = (code) => (text) => `\x1b[${code}m${text}\x1b[m`;
const plain = (text) => text;

/** Each kind of highlight: the marks in front of a selected and an unselected entry, and how each is painted. */
const HIGHLIGHTS = {
  pointer: { on: '> ', off: '  ' },
  arrow: { on: '-> ', off: '   ' },
  hand: { on: '👉 ', off: '   ' },
  pointerAndColor: { on: '❯ ', off: '  ', selected: paint(36) },
  radio: { on: '● ', off: '○ ', unselected: paint(2) },
  cross: { on: '(x) ', off: '( ) ' },
  color: { on: '  ', off: '  ', selected: paint(32) },
  bold: { on: '', off: '', selected: paint('1;4') },
  inverse: { on: '', off: '', selected: paint(7) },
  bar: { on: ' ', off: ' ', selected: paint('44;97'), isPadded: true },
  barAndPointer: { on: '>> ', off: '   ', selected: paint(7), isPadded: true },
};

const widthOf = (text) => [...text].reduce((sum, character) => sum + eastAsianWidth(character.codePointAt(0)), 0);
const padded = (text, width) => text + ' '.repeat(Math.max(0, width - widthOf(text)));
const MENU_WIDTH = 32;

export function generateMenu(seed) {
  const random = randomFrom(seed);
  const { pick, between, chance } = random;
  const labels = pick([...Object.keys(LABELS), 'mixed']);
  const count = between(2, chance(0.3) ? 24 : 9);
  const entries = Array.from({ length: count }, () =>
    LABELS[labels === 'mixed' ? pick(Object.keys(LABELS)) : labels](random),
  );
  const wanted = pick(entries);
  const [firstRow] = wanted.split('\n');
  // An entry of two rows is asked for by its first row if that names nothing else.
  const hasOwnFirstRow = entries.every((entry) => entry === wanted || entry.split('\n')[0] !== firstRow);
  return {
    seed,
    labels,
    entries,
    wanted,
    label: hasOwnFirstRow ? firstRow : wanted.replace('\n', ' '),
    highlight: pick(Object.keys(HIGHLIGHTS)),
    height: chance(0.5) ? count : between(3, 8),
    window: pick(['follows', 'centred', 'pages', 'loops']),
    wraps: chance(0.5),
    start: chance(0.5) ? 0 : between(0, count - 1),
    lag: pick([0, 0, 0, 15, 60, 150]),
    lagVaries: chance(0.3),
    drawsInTwoParts: chance(0.15),
    pane: pick(['none', 'none', 'below', 'line', 'ascii', 'bare']),
    title: pick(['? Pick one', `Pick one of ${count}`, '> filter', '']),
    footer: pick(['', '', '  (Use arrow keys)', 'q quits']),
    isFullScreen: chance(0.5),
    slowKey: chance(0.15) ? { number: between(3, 8), lag: pick([500, 900, 1800]) } : undefined,
  };
}

/** Runs a generated menu. `io` has `write(text)`, `now()` and `at(time, action)`. Returns its handler of keys. */
export function runMenu(menu, io) {
  const { entries, window, pane, wraps } = menu;
  const { on, off, selected = plain, unselected = plain, isPadded } = HIGHLIGHTS[menu.highlight];
  const { between } = randomFrom(menu.seed);
  const height = Math.min(menu.height, entries.length);
  const loops = window === 'loops' && wraps && height < entries.length;
  let at = menu.start;
  let top = 0;
  let drawnRows = 0;
  let lastDue = 0;
  let keys = 0;

  const rows = () => {
    if (window === 'pages') top = at - (at % height);
    else if (loops) top = at - 1 + entries.length;
    else if (window === 'centred') top = Math.max(0, Math.min(at - (height >> 1), entries.length - height));
    else top = Math.max(Math.min(top, at), at - height + 1);
    const shown = Array.from({ length: height }, (_, index) => (loops ? (top + index) % entries.length : top + index));
    const details = ['Details', entries[at].split('\n')[0], `is number ${at + 1}`];
    const separator = { line: ' │ ', ascii: ' | ', bare: '   ' }[pane];
    const list = shown
      .filter((index) => index < entries.length)
      .flatMap((index) =>
        entries[index].split('\n').map((text, row) => {
          const marked = (row > 0 ? ' '.repeat(widthOf(on)) : index === at ? on : off) + text;
          const own = isPadded ? padded(marked, MENU_WIDTH) : marked;
          return (
            (index === at ? selected : unselected)(own) +
            (separator ? ' '.repeat(Math.max(0, MENU_WIDTH - widthOf(own))) : '')
          );
        }),
      )
      .map((text, row) => (separator ? text + separator + (details[row] ?? '') : text));
    const below = pane === 'below' ? ['', `About ${details[1]}`] : [];
    return [menu.title, ...list, menu.footer, ...below].filter((text, row) => text !== '' || row > list.length);
  };
  const draw = (lines) => {
    const home = menu.isFullScreen ? '\x1b[H' : drawnRows > 0 ? `\x1b[${drawnRows}A\r` : '';
    drawnRows = lines.length;
    const parts = lines.map((line) => `${line}\r\n`);
    const half = menu.drawsInTwoParts ? parts.length >> 1 : parts.length;
    return [`\x1b[?25l${home}\x1b[J${parts.slice(0, half).join('')}`, parts.slice(half).join('')];
  };
  const show = (lag) => {
    const [first, second] = draw(rows());
    // Redraws keep their order, however late each one is.
    lastDue = Math.max(lastDue + 1, io.now() + lag);
    io.at(lastDue, () => io.write(first));
    if (second === '') return;
    lastDue += 5;
    io.at(lastDue, () => io.write(second));
  };

  show(0);
  return (key) => {
    if (key === 'Enter') return entries[at];
    const next = at + ({ ArrowDown: 1, ArrowUp: -1 }[key] ?? 0);
    at = wraps ? (next + entries.length) % entries.length : Math.max(0, Math.min(entries.length - 1, next));
    if (++keys === menu.slowKey?.number) return show(menu.slowKey.lag);
    show(menu.lagVaries ? between(0, menu.lag) : menu.lag);
  };
}
