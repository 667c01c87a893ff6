// The six rules of docs/architecture.md, on generated streams. `expect` would make a step of each comparison.
import { deepStrictEqual as same } from 'node:assert';
import fc from 'fast-check';
import { Emulator, Mode, profileOf, watchPeaks } from '#emulator';
import { History, OrderedSearch } from '#history';
import { storeGrid, TextPattern, visibleGrid } from '#screen';
import {
  CONTROLS,
  check,
  cut,
  cuts,
  exactly,
  holds,
  joined,
  LOOK,
  lifeOf,
  MARK,
  modelOf,
  RESIZES,
  region,
  SMALL,
  SWITCHES,
  streams,
  UPDATES,
  WORDS,
} from '../../support/history.ts';
import { test } from '../../support/index.ts';

const PATTERNS = [
  'hello',
  'than one',
  '日本',
  'aa',
  /lo +w/,
  /^a/,
  /o$/,
  /\bwi\w+\b/,
  exactly('a'),
  'a\nh',
  /w\n\s*\S/,
];
const trimmed = ([text, ...runs]) => [[text].flat().join('').trimEnd(), ...runs];
const LOCATORS = [region({ row: 0, rows: 1 }), region({ row: 1, col: 2, cols: 6 })];

const at = (row, col = 0) => `\x1b[${row + 1};${col + 1}H`;
const eachRow = (blank) => (order) => order.map((row) => at(row) + blank).join('');
const BLANKINGS = {
  'ESC[2J': () => '\x1b[2J',
  'ESC[J': () => '\x1b[H\x1b[J',
  'ESC[1J': () => `${at(3, 9)}\x1b[1J`,
  'ESC[S': () => '\x1b[4S',
  'ESC[T': () => '\x1b[4T',
  'ESC[M': () => '\x1b[H\x1b[4M',
  'ESC[L': () => '\x1b[H\x1b[4L',
  'line feeds': () => at(3) + '\n'.repeat(4),
  'ESC[K': eachRow('\x1b[K'),
  'ESC[2K': eachRow('\x1b[2K'),
  'ESC[X': eachRow('\x1b[10X'),
  'ESC[P': eachRow('\x1b[10P'),
  'ESC[@': eachRow('\x1b[10@'),
  spaces: eachRow(' '.repeat(9)),
  'repeated spaces': eachRow(' \x1b[8b'),
  'one cell at a time': eachRow(`\x1b[9C${'\b \b'.repeat(9)}`),
};

const SIDE_MARGINS = [
  ...['?69h\x1b[3;7s', '?69h\x1b[1;5s', '?69h\x1b[5;10s\x1b[4;6H', '?69h\x1b[2;8s\x1b[2;3H', '?69l'],
  ...["'}", "2'~", ' @'],
].map((tail) => `\x1b[${tail}`);

const TERMINALS = {
  'the default profile': {},
  'side margins': { more: [...SIDE_MARGINS, ...SIDE_MARGINS, '\x1b[?47h', '\x1b[?47l'] },
  ...Object.fromEntries(['modern', 'tmux', 'screen', 'vscode', 'neovim'].map((profile) => [profile, { profile }])),
  'the other value of each trait': {
    traits: { rewrap: false, widths: 'codepoints', clearSavesScreen: true, regionScrollSaves: false },
  },
};

function describeRules({ more = [], ...terminal }, share) {
  const header = { ...SMALL, ...terminal };
  const isSynchronizing = !profileOf(terminal).missingModes.includes(Mode.synchronized);
  // The model cannot see text that is lost within one run of text, or that is wiped.
  const losesText = terminal.traits ? /3J|\x1bc|;3r/ : /3J|\x1bc|2;3r|69h|47h/;
  const controls = [...CONTROLS, ...more];
  const anything = streams(WORDS, [...controls, ...SWITCHES, ...UPDATES, ...RESIZES]);
  const lifeFor = (parts, options) => lifeOf(parts, { ...terminal, ...options });
  const modelFor = (parts) => modelOf(parts, terminal);
  const run = (property, seed, runs) => check(property, seed, Math.ceil(runs * share));

  test('the history has every state of the model, and ends on its screen', () => {
    const property = fc.property(anything, (parts) => {
      const life = lifeFor(parts);
      const model = modelFor(parts);
      same(
        storeGrid(visibleGrid(life.frames().at(-1))).lines.map(trimmed),
        storeGrid(visibleGrid(model.at(-1))).lines.map(trimmed),
      );
      const onScreen = region({});
      for (const query of [undefined, ...LOCATORS]) {
        // Patterns that look around a match are left to the next test, which has the model's wrapped lines whole.
        const seen = (text) => model.some((screen) => holds(screen, text, query ?? onScreen));
        const missed = PATTERNS.slice(0, query ? undefined : 5).filter(
          (text) => seen(text) && !life.shows(text, query),
        );
        same(missed, []);
      }
    });
    run(property, 1, 250);
  });

  test('the history has nothing that the model lacks', () => {
    const property = fc.property(
      streams(
        WORDS,
        [...controls, ...UPDATES].filter((control) => !losesText.test(control)),
      ),
      (parts) => {
        const life = lifeFor(parts);
        const model = modelFor(parts);
        const seen = PATTERNS.filter((text) => model.some((screen) => holds(screen, text)));
        same(
          PATTERNS.filter((text) => life.shows(text)),
          seen,
        );
      },
    );
    run(property, 2, 250);
  });

  test('1. what a live assertion saw has been shown, wherever the read ended', () => {
    const property = fc.property(anything, cuts(), fc.nat(), (parts, points, at) => {
      const reads = cut(parts, points);
      const before = reads.slice(0, at % (reads.length + 1));
      const live = modelFor(before).at(-1);
      const life = lifeFor([...before, LOOK, ...reads.slice(before.length)]);
      same(
        PATTERNS.filter((text) => holds(live, text, region({})) && !life.shows(text)),
        [],
      );
    });
    run(property, 3, 300);
  });

  test('2. what has been shown stays shown', () => {
    const lists = fc.array(fc.constantFrom(...PATTERNS), { minLength: 1, maxLength: 3 });
    const property = fc.property(
      anything,
      cuts(),
      lists,
      fc.constantFrom(undefined, ...LOCATORS),
      (parts, points, texts, query) => {
        const events = [{ type: 'spawn' }];
        const history = new History({ header: header, events }).catchUp();
        const patterns = texts.map((text) => (text instanceof TextPattern ? text : new TextPattern(text)));
        const asked = new OrderedSearch(history, patterns, 0, query);
        let reached = 0;
        for (const part of cut(parts, points)) {
          events.push(typeof part === 'string' ? { type: 'output', text: part } : part);
          history.catchUp();
          const { sightings, provisional } = asked.chain();
          if (provisional) continue;
          same(sightings.length >= reached, true);
          reached = sightings.length;
        }
        events.push({ type: 'exit' });
        history.catchUp();
        const afresh = new OrderedSearch(history, patterns, 0, query).chain().sightings.length;
        same(afresh >= reached, true);
        same(asked.chain().sightings.length, afresh);
      },
    );
    run(property, 4, 400);
  });

  function peaksOf(parts) {
    const emulator = new Emulator(header);
    const peaks = [];
    watchPeaks(emulator, () => peaks.push(emulator.screen()));
    for (const part of parts) emulator.apply(typeof part === 'string' ? { type: 'output', text: part } : part);
    return [...peaks, emulator.screen()];
  }

  test('3. how the output was split into reads changes no verdict', () => {
    const verdicts = (parts) => {
      const life = lifeFor(parts);
      return {
        frames: life
          .frames()
          .map((frame) => [storeGrid(frame), frame.text({ scrollback: true }), frame.partial, frame.modes]),
        shown: PATTERNS.map((text) => [life.shows(text), life.shows(['a', text]), life.shows(text, LOCATORS[1])]),
        erasures: ['hello', 'than one', /o$/].map((text) => life.erasure(text)),
        flickers: life.flickers(),
        peaks: peaksOf(parts).map(storeGrid),
      };
    };
    const property = fc.property(anything, anything, cuts(), (before, after, points) => {
      const parts = [...before, MARK, ...after];
      same(verdicts(cut(parts, points)), verdicts(joined(parts)));
    });
    run(property, 5, 120);
  });

  test('4. after a mark only text printed since counts, wherever older text moves or is uncovered', () => {
    const all = [...controls, ...SWITCHES, ...UPDATES, ...RESIZES];
    const property = fc.property(
      streams(['OLD', 'OLD OLD OLD OLD'], all),
      streams(['new', 'x'], all),
      (before, after) => {
        const parts = [...before, MARK, ...after];
        const life = lifeFor(parts);
        for (const query of [undefined, ...LOCATORS]) same(life.shows(/[OLD]/, query), false);
        if (modelFor(parts).some((screen) => holds(screen, 'new'))) same(life.shows('new'), true);
      },
    );
    run(property, 6, 400);
  });

  test('5. an absence is judged on every picture drawn: no text escapes between two reads', () => {
    const property = fc.property(
      streams(['Q', 'a', 'wider than one row'], [...controls, ...SWITCHES, ...UPDATES]),
      (parts) => {
        const seen = (screens) => screens.some((screen) => holds(screen, 'Q', region({})));
        if (seen(modelFor(parts))) same(seen(peaksOf(joined(parts))), true);
      },
    );
    run(property, 7, 600);
  });

  test('6. a program that never moves back or erases has no flicker', () => {
    const forward = [
      '\r\n',
      '\r\n',
      '\r\n\r\n\r\n\r\n',
      '\t',
      '\x1b[2C',
      '\x1b[31m',
      '\x1b[m',
      '\x1b[?25l',
      '\x1b[?25h',
      ...UPDATES,
    ];
    const property = fc.property(
      streams(['a', 'a', 'wider than one row', '   '], forward),
      fc.integer({ min: 1, max: 4 }),
      (parts, rows) => {
        same(lifeFor(parts, { rows }).flickers(), 0);
      },
    );
    run(property, 8, 600);
  });

  for (const [name, blank] of Object.entries(BLANKINGS)) {
    test(`6. blanking with ${name} and redrawing in any order flickers, unless it is synchronized`, () => {
      const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });
      const pieces = [0, 1, 2].flatMap((row) => [`${at(row)}row`, `${at(row, 5)}no ${row}`]);
      const rounds = fc.array(fc.tuple(shuffled([0, 1, 2]), shuffled(pieces)), { minLength: 1, maxLength: 4 });
      const property = fc.property(rounds, fc.constantFrom('', '\x1b[?1049h', '\x1b[?25l'), (orders, start) => {
        const redraws = orders.map(([rows, drawing]) => blank(rows) + drawing.join(''));
        same(lifeFor([start, ...pieces, ...redraws]).flickers(), 3 * redraws.length);
        same(
          lifeFor([start, ...pieces, ...redraws.map((redraw) => UPDATES.join(redraw))]).flickers(),
          isSynchronizing ? 0 : 3 * redraws.length,
        );
      });
      run(property, 9, 25);
    });
  }
}

for (const [index, [name, terminal]] of Object.entries(TERMINALS).entries())
  test.describe(`with ${name}`, () => describeRules(terminal, index === 0 ? 1 : 0.2));
